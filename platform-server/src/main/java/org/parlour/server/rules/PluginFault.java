package org.parlour.server.rules;

import org.parlour.server.store.Standing;

/** A plugin failed, and whatever it was working on must be thrown away. The cause is for the operator only. */
public final class PluginFault extends RuntimeException {
    private final Standing standing;

    public PluginFault(Standing standing, Throwable cause) {
        super(cause);
        this.standing = standing;
    }

    /** What becomes of the match. */
    public Standing standing() {
        return standing;
    }
}
