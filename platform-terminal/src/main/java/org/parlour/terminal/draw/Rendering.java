package org.parlour.terminal.draw;

import java.util.List;
import org.jline.utils.AttributedString;

/**
 * One way to draw a part. Each part offers several, and the {@link Layout} chooses.
 *
 * @param loss how much worse it reads than the best way: 1 is a little cramped, and 10 leaves something out
 */
record Rendering(List<AttributedString> lines, int loss, int width) {
    Rendering(List<AttributedString> lines, int loss) {
        this(lines, loss, Lines.width(lines));
    }

    int height() {
        return lines.size();
    }
}
