package org.parlour.examples.hamlets;

import org.parlour.api.Text;
import org.parlour.api.scene.Element;
import org.parlour.api.script.Face;

/**
 * The tiles, each with its copies in the bag and its three rows as a terminal draws them. A tile has at most one road,
 * one hamlet and one wood. A road with one way out ends at a well.
 */
enum Tile implements Face {
    GREEN(0, "·⌂·", "───", "·♣·"),
    LANE(5, "·│·", "·│·", "·│·"),
    BEND(5, "···", "─╮·", "·│·"),
    FORK(3, "···", "─┬─", "·│·"),
    WELL(3, "···", "·o·", "·│·"),
    CROFT(4, "·⌂·", "···", "···"),
    GATE(4, "·⌂·", "·o·", "·│·"),
    WAYSIDE(3, "·⌂·", "───", "···"),
    FARM(2, "·⌂·", "·╭─", "·│·"),
    SMITHY(2, "·⌂·", "─╮·", "·│·"),
    DAIRY(3, "·⌂⌂", "··⌂", "···"),
    TOLL(3, "·⌂⌂", "─╮⌂", "·│·"),
    STREET(2, "·⌂·", "·⌂·", "·⌂·"),
    MARKET(2, "⌂⌂⌂", "⌂⌂⌂", "···"),
    SQUARE(1, "⌂⌂⌂", "⌂o⌂", "·│·"),
    COPSE(4, "·♣·", "···", "···"),
    GROVE(3, "·♣♣", "··♣", "···"),
    TRAIL(3, "·♣·", "───", "···"),
    SPRING(2, "·♣·", "·o·", "·│·"),
    THICKET(1, "·♣·", "·♣·", "·♣·"),
    ORCHARD(3, "·⌂·", "···", "·♣·"),
    CLEARING(2, "·♣♣", "─╮♣", "·│·");

    final int copies;
    private final String rows;

    Tile(int copies, String top, String middle, String bottom) {
        this.copies = copies;
        this.rows = String.join("\n", top, middle, bottom);
    }

    /** What reaches that side of the tile as it is drawn. */
    Land on(Side side) {
        return Land.drawnAs(rows.charAt(4 * (1 - side.up) + 1 + side.right));
    }

    /** Paints it on a spot or a card. */
    <E extends Element<E>> E painted(E element, Side top) {
        return element.picture(text() + ".svg").symbol(Text.plain(rows)).rotated(90 * top.quarters());
    }
}
