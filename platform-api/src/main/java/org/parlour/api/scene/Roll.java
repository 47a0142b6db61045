package org.parlour.api.scene;

import java.util.List;

/** Dice as they last fell. Faces from 1 to 6 show pips, and others their number. */
public final class Roll extends Part {
    private final List<Integer> faces;

    private Roll(String id, List<Integer> faces) {
        super(id);
        this.faces = List.copyOf(faces);
    }

    /** The dice; none before the first roll. */
    public static Roll of(String id, List<Integer> faces) {
        return new Roll(id, faces);
    }

    /** What each die shows. */
    public List<Integer> faces() {
        return faces;
    }

    @Override
    public List<Element<?>> elements() {
        return List.of();
    }

    @Override
    List<Object> content() {
        return List.of(faces);
    }
}
