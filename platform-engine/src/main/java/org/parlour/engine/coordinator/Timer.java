package org.parlour.engine.coordinator;

/**
 * The timer of one seat's decision.
 *
 * @param start when it began to run, or will if a cover holds it
 * @param used the milliseconds that had been spent on the decision before that
 * @param held how much of the longest hold covers have taken. One that is up has taken it all
 */
record Timer(long start, long used, long held) {
    /** After so long in one decision the timer runs under the cover too, so that somebody who has gone cannot stall the match. */
    static final long LONGEST_HOLD = 120_000;

    /** Each cover also costs this much of that, which bounds the entries that one decision can add. */
    private static final long COST_OF_A_COVER = 10_000;

    static Timer covered(long at, long used, long held) {
        return new Timer(at + LONGEST_HOLD - held, used, LONGEST_HOLD);
    }

    /** The same timer running from then on. If a cover held it, the next one has only what is left. */
    Timer restarted(long at, long usedNow) {
        return new Timer(at, usedNow, isHeld(at) ? LONGEST_HOLD - (start - at) + COST_OF_A_COVER : 0);
    }

    boolean isHeld(long now) {
        return start > now;
    }

    long deadline(Pace pace, Time time) {
        return time.deadline(start, pace.timerMillis() - used);
    }

    /** All the milliseconds that have been spent by then. */
    long usedBy(Pace pace, Time time) {
        long left = Math.max(0, deadline(pace, time) - time.now());
        return Math.max(used, pace.timerMillis() - left);
    }
}
