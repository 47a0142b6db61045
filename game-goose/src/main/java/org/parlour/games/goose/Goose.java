package org.parlour.games.goose;

import org.parlour.api.Context;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Move;
import org.parlour.api.Option;
import org.parlour.api.Setup;
import org.parlour.api.State;

/** The Game of the Goose: a race to square 63 with two dice. Its one move is {@code roll}. */
public final class Goose implements Game {
    private static final Option<Variant> VARIANT = Option.choice("variant", Variant.BRIDGE);
    private static final Option<int[]> START = Option.text(
            "start", (text, setup) -> Lineup.parse(text, setup.players(), setup.get(VARIANT)), setup -> "0");
    private static final Info INFO = Info.of("goose", 1, 8).options(VARIANT, START);

    /** The game, which any number of matches can share. */
    public Goose() {}

    @Override
    public Info info() {
        return INFO;
    }

    @Override
    public State<Move> start(Setup setup, Context context) {
        return new GooseState(setup.get(VARIANT), setup.get(START));
    }
}
