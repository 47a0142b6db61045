package org.parlour.games.snakes;

/** A ladder from its foot to its top, or a snake from its head to its tail. */
public record Jump(int from, int to) {
    /** Whether it leads up. */
    public boolean isLadder() {
        return to > from;
    }

    /** As the {@code jumps} option writes it: {@code 4-14}. */
    @Override
    public String toString() {
        return from + "-" + to;
    }
}
