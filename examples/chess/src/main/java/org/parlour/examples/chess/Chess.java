package org.parlour.examples.chess;

import org.parlour.api.Context;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Option;
import org.parlour.api.Setup;
import org.parlour.api.State;

/** Chess. White is the first seat. */
public final class Chess implements Game {
    private static final Option<Position> FEN =
            Option.text("fen", (text, setup) -> Fen.read(Option.tidy(text)), setup -> Fen.START);

    @Override
    public Info info() {
        return Info.of("chess", 2, 2).options(FEN);
    }

    @Override
    public State<?> start(Setup setup, Context context) {
        return new ChessState(Line.from(setup.get(FEN)));
    }
}
