package org.parlour.engine.coordinator;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Dice;
import org.parlour.api.Game;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.engine.Match;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Refusal;
import org.parlour.engine.Step;
import org.parlour.engine.Step.By;
import org.parlour.engine.input.Limit;
import org.parlour.engine.text.Words;

/** A {@link MatchState} and the {@link Match} of its steps. Every change goes through here, so that the two agree. */
final class LiveMatch {
    final MatchState state;
    final Teams teams;
    final Questions questions = new Questions();
    private final Game game;
    private final Dice dice;
    private final List<Entry> fresh = new ArrayList<>();
    private Match match;
    private @Nullable MatchRecord setup;
    private int rewinds;

    LiveMatch(MatchState state, Game game, Dice dice) {
        this.state = state;
        this.game = game;
        this.dice = dice;
        this.match = setUp();
        this.teams = new Teams(game.info());
    }

    Match match() {
        return match;
    }

    /** See {@link Coordinator#catchUp}. */
    boolean catchUp() {
        boolean renamed = match.steps().isEmpty() && !state.record(0).equals(setup);
        if (renamed || rewinds != state.rewinds()) {
            match = setUp();
        } else if (match.steps().size() < state.steps().size()) {
            Step step = state.steps().get(match.steps().size());
            replayOnMatch(() -> match.replay(step));
            int count = match.steps().size();
            if (state.digestAfter(count).orElse(match.digest()) != match.digest()) {
                throw Words.engine().refuse("parlour.record.step", count, Text.of("parlour.record.changed.step"));
            }
        } else {
            return false;
        }
        return true;
    }

    /** Adds an entry that leaves the steps as they are. */
    void append(Entry entry, Time time) {
        state.apply(entry, time.now());
        fresh.add(entry);
    }

    /** The seats that must decide. */
    Seats acting() {
        return state.isPlaying() ? match.phase().acting() : Seats.NONE;
    }

    /** Those of them that no bot plays. */
    Seats deciding() {
        Seats acting = acting();
        return state.seating()
                .where(seat ->
                        acting.contains(seat) && state.seating().occupant(seat).bot() == null);
    }

    /** The seats that are not waited for, but might move. */
    Seats optional() {
        return state.isPlaying() ? match.phase().optionalSeats() : Seats.NONE;
    }

    /** Whether the seat is one of those, and does have a move. That is its secret. */
    boolean hasOptionalMoves(Seat seat) {
        return optional().contains(seat)
                && !(match.moves(seat).isEmpty() && match.compounds(seat).isEmpty());
    }

    /** Whether there are people who must not learn that another's move was automatic. */
    boolean hidesAutomaticMoves() {
        return game.info().hasSecrets() && state.stayers().size() > 1;
    }

    /** The seat with its team mates, if it has any. */
    Seats team(Seat seat) {
        return teams.of(seat, state.seating().seats().size());
    }

    /** Whether the game goes on, but has as many steps as a match may have. */
    boolean isAtStepLimit() {
        return Limit.STEPS.isExceededBy(state.steps().size() + 1L) && state.isPlaying();
    }

    /** The entries of the command in hand. */
    List<Entry> fresh() {
        return fresh;
    }

    /** The entries since the last call. */
    List<Entry> takeEntries() {
        List<Entry> taken = List.copyOf(fresh);
        fresh.clear();
        return taken;
    }

    /** Changes a seat of the waiting room. The rules know players by name, so the match is set up again. */
    void seat(int index, Occupant guest, Time time) {
        append(new Entry.Seated(index, guest), time);
        match = setUp();
    }

    void swap(Seat seat, Seat other, Time time) {
        append(new Entry.Swapped(seat.index(), other.index()), time);
        match = setUp();
    }

    /** Deals again for other seats, or throws an InputException. */
    void rearrange(List<Occupant> seats, Time time) {
        Match dealt = Match.of(game)
                .players(SeatNames.players(seats).toArray(String[]::new))
                .options(state.chosenOptions())
                .dice(dice)
                .start();
        append(new Entry.Rearranged(Terms.of(dealt), List.copyOf(seats), dealt.digest()), time);
        match = setUp();
    }

    /** Plays {@link Step#RESIGN} or {@link Step#END}. */
    void endEarly(Seat seat, String move, By by, Time time) {
        replayOnMatch(() -> match.replay(new Step(match.name(seat), move, List.of(), by)));
        appendLatestStep(0, time);
    }

    /** Plays a move, unless the rules reject it. */
    void play(Seat seat, String move, By by, Time time) {
        int asked = match.askedAt(seat);
        Map<Seat, Long> used = new LinkedHashMap<>();
        acting().forEach(waitedFor -> used.put(waitedFor, timerUsed(waitedFor, time)));
        match.play(seat, move, by).ifPresent(refusal -> {
            throw illegal(refusal);
        });
        questions.add(Seats.of(seat), asked, match.phase());
        appendLatestStep(used.getOrDefault(seat, 0L), time);
        // A take-back of this step must not give the others the time that they had spent.
        used.forEach((other, millis) -> {
            boolean stillAsked = acting().contains(other)
                    && match.askedAt(other) < match.steps().size();
            if (millis > 0 && !other.equals(seat) && !stillAsked) {
                append(new Entry.Interrupted(other.index(), millis), time);
            }
        });
    }

    Rejection illegal(Refusal refusal) {
        return new Rejection(Rejection.Kind.ILLEGAL, match.words().message(refusal.reason()));
    }

    /** Plays a record's next step, or throws an InputException. */
    void replayNext(MatchRecord record, Time time) {
        replayOnMatch(() -> match.replayNext(record));
        appendLatestStep(0, time);
    }

    void rewindTo(Seat seat, int count, Time time) {
        match.rewindTo(count);
        questions.rewindTo(count);
        append(new Entry.Rewound(seat.index(), count, match.digest()), time);
        rewinds = state.rewinds();
    }

    /** Removes the seat's pick, which is the step at the index, and keeps the later ones. */
    void withdraw(Seat seat, int index, Time time) {
        int asked = questions.askedAt(index);
        match.withdraw(seat);
        questions.withdraw(seat, index);
        List<Long> digests = IntStream.rangeClosed(index + 1, match.steps().size())
                .mapToObj(match::digestAfter)
                .toList();
        append(new Entry.Withdrawn(seat.index(), asked, index, digests), time);
        rewinds = state.rewinds();
    }

    /** The id of the question that a seat must answer, or may. */
    String decision(Seat seat) {
        return state.decisions.id(seat, match.askedAt(seat));
    }

    /** Whether the seat has answered the decision with this move, in any spelling. */
    boolean hasAnswered(Seat seat, String decision, String move) {
        return state.decisions.askedAt(seat, decision).stream()
                .flatMap(asked -> questions.answer(seat, asked).stream())
                .anyMatch(index -> match.wasPlayedAt(index, move));
    }

    /** Why the seat cannot answer a decision that is not open: who was first, if somebody was. */
    Rejection stale(Seat seat, String decision) {
        return state.decisions.askedAt(seat, decision).stream()
                .flatMap(asked -> questions.overtakenBy(seat, asked).stream())
                .mapToObj(
                        index -> Rejection.overtakenBy(state.steps().get(index).player()))
                .findAny()
                .orElseGet(() -> new Rejection(Rejection.Kind.STALE, "parlour.match.stale"));
    }

    /** The timer of a seat that must decide. Pauses count from its start too, so a match with no timer has one as well. */
    Timer timer(Seat seat) {
        return state.timers.timer(seat, match.askedAt(seat));
    }

    /** The milliseconds that the seat has spent on its open decision. None count with no timer, or while timers are stopped. */
    long timerUsed(Seat seat, Time time) {
        return state.pace().timer() > 0 && !state.isPaused() ? timer(seat).usedBy(state.pace(), time) : 0;
    }

    private Match setUp() {
        setup = state.record(0);
        Match dealt = Match.replay(game, setup, dice);
        questions.clear();
        questions.add(Seats.NONE, 0, dealt.phase());
        rewinds = state.rewinds();
        return dealt;
    }

    private void replayOnMatch(Runnable replay) {
        // The step's player is looked up afterwards, so that an unknown name is refused with the step's number.
        int[] asked = new int[match.seats().size()];
        match.seats().forEach(seat -> asked[seat.index()] = match.askedAt(seat));
        replay.run();
        Seat seat = match.seat(latestStep().player());
        boolean answers = !List.of(Step.RESIGN, Step.END).contains(latestStep().move());
        questions.add(answers ? Seats.of(seat) : Seats.NONE, asked[seat.index()], match.phase());
    }

    private void appendLatestStep(long used, Time time) {
        append(new Entry.Played(latestStep(), match.digest(), used), time);
    }

    private Step latestStep() {
        return match.steps().get(match.steps().size() - 1);
    }
}
