package games.mygame;

import org.parlour.api.Context;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Option;
import org.parlour.api.Setup;
import org.parlour.api.State;

/** Roll as often as you dare: a 1 loses what you have not banked. */
public final class MyGame implements Game {
    private static final Option<Integer> TARGET = Option.range("target", 10, 100, 30);

    @Override
    public Info info() {
        return Info.of("my-game", 2, 4).options(TARGET);
    }

    @Override
    public State<?> start(Setup setup, Context context) {
        return new Rules(setup.get(TARGET), new int[setup.players()]);
    }
}
