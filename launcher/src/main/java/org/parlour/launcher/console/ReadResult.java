package org.parlour.launcher.console;

/** How a wait for a line ended. */
public sealed interface ReadResult {
    /** A line was entered. */
    record Line(String text) implements ReadResult {}

    /** The wait was ended by {@link Prompt#due}, with this much typed. */
    record Due(String draft) implements ReadResult {}

    /** Ctrl-C, Ctrl-D or the end of input. */
    record Left() implements ReadResult {}
}
