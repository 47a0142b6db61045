package org.parlour.api.internal;

/** Dice that want to know when they reach the default {@code State.resample}, which deals nothing again. */
public interface ResampleWatcher {
    /** The state was only copied. */
    void copied(Object state);
}
