package org.parlour.api.internal.script;

import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Context;
import org.parlour.api.Move;
import org.parlour.api.Seat;

/** What the platform may ask of a state that runs a script. */
public interface Scripted {
    /** The game's own script, for checks of its fields. */
    Object script();

    /**
     * Plays moves for the first seat that must decide, until the chooser gives null or the game ends. It comes to the same
     * as a loop round {@code play}, but is much quicker, since a step that gets its answer at once is not run again.
     */
    void playWhile(Function<Seat, @Nullable Move> chooser, Context context);

    /** Tells the onlooker what the seat knows. */
    void show(Seat seat, Onlooker onlooker);

    /** Starts another match on a new script, which is first shown to the watcher. */
    void startAnother(Context context, Consumer<Object> watcher);

    /** How many questions have been answered in the step that is under way. */
    int questions();

    /** The calls that led to the question that is waiting. */
    StackTraceElement[] whereAsked();

    /** Whether any of the last so many moves showed a seat something that it did not know. */
    boolean showedSecret(int moves);
}
