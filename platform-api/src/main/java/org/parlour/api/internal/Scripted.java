package org.parlour.api.internal;

/** What the platform may ask of a state that runs a script. */
public interface Scripted {
    /** The game's own script, for checks of its fields. */
    Object script();

    /** How many questions have been answered in the step that is under way. */
    int questions();

    /** The calls that led to the question that is waiting. */
    StackTraceElement[] whereAsked();

    /** Whether any of the last so many moves showed a seat something that it did not know. */
    boolean showedSecret(int moves);
}
