package org.parlour.games.blocks;

import org.parlour.api.Cell;
import org.parlour.api.Context;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Option;
import org.parlour.api.Setup;
import org.parlour.api.SetupException;
import org.parlour.api.State;

/** Blocks: drop blocks for points, alone. A move is the {@link Cell} that is touched. */
public final class Blocks implements Game {
    private static final int LONGEST_SIDE = 26;
    private static final int MOST_POINTS = 1000;
    private static final Option<Integer> ROWS = Option.range("rows", 1, LONGEST_SIDE, 5);
    private static final Option<Integer> COLUMNS = Option.range("columns", 1, LONGEST_SIDE, 5);
    private static final Option<Integer> BLOCKS = Option.range("blocks", 1, LONGEST_SIDE * LONGEST_SIDE, 10);
    private static final Option<Integer> BLOCK_POINTS = Option.range("block-points", 0, MOST_POINTS, 5);
    private static final Option<Integer> STACK_POINTS = Option.range("stack-points", 0, MOST_POINTS, 5);
    private static final Option<Integer> GAP_POINTS = Option.range("gap-points", 0, MOST_POINTS, 10);
    private static final Info INFO =
            Info.of("blocks", 1, 1).options(ROWS, COLUMNS, BLOCKS, BLOCK_POINTS, STACK_POINTS, GAP_POINTS);

    /** The game, which any number of matches can share. */
    public Blocks() {}

    @Override
    public Info info() {
        return INFO;
    }

    @Override
    public State<Cell> start(Setup setup, Context context) {
        int rows = setup.get(ROWS);
        int columns = setup.get(COLUMNS);
        int blocks = setup.get(BLOCKS);
        if (blocks > rows * columns) {
            throw new SetupException("blocks.many", blocks, rows, columns, rows * columns);
        }
        Scoring scoring = new Scoring(setup.get(BLOCK_POINTS), setup.get(STACK_POINTS), setup.get(GAP_POINTS));
        return new BlocksState(new Board(columns, rows), blocks, scoring);
    }
}
