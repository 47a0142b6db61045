package org.parlour.games.snakes;

import java.util.List;
import java.util.stream.IntStream;
import org.parlour.api.SetupException;

/** The squares and their jumps. It is immutable, and checked once for any number of games. */
final class Board {
    /** Where a token waits before square 1. */
    static final int OFF = 0;

    static final int DIE = 6;

    private final List<Jump> jumps;
    private final int[] leadsTo;

    Board(int last, List<Jump> jumps) {
        this.jumps = List.copyOf(jumps);
        this.leadsTo = IntStream.rangeClosed(OFF, last).toArray();
        for (Jump jump : jumps) {
            requireFits(jump);
            leadsTo[jump.from()] = jump.to();
        }
        for (Jump jump : jumps) {
            if (hasJump(jump.to())) {
                throw new SetupException("jump.chain", jump, jumpFrom(jump.to()), jump.to());
            }
        }
    }

    int last() {
        return leadsTo.length - 1;
    }

    List<Jump> jumps() {
        return jumps;
    }

    /** Where a token ends after a roll. */
    int after(int square, int die) {
        return overshoots(square, die) ? square : leadsTo[square + die];
    }

    boolean overshoots(int square, int die) {
        return square + die > last();
    }

    private void requireFits(Jump jump) {
        if (!isOnBoard(jump.from()) || !isOnBoard(jump.to())) {
            throw new SetupException("jump.off", jump, last());
        }
        if (jump.from() == jump.to()) {
            throw new SetupException("jump.still", jump);
        }
        if (jump.from() == last()) {
            throw new SetupException("jump.last", jump);
        }
        if (hasJump(jump.from())) {
            throw new SetupException("jump.twice", jumpFrom(jump.from()), jump, jump.from());
        }
    }

    private boolean isOnBoard(int square) {
        return square > OFF && square <= last();
    }

    private boolean hasJump(int square) {
        return leadsTo[square] != square;
    }

    private Jump jumpFrom(int square) {
        return new Jump(square, leadsTo[square]);
    }
}
