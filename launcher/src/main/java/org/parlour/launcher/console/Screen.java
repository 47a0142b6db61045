package org.parlour.launcher.console;

import java.util.List;
import org.jline.utils.AttributedString;

/** A terminal with a person at it. It can be redrawn, and it can stop waiting for a line. */
public interface Screen extends Console {
    /** What fills the screen, drawn again whenever its size changes. */
    @FunctionalInterface
    interface Page {
        List<AttributedString> draw(int columns, int rows);
    }

    int rows();

    /** Takes over the whole screen, but for a line for the prompt, until the next {@link #say}. */
    void show(Page page);

    /** Leaves nothing of what was shown or typed: not on the screen, in its scrollback, the history or the input. */
    void wipe();

    /** Waits for a key. */
    NavigationKey key();
}
