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

    /** An outcome that everyone knows. */
    int roll(int count, IntFunction<String> name);

    /** The index of a card that is drawn by chance. The next change says who sees it. */
    int draw(Object[] cards);

    /** Null if there is none yet. */
    @Nullable
    Answer answer(Asking asking);

    void record(Change change);

    /** Whether lines are wanted. */
    boolean heard();

    void tell(Seats audience, Text secret, Text others);

    /** The host's context, unless this part of the step has been run for it before. */
    default @Nullable Context host() {
        return null;
    }
}
