package org.parlour.games.goose;

/** What happens at the end of a route. */
enum Arrival {
    QUIET,
    WIN,
    /** The token that was there goes to where the mover began. */
    PRANK,
    /** The square is taken, so the mover stays where they were. */
    BLOCKED,
    HELD,
    /** The mover is held in place of another. */
    RESCUE,
    REST;

    static Arrival at(int square, boolean occupied, Variant variant) {
        Landmark landmark = variant.at(square);
        if (landmark == Landmark.FINISH) {
            return WIN;
        }
        if (landmark.holds()) {
            return occupied ? RESCUE : HELD;
        }
        if (occupied && !variant.sharesSquares()) {
            return variant == Variant.KATA ? PRANK : BLOCKED;
        }
        return landmark == Landmark.INN ? REST : QUIET;
    }
}
