package org.parlour.games.goose;

/** A set of rules. Each gives the track more landmarks than the one before. */
public enum Variant {
    /** No square has an effect. */
    PLAIN,
    /** The bridge leads to 12. */
    BRIDGE,
    /** Matteo Vaccari's kata: the bridge, six geese, and a prank on whoever is in the way. */
    KATA,
    /** The Dutch rules, with every landmark. */
    CLASSIC;

    static final int START = 0;
    static final int FINISH = 63;

    Landmark at(int square) {
        return switch (square) {
            case START -> Landmark.START;
            case 6 -> since(BRIDGE, Landmark.BRIDGE);
            case 5, 9, 14, 18, 23, 27 -> since(KATA, Landmark.GOOSE);
            case 32, 36, 41, 45, 50, 54, 59 -> since(CLASSIC, Landmark.GOOSE);
            case 19 -> since(CLASSIC, Landmark.INN);
            case 31 -> since(CLASSIC, Landmark.WELL);
            case 42 -> since(CLASSIC, Landmark.MAZE);
            case 52 -> since(CLASSIC, Landmark.PRISON);
            case 58 -> since(CLASSIC, Landmark.DEATH);
            case FINISH -> Landmark.FINISH;
            default -> Landmark.NONE;
        };
    }

    /** Whether tokens ignore each other. */
    boolean sharesSquares() {
        return this == PLAIN || this == BRIDGE;
    }

    private Landmark since(Variant first, Landmark landmark) {
        return compareTo(first) >= 0 ? landmark : Landmark.NONE;
    }
}
