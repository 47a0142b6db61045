package org.parlour.engine.coordinator;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Seat;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Placing;
import org.parlour.engine.Step;
import org.parlour.engine.Step.By;

/** What a journal's entries come to. It needs no rules, so it is known even for a match whose game is gone. */
public final class MatchState {
    private static final int FEWEST_MISSED = 4;

    /** After so long the timer runs under the cover too, so that somebody who has gone cannot stall the match. */
    private static final long COVER_MILLIS = 120_000;

    final ProposalState proposals = new ProposalState();
    final RequestIds requests = new RequestIds();

    private final Chat chat = new Chat();
    private final TableLog log = new TableLog();
    private final SeatingState seating;
    private final Pace pace;
    private final List<Step> steps = new ArrayList<>();
    private final List<Long> stepTimes = new ArrayList<>();
    private final BitSet botsSteps = new BitSet();
    private final long[] restartTimes;
    private Terms terms;
    private long digest;
    private int rewinds;
    private int missed;
    private long since;
    private List<Long> clocks;
    private long clockedAt;
    private @Nullable Suspension suspension;
    private @Nullable List<Placing> outcome;
    private @Nullable String rematch;

    /** The state after a journal's first entry. */
    public MatchState(Entry.Created created, long at) {
        seating = new SeatingState(created, at);
        terms = created.terms();
        pace = created.pace();
        restartTimes = new long[created.seats().size()];
        clocks = Collections.nCopies(created.seats().size(), pace.clock() * 1000);
        digest = created.digest();
        since = at;
        clockedAt = at;
    }

    /** Takes in the journal's next entry, which was made at that time. */
    public void apply(Entry entry, long at) {
        if (entry instanceof Entry.Played played) {
            addStep(played, at);
            return;
        }
        since = seating.isWaiting() ? at : since;
        log.add(entry, this);
        seating.apply(entry, at);
        proposals.apply(entry, at);
        if (entry instanceof Entry.Rearranged rearranged) {
            terms = rearranged.terms();
            digest = rearranged.digest();
        } else if (entry instanceof Entry.Rewound rewound) {
            steps.subList(rewound.steps(), steps.size()).clear();
            stepTimes.subList(rewound.steps(), stepTimes.size()).clear();
            digest = rewound.digest();
            rewinds++;
            restartTimers(at);
        } else if (entry instanceof Entry.Clocked clocked) {
            clocks = clocked.millisLeft();
            clockedAt = at;
        } else if (entry instanceof Entry.TimerRestarted restarted) {
            restartTimes[restarted.seat()] = at;
        } else if (entry instanceof Entry.Covered covered) {
            restartTimes[covered.seat()] = at + COVER_MILLIS;
        } else if (entry instanceof Entry.Missed inARow) {
            missed = inARow.count();
        } else if (entry instanceof Entry.Suspended suspended) {
            suspension = suspended.reason();
            restartTimers(at);
        } else if (entry instanceof Entry.Resumed) {
            suspension = null;
            clockedAt = at;
            restartTimers(at);
        } else if (entry instanceof Entry.Said said) {
            chat.add(said, at);
        } else if (entry instanceof Entry.Requested request) {
            requests.add(request);
        } else if (entry instanceof Entry.Finished finished) {
            outcome = finished.outcome();
        } else if (entry instanceof Entry.RematchOffered offer) {
            rematch = offer.id();
        }
    }

    private void addStep(Entry.Played played, long at) {
        Step step = played.step();
        Seat seat = seating.seatOf(step.player());
        restartTimes[seat.index()] = 0;
        boolean bots = seating.occupant(seat).bot() != null && !step.move().equals(Step.RESIGN);
        botsSteps.set(steps.size(), bots);
        steps.add(step);
        stepTimes.add(at);
        digest = played.digest();
        missed = step.by() == By.PLAYER && !bots ? 0 : missed;
        proposals.stepPlayed(bots, at);
    }

    private void restartTimers(long at) {
        since = at;
        Arrays.fill(restartTimes, 0);
        missed = 0;
    }

    public Terms terms() {
        return terms;
    }

    public Pace pace() {
        return pace;
    }

    public SeatingState seating() {
        return seating;
    }

    public Chat chat() {
        return chat;
    }

    public TableLog log() {
        return log;
    }

    /** The steps that stand, secrets and all. The list follows the match. */
    public List<Step> steps() {
        return Collections.unmodifiableList(steps);
    }

    /** How many times steps have been taken back. */
    public int rewinds() {
        return rewinds;
    }

    public boolean isOver() {
        return outcome != null;
    }

    public Optional<Suspension> suspension() {
        return Optional.ofNullable(suspension);
    }

    /** When the match started, or was last suspended, resumed or rewound. No seat's timer runs from before then. */
    public long since() {
        return since;
    }

    /** None before the end, or if it was not kept. */
    public List<Placing> outcome() {
        return outcome == null ? List.of() : outcome;
    }

    /** The id of the match that follows. */
    public Optional<String> rematch() {
        return Optional.ofNullable(rematch);
    }

    /** The match after so many of its steps. */
    public MatchRecord record(int count) {
        return new MatchRecord(
                terms.game(),
                terms.rules(),
                SeatNames.players(seating.seats()),
                seating.bots(),
                terms.options(),
                terms.chance(),
                steps.subList(0, count),
                count == steps.size() ? outcome() : List.of());
    }

    boolean isPlaying() {
        return !seating.isWaiting() && !isOver() && suspension == null;
    }

    /** Whether a step has ever been played. */
    boolean hasBegun() {
        return !steps.isEmpty() || rewinds > 0;
    }

    /** Whether the timers have stopped, since everyone has missed two decisions and nobody has looked. */
    boolean isPaused() {
        return missed >= FEWEST_MISSED && missed >= 2 * seating.people().size();
    }

    void requireStarted() {
        if (seating.isWaiting()) {
            throw new Rejection(Rejection.Kind.WAITING, "parlour.match.waiting");
        }
    }

    void requireUnfinished() {
        if (isOver()) {
            throw new Rejection(Rejection.Kind.STALE, "parlour.refusal.over");
        }
    }

    boolean wasRestarted(Seat seat) {
        return restartTimes[seat.index()] != 0;
    }

    boolean wasBotsStep(int index) {
        return botsSteps.get(index);
    }

    /** When the timer began to run for a seat that was asked after so many steps. */
    long start(Seat seat, int asked) {
        return Math.max(Math.max(since, restartTimes[seat.index()]), asked == 0 ? since : stepTimes.get(asked - 1));
    }

    /** The milliseconds that the seat had left at {@link #clockedAt}. */
    long clock(Seat seat) {
        return clocks.get(seat.index());
    }

    long clockedAt() {
        return clockedAt;
    }

    long digest() {
        return digest;
    }

    int missed() {
        return missed;
    }
}
