package org.parlour.api.scene;

import java.util.List;
import org.parlour.api.Seat;

/** The palette. Each renderer picks shades that suit its background. */
public enum Colour {
    RED,
    BLUE,
    YELLOW,
    GREEN,
    PURPLE,
    ORANGE,
    TEAL,
    PINK,
    BROWN,
    GREY;

    private static final List<Colour> ALL = List.of(values());

    /** The colour of a seat's tokens and panel. */
    public static Colour of(Seat seat) {
        return ALL.get(seat.index() % ALL.size());
    }
}
