package org.parlour.games.snakes;

import org.parlour.api.SetupException;

/** The boards that come with the game. */
enum Edition {
    STANDARD,
    MILTON_BRADLEY,
    PLAIN;

    static final int SQUARES = 100;
    private static final String LADDERS = "9-31,21-42,28-84,36-44,51-67,71-91,80-100";
    private static final String SNAKES = "16-6,47-26,49-11,56-53,62-19,64-60,87-24,93-73,95-75,98-78";

    /** Its jumps, as the option is written. */
    String jumps(int squares) {
        if (this != PLAIN && squares != SQUARES) {
            throw new SetupException("squares.fixed", squares);
        }
        return switch (this) {
            case STANDARD -> String.join(",", "2-38,7-14", LADDERS, SNAKES);
            case MILTON_BRADLEY -> String.join(",", "1-38,4-14", LADDERS, SNAKES);
            case PLAIN -> Notation.NO_JUMPS;
        };
    }

    int start() {
        return this == MILTON_BRADLEY ? Board.OFF : 1;
    }
}
