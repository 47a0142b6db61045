package lanterns;

import org.parlour.api.Context;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Option;
import org.parlour.api.Setup;
import org.parlour.api.SetupException;
import org.parlour.api.State;

/** A race along a path. All play a hidden lantern at once, and walk as far as it shines, and perhaps a die more. */
public final class Lanterns implements Game {
    enum Weather {
        CALM,
        VERY_WINDY
    }

    private static final Option<Integer> LENGTH = Option.range("length", 5, 20, 12);
    private static final Option<Weather> WEATHER = Option.choice("weather", Weather.VERY_WINDY);
    private static final Option<Integer> BRIGHTEST =
            Option.text("brightest", Lanterns::brightest, setup -> "3").asSecret();

    @Override
    public Info info() {
        return Info.of("lanterns", 2, 4)
                .options(LENGTH, WEATHER, BRIGHTEST)
                .withSecrets()
                .rules(2);
    }

    @Override
    public State<?> start(Setup setup, Context context) {
        boolean windy = setup.rules() >= 2 && setup.get(WEATHER) == Weather.VERY_WINDY;
        return new Walk(setup.players(), setup.get(LENGTH), setup.get(BRIGHTEST), windy, context);
    }

    private static int brightest(String text, Setup setup) {
        if (!text.matches("[2-9]")) {
            throw new SetupException("brightest", text);
        }
        return Integer.parseInt(text);
    }
}
