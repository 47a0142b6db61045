package org.parlour.engine.coordinator;

/**
 * The timer of one seat's decision.
 *
 * @param start when it began to run, or will if a cover holds it
 * @param used the milliseconds that had been spent on the decision before that
 * @param covered whether a cover has held it
 */
record Timer(long start, long used, boolean covered) {
    long deadline(Pace pace, Time time) {
        return time.deadline(start, pace.timerMillis() - used);
    }

    /** All the milliseconds that have been spent by then. */
    long usedBy(Pace pace, Time time) {
        long left = Math.max(0, deadline(pace, time) - time.now());
        return Math.max(used, pace.timerMillis() - left);
    }
}
