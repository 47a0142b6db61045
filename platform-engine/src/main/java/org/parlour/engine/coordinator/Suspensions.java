package org.parlour.engine.coordinator;

import java.util.List;
import java.util.Optional;

/**
 * When a match is suspended, and when it may be tried again. These rules need no game, since that may be what is missing.
 * {@link Command.Open} lifts a suspension.
 */
public final class Suspensions {
    /**
     * The suspension that a journal ends in.
     *
     * @param since when play stopped
     * @param notedAt when the reason was found, which may be later
     */
    record Current(Suspension reason, long since, long notedAt) {}

    private Suspensions() {}

    /** The fault that still holds for a game that was installed at that time. Only a later jar is worth another try. */
    public static Optional<Suspension> unrepaired(MatchState state, long installedAt) {
        return state.suspended()
                .filter(current -> current.reason().needsRepair() && installedAt <= current.notedAt())
                .map(Current::reason);
    }

    /**
     * Suspends a match that this host cannot conduct. A fault holds for every host. A game that is missing here may be
     * installed elsewhere, so that is noted only once. A finished match stays finished.
     *
     * @return the entries to add to the journal
     */
    public static List<Entry> suspend(MatchState state, Suspension reason, Time time) {
        boolean news = reason.needsRepair() || (state.suspension().isEmpty() && state.journal.allowsSuspension());
        if (state.isOver() || !news) {
            return List.of();
        }
        Entry entry = new Entry.Suspended(reason);
        state.apply(entry, time.now());
        return List.of(entry);
    }

    /** After any command: suspends a match at its limit of steps, if it has no person who could end it. */
    static void settle(LiveMatch live, Time time) {
        if (live.isAtStepLimit() && live.state.stayers().isEmpty()) {
            live.append(new Entry.Suspended(Suspension.ENDLESS), time);
        }
    }
}
