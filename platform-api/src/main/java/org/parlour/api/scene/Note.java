package org.parlour.api.scene;

import java.util.List;
import org.parlour.api.Text;

/** A line of words, such as the stage of the turn. */
public final class Note extends Part {
    private final Text text;

    private Note(String id, Text text) {
        super(id);
        this.text = text;
    }

    /** The line. */
    public static Note of(String id, Text text) {
        return new Note(id, text);
    }

    /** What it says. */
    public Text text() {
        return text;
    }

    @Override
    public List<Element<?>> elements() {
        return List.of();
    }

    @Override
    List<Object> content() {
        return List.of(text);
    }
}
