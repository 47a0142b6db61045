package org.parlour.games.snakes;

import org.parlour.api.Context;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Move;
import org.parlour.api.Option;
import org.parlour.api.Setup;
import org.parlour.api.State;

/** Snakes and Ladders: a race to the last square with one die. Its one move is {@code roll}. */
public final class Snakes implements Game {
    private static final Option<Edition> EDITION = Option.choice("board", Edition.STANDARD);
    private static final Option<Integer> SQUARES = Option.range("squares", 10, 400, Edition.SQUARES);
    private static final Option<Board> JUMPS = Option.text("jumps", Snakes::board, Snakes::printedJumps);
    private static final Option<int[]> START = Option.text(
            "start",
            Snakes::lineup,
            setup -> Integer.toString(setup.get(EDITION).start()));
    private static final Info INFO = Info.of("snakes", 1, 8).options(EDITION, SQUARES, JUMPS, START);

    /** The game, which any number of matches can share. */
    public Snakes() {}

    @Override
    public Info info() {
        return INFO;
    }

    @Override
    public State<Move> start(Setup setup, Context context) {
        return new SnakesState(setup.get(JUMPS), setup.get(START));
    }

    private static String printedJumps(Setup setup) {
        return setup.get(EDITION).jumps(setup.get(SQUARES));
    }

    private static Board board(String typed, Setup setup) {
        String text = Option.tidy(typed);
        return new Board(setup.get(SQUARES), Notation.jumps(text.isEmpty() ? printedJumps(setup) : text));
    }

    private static int[] lineup(String typed, Setup setup) {
        Board board = setup.get(JUMPS);
        int[] start = Notation.start(Option.tidy(typed), setup.players(), board.last());
        Traps.requireNone(board, start);
        return start;
    }
}
