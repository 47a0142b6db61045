package org.parlour.examples.chess;

import org.parlour.api.Context;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Option;
import org.parlour.api.Setup;
import org.parlour.api.SetupException;
import org.parlour.api.State;

/** Chess. White is the first seat. */
public final class Chess implements Game {
    private static final Option<Position> FEN = Option.text("fen", Chess::position, setup -> Fen.START);

    @Override
    public Info info() {
        return Info.of("chess", 2, 2).rules(2).options(FEN);
    }

    @Override
    public State<?> start(Setup setup, Context context) {
        return new ChessState(Line.from(setup.get(FEN)));
    }

    private static Position position(String fen, Setup setup) {
        Position position = Fen.read(Option.tidy(fen));
        // The first rules let a match start with any number of men.
        if (setup.rules() > 1 && (position.isOvermanned(true) || position.isOvermanned(false))) {
            throw new SetupException("fen.men");
        }
        return position;
    }
}
