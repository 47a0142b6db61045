package org.parlour.api.scene;

import org.parlour.api.Cell;

/** A way from one cell of a {@link Grid} to another, drawn over it. A terminal shows only the spots' own symbols. */
public record Link(Style style, Cell from, Cell to) {
    /** How a link is drawn. */
    public enum Style {
        ARROW,
        /** Rails and rungs. */
        LADDER,
        /** A winding body, with its head at the start. */
        SERPENT
    }
}
