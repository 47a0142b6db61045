package org.parlour.examples.hamlets;

import java.util.List;

/** A tile as it lies, with the top of its picture to one side. */
record Laid(Tile tile, Side top) {
    Land on(Side side) {
        return tile.on(side.turned(-top.quarters()));
    }

    List<Land> features() {
        return Land.FEATURES.stream().filter(land -> !sidesOf(land).isEmpty()).toList();
    }

    List<Side> sidesOf(Land land) {
        return Side.ALL.stream().filter(side -> on(side) == land).toList();
    }

    /** Whether a lesser turn leaves the same land on every side. */
    boolean repeatsALesserTurn() {
        return top.quarters() >= 2 && on(Side.NORTH) == on(Side.SOUTH) && on(Side.EAST) == on(Side.WEST);
    }
}
