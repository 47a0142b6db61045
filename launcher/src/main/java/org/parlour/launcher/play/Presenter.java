package org.parlour.launcher.play;

import java.util.List;
import org.jline.utils.AttributedString;
import org.parlour.api.Text;
import org.parlour.table.ChatLine;
import org.parlour.table.Snapshot;

/** Shows a session: as a {@link Display} that is redrawn, or a {@link Transcript} that only grows. */
sealed interface Presenter permits Display, Transcript {
    /** Shows how things stand, before a line is read. */
    void present(Turn turn);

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

    /** Takes the latest snapshot, which may be the same as the last. */
    void changed(Snapshot seen);

    /** Shows the end, if the match has one, where it will stay. */
    void finish(Snapshot seen);

    static Text chat(ChatLine line) {
        return Text.of(line.toTeam() ? "parlour.join.said.team" : "parlour.join.said", line.player(), line.text());
    }
}
