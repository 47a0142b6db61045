package org.parlour.examples.hamlets;

import java.util.List;
import org.parlour.api.script.Face;

/** What reaches the side of a tile. */
enum Land implements Face {
    MEADOW,
    ROAD,
    HAMLET,
    WOOD;

    /** Those that join across tiles, and take settlers. */
    static final List<Land> FEATURES = List.of(ROAD, HAMLET, WOOD);

    /**
     * What one tile adds. A road's tile counts 1, and 3 with a well. A hamlet's counts its cottages, which are one more
     * than its sides. A wood's first tile counts 1, its second 2, and so on.
     *
     * @param sides how many sides of the tile this land reaches
     * @param nth which tile of the feature it is, from 1
     */
    int worth(int sides, int nth) {
        return switch (this) {
            case MEADOW -> 0;
            case ROAD -> sides == 1 ? 3 : 1;
            case HAMLET -> sides + 1;
            case WOOD -> nth;
        };
    }

    static Land drawnAs(char sign) {
        return switch (sign) {
            case '·' -> MEADOW;
            case '⌂' -> HAMLET;
            case '♣' -> WOOD;
            default -> ROAD;
        };
    }
}
