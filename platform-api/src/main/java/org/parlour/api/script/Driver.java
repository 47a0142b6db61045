package org.parlour.api.script;

import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Context;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;

/** What a run of a step gets its answers and chance outcomes from, and reports to. */
interface Driver {
    /** The question's name is kept to notice a step that asks something else when it is run again. */
    record Answer(String question, Seat seat, Choice choice) {}

    /** A chance outcome that everyone knows, from 0 to {@code count - 1}. */
    int roll(int count, IntFunction<String> name);

    /** The index of a card that is drawn by chance. The next change says who sees it. */
    int draw(Object[] cards);

    /** The answer to the question, or null if there is none yet. */
    @Nullable
    Answer answer(Asking asking);

    void record(Change change);

    /** Whether anyone reads the log. */
    boolean heard();

    void tell(Seats audience, Text secret, Text others);

    /** The host's context, unless this part of the step has been run for it before. */
    default @Nullable Context host() {
        return null;
    }
}
