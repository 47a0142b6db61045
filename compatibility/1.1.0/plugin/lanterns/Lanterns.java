package lanterns;

import org.parlour.api.Context;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Move;
import org.parlour.api.Option;
import org.parlour.api.Setup;
import org.parlour.api.State;

/** Collect oil, and spend it to light the lanes of a town. */
public final class Lanterns implements Game {
    private static final Option<String> TOWN =
            Option.text("town", (text, setup) -> text, setup -> "Wick").keepingCase();

    @Override
    public Info info() {
        return Info.of("lanterns", 2, 3).options(TOWN).withSecrets();
    }

    @Override
    public State<Move> start(Setup setup, Context context) {
        return new Night(setup.get(TOWN), setup.players(), context);
    }
}
