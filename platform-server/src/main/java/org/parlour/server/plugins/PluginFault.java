package org.parlour.server.plugins;

import org.parlour.engine.coordinator.Suspension;

/** A plugin failed, and whatever it was working on must be thrown away. The cause is for the operator only. */
public final class PluginFault extends RuntimeException {
    private final Suspension suspension;

    public PluginFault(Suspension suspension, Throwable cause) {
        super(cause);
        this.suspension = suspension;
    }

    /** What becomes of the match. */
    public Suspension suspension() {
        return suspension;
    }
}
