package org.parlour.api.scene;

import java.util.List;
import org.parlour.api.Text;

/** A line of words, such as the stage of the turn. */
public final class Note extends Part {
    private final Text text;

    private final boolean hint;

    private Note(String id, Text text, boolean hint) {
        super(id);
        this.hint = hint;
        this.text = text;
    }

    /** The line. */
    public static Note of(String id, Text text) {
        return new Note(id, text, false);
    }

    /**
     * A line beside the prompt, for what this viewer needs to know to decide, such as their cash. Unlike the prompt, it
     * may hold the viewer's secrets. A scene has at most one.
     */
    public static Note hint(Text text) {
        return new Note("hint", text, true);
    }

    /** Whether it goes beside the prompt. */
    public boolean isHint() {
        return hint;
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
        return List.of(text, hint);
    }
}
