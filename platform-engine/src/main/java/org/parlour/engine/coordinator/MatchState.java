package org.parlour.engine.coordinator;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Placing;
import org.parlour.engine.Step;
import org.parlour.engine.Step.By;
import org.parlour.engine.step.Digest;

/** What a journal's entries come to. It needs no rules, so it is known even for a match whose game is gone. */
public final class MatchState {
    private static final int FEWEST_MISSED = 4;

    // Estimates of the memory that each takes, here and in the coordinator.
    private static final int STEP_BYTES = 600;
    private static final int LINE_BYTES = 200;
    private static final int OPTION_CHARACTER_BYTES = 8;

    final ProposalState proposals = new ProposalState();
    final JournalSize journal = new JournalSize();
    final RequestIds requests = new RequestIds();
    final DecisionIds decisions = new DecisionIds();
    final TimerState timers;
    private final Chat chat;
    private final Credentials credentials = new Credentials(this);
    private final TableLog log = new TableLog();
    private final SeatingState seating;
    private final Pace pace;
    private final long optionBytes;
    private final List<Step> steps = new ArrayList<>();
    private final BitSet botsSteps = new BitSet();

    /** After the setup and after each step, where it is known. */
    private final List<OptionalLong> digests = new ArrayList<>();

    private Terms terms;
    private int rewinds;
    private Entry.@Nullable Rewound lastTakeBack;
    private int revision;
    private Seats resigned = Seats.NONE;
    private Seats outOfTime = Seats.NONE;
    private List<Long> clocks;
    private long clockedAt;
    private Suspensions.@Nullable Current suspended;
    private @Nullable List<Placing> outcome;
    private @Nullable String rematch;

    /** The state after a journal's first entry. */
    public MatchState(Entry.Created created, long at) {
        seating = new SeatingState(created, at);
        chat = new Chat(seating);
        timers = new TimerState(at);
        terms = created.terms();
        pace = created.pace();
        optionBytes = (long) OPTION_CHARACTER_BYTES
                * String.join("", terms.options().values()).length();
        clocks = Collections.nCopies(created.seats().size(), pace.clock() * 1000);
        clockedAt = at;
        digests.add(OptionalLong.of(created.digest()));
    }

    /** Takes in the journal's next entry, which was made at that time. Each part looks for the kinds that concern it. */
    public void apply(Entry entry, long at) {
        if (seating.isWaiting()) {
            timers.restartAll(at);
        }
        timers.apply(entry, at);
        journal.apply(entry, steps.size());
        decisions.apply(entry);
        if (entry instanceof Entry.Played played) {
            addStep(played, at);
            return;
        }

        log.add(entry, this);
        seating.apply(entry, at);
        credentials.apply(entry);
        proposals.apply(entry, at);
        requests.apply(entry);
        chat.apply(entry, at);
        if (entry instanceof Entry.Rearranged rearranged) {
            terms = rearranged.terms();
            digests.set(0, OptionalLong.of(rearranged.digest()));
        } else if (entry instanceof Entry.Rewound rewound) {
            steps.subList(rewound.steps(), steps.size()).clear();
            digests.subList(rewound.steps(), digests.size()).clear();
            digests.add(OptionalLong.of(rewound.digest()));
            lastTakeBack = rewound;
            rewinds++;
        } else if (entry instanceof Entry.Withdrawn pick) {
            withdraw(pick, at);
        } else if (entry instanceof Entry.Clocked clocked) {
            clocks = clocked.millisLeft();
            clockedAt = at;
        } else if (entry instanceof Entry.Suspended stop) {
            suspended = new Suspensions.Current(stop.reason(), suspended == null ? at : suspended.since(), at);
        } else if (entry instanceof Entry.Resumed) {
            suspended = null;
            clockedAt = at;
        } else if (entry instanceof Entry.Finished finished) {
            outcome = finished.outcome();
        } else if (entry instanceof Entry.RematchOffered offer) {
            rematch = offer.id();
        }
    }

    private void addStep(Entry.Played played, long at) {
        Step step = played.step();
        Seat seat = seating.seatOf(step.player());
        boolean resigns = step.move().equals(Step.RESIGN);
        boolean bots = seating.occupant(seat).bot() != null && !resigns;
        if (resigns) {
            resigned = resigned.with(seat);
            outOfTime = step.by() == By.TIMEOUT ? outOfTime.with(seat) : outOfTime;
        }
        if (step.by() == By.PLAYER && !bots) {
            timers.personChose();
        }
        OptionalLong digest = OptionalLong.of(played.digest());
        // Schema 1 kept only a match's last digest, and its migration gave that one to every step.
        if (digest.equals(digestAfter(steps.size()))) {
            digests.set(steps.size(), OptionalLong.empty());
        }
        digests.add(digest);
        botsSteps.set(steps.size(), bots);
        steps.add(step);
        revision++;
        proposals.stepPlayed(seat, bots, at);
    }

    private void withdraw(Entry.Withdrawn pick, long at) {
        steps.remove(pick.index());
        for (int index = pick.index(); index < steps.size(); index++) {
            botsSteps.set(index, botsSteps.get(index + 1));
        }
        digests.subList(pick.index() + 1, digests.size()).clear();
        pick.digests().forEach(digest -> digests.add(OptionalLong.of(digest)));
        rewinds++;
        revision++;
        proposals.stepPlayed(Seat.of(pick.seat()), false, at);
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

    public Credentials credentials() {
        return credentials;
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

    /** How many times steps have been taken back or withdrawn. */
    public int rewinds() {
        return rewinds;
    }

    public boolean isOver() {
        return outcome != null;
    }

    public Optional<Suspension> suspension() {
        return suspended().map(Suspensions.Current::reason);
    }

    /** The seats whose clocks have fallen. */
    public Seats outOfTime() {
        return outOfTime;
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
                count == steps.size() ? outcome() : List.of(),
                digests.subList(0, count + 1).stream()
                        .map(digest -> digest.isPresent() ? Digest.check(digest.getAsLong()) : "")
                        .toList());
    }

    /** Roughly how much memory the match takes, beyond what an empty one does. */
    public long bytes() {
        return (long) STEP_BYTES * steps.size()
                + (long) LINE_BYTES * log.lines().size()
                + chat.bytes()
                + requests.bytes()
                + optionBytes;
    }

    /** Whether the seats are taken and the game is not over. It may be suspended. */
    boolean isPlaying() {
        return !seating.isWaiting() && !isOver();
    }

    /** See {@link AskBot#revision}. */
    int revision() {
        return revision;
    }

    /** Whether a step has ever been played. */
    boolean hasBegun() {
        return !steps.isEmpty() || rewinds > 0;
    }

    /** Whether the timers have stopped, since everyone has missed two decisions and nobody has looked. */
    boolean isPaused() {
        return timers.missed() >= FEWEST_MISSED
                && timers.missed() >= 2 * seating.people().size();
    }

    Optional<Suspensions.Current> suspended() {
        return Optional.ofNullable(suspended);
    }

    /** The people who have not resigned, with those for whom a bot stands in until they return. */
    Seats stayers() {
        return seating.where(seat -> seating.belongsToPerson(seat) && !resigned.contains(seat));
    }

    /** The options that were chosen, as the game took them. What was typed may be read differently by a later release. */
    Map<String, String> chosenOptions() {
        Map<String, String> chosen = new LinkedHashMap<>(terms.options());
        chosen.keySet().retainAll(seating.chosenKeys());
        return chosen;
    }

    void visit(Seat seat, Time time) {
        if (!isOver()) {
            seating.visit(seat, time);
        }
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

    /** The numbers of the steps that are lost by going back to so many, from 1. A resignation is not: it is played again. */
    List<Integer> undoneByRewindTo(int count) {
        return IntStream.rangeClosed(count + 1, steps.size())
                .filter(number -> !steps.get(number - 1).move().equals(Step.RESIGN))
                .boxed()
                .toList();
    }

    /** Whether the seat's own take-back has reopened the question that it was asked after so many steps. */
    boolean wasReopenedBy(Seat seat, int asked) {
        return lastTakeBack != null && lastTakeBack.seat() == seat.index() && asked <= lastTakeBack.steps();
    }

    boolean wasBotsStep(int index) {
        return botsSteps.get(index);
    }

    /** The milliseconds that the seat had left at {@link #clockedAt}. */
    long clock(Seat seat) {
        return clocks.get(seat.index());
    }

    long clockedAt() {
        return clockedAt;
    }

    OptionalLong digestAfter(int count) {
        return digests.get(count);
    }
}
