package org.parlour.api.scene;

import java.util.List;
import org.parlour.api.Text;

/** A card or a tile, in a {@link Hand} or on a {@link Panel}. Its label is its name, and its symbol is in its corner. */
public final class Card extends Element<Card> {
    private final String id;

    private Card(Look look, String id) {
        super(look);
        this.id = id;
    }

    /** A card with an id that is unique where it lies, stays the same from step to step and tells no secret. */
    public static Card of(String id, Text label) {
        return new Card(Look.BLANK.label(label), id);
    }

    /** Its name from step to step. */
    public String id() {
        return id;
    }

    @Override
    Card with(Look look) {
        return new Card(look, id);
    }

    @Override
    List<Object> content() {
        return List.of(id);
    }
}
