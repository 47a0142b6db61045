package org.parlour.launcher.play;

import java.util.List;
import org.jline.utils.AttributedString;
import org.parlour.api.Seats;

/** Shows a session: as a {@link Display} that is redrawn, or a {@link Transcript} that only grows. */
sealed interface Presenter permits Display, Transcript {
    /** Shows how things stand, before a line is read. */
    void present(Wait wait);

    /** Says whether the line was for the presenter itself, as one that turns a page is. */
    boolean absorbs(String line);

    /** Answers what was just typed. It may be a secret of whoever typed it. */
    void tell(String answer);

    /** Tells everyone of something that went wrong. */
    void warn(String warning);

    /** Shows what was asked for, however long. */
    void page(List<AttributedString> lines);

    /** As {@link #page}, for lines of which the last matter most. */
    default void pageBackwards(List<AttributedString> lines) {
        page(lines);
    }

    /** A step was played or taken back. */
    void changed();

    /** Shows the end, if the match has one, where it will stay. */
    void finish(Seats viewer);
}
