package org.parlour.api.scene;

import java.util.ArrayList;
import java.util.List;

/**
 * The seats' panels. As a scene's first part they sit counterclockwise round a table, where there is room. A scene
 * without one gets a plain list of the players.
 */
public final class Seating extends Part {
    private final List<Panel> panels;

    private Seating(List<Panel> panels) {
        super("seats");
        this.panels = List.copyOf(panels);
    }

    /** The panels, in seat order. */
    public static Seating of(List<Panel> panels) {
        return new Seating(panels);
    }

    /** The panels, in seat order. */
    public List<Panel> panels() {
        return panels;
    }

    @Override
    public List<Element<?>> elements() {
        List<Element<?>> elements = new ArrayList<>(panels);
        panels.forEach(panel -> elements.addAll(panel.cards()));
        panels.forEach(panel -> elements.addAll(panel.counters()));
        return List.copyOf(elements);
    }

    @Override
    List<Object> content() {
        return List.of(panels);
    }
}
