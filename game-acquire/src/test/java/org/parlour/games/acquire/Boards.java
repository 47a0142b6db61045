package org.parlour.games.acquire;

/** Boards that several tests use. */
final class Boards {
    /** Every tile in row B from 1B to 11B is dead. */
    static final String TWO_SAFE = """
            TTTTTTTTTTT
            ...........
            AAAAAAAAAAA
            """;

    /** Every tile in rows E and G is blocked. */
    static final String SEVEN_CHAINS = """
            WW.SS.FF.II.
            ............
            AA.CC.TT....
            ............
            ............
            ############
            """;

    private Boards() {}
}
