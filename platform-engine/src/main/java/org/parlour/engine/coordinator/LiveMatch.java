package org.parlour.engine.coordinator;

import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Dice;
import org.parlour.api.Game;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.engine.Match;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Step;
import org.parlour.engine.Step.By;
import org.parlour.engine.input.Limit;
import org.parlour.engine.text.Words;

/** A {@link MatchState} and the {@link Match} of its steps. Every change goes through here, so that the two agree. */
final class LiveMatch {
    private static final Pattern DECISION = Pattern.compile("\\d+\\.(\\d{1,9})(?:\\.\\d+)?");

    private static final int INVITATION_BYTES = 16;

    /** After how many steps the question that a step answered was put, and who must decide after the step. */
    private record Mark(int asked, Seats acting) {}

    final MatchState state;
    final Teams teams;
    private final Game game;
    private final Dice dice;

    /** One for the setup, and one for each step. */
    private final List<Mark> marks = new ArrayList<>();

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

    /** The seat with its team mates, if it has any. */
    Seats team(Seat seat) {
        return teams.of(seat, state.seating().seats().size());
    }

    /** Whether the game goes on, but has as many steps as a match may have. */
    boolean isAtStepLimit() {
        return Limit.STEPS.isExceededBy(state.steps().size() + 1L) && state.isPlaying();
    }

    /** Who had to decide after so many steps. */
    Seats actingAfter(int count) {
        return marks.get(count).acting();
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

    /** Draws a new invitation. */
    void reinvite(Time time) {
        byte[] secret = new byte[INVITATION_BYTES];
        for (int index = 0; index < secret.length; index++) {
            secret[index] = (byte) dice.roll(256);
        }
        append(new Entry.Reinvited(Base64.getUrlEncoder().withoutPadding().encodeToString(secret)), time);
    }

    /** The seats in an order drawn by lot. */
    List<Occupant> shuffled(List<Occupant> seats) {
        List<Occupant> bag = new ArrayList<>(seats);
        return seats.stream()
                .map(any -> dice.draw(bag, seat -> String.valueOf(seat.name())))
                .toList();
    }

    /** Plays {@link Step#RESIGN} or {@link Step#END}. */
    void endEarly(Seat seat, String move, By by, Time time) {
        replayOnMatch(() -> match.replay(new Step(match.name(seat), move, List.of(), by)));
        appendLatestStep(0, time);
    }

    /** Plays a move, unless the rules reject it. */
    void play(Seat seat, String move, By by, Time time) {
        int asked = match.askedAt(seat);
        long used = timerUsed(seat, time);
        match.play(seat, move, by).ifPresent(refusal -> {
            throw new Rejection(Rejection.Kind.ILLEGAL, match.words().message(refusal.reason()));
        });
        mark(asked);
        appendLatestStep(used, time);
    }

    /** Plays a record's next step, or throws an InputException. */
    void replayNext(MatchRecord record, Time time) {
        replayOnMatch(() -> match.replayNext(record));
        appendLatestStep(0, time);
    }

    void rewindTo(Seat seat, int count, Time time) {
        match.rewindTo(count);
        marks.subList(count + 1, marks.size()).clear();
        append(new Entry.Rewound(seat.index(), count, match.digest()), time);
        rewinds = state.rewinds();
    }

    /** The id of the question that a seat must answer. Every host works out the same, so none is stored. */
    String decision(Seat seat) {
        return decision(seat, match.askedAt(seat));
    }

    /** Whether the seat has answered the decision with this move, in any spelling. */
    boolean hasAnswered(Seat seat, String decision, String move) {
        Matcher id = DECISION.matcher(decision);
        int asked = id.matches() ? Integer.parseInt(id.group(1)) : Integer.MAX_VALUE;
        List<Step> steps = match.steps();
        for (int index = asked; index < steps.size(); index++) {
            if (steps.get(index).player().equals(match.name(seat))) {
                return decision.equals(decision(seat, marks.get(index + 1).asked())) && match.wasPlayedAt(index, move);
            }
        }
        return false;
    }

    /** The timer of a seat that must decide. Pauses count from its start too, so a match with no timer has one as well. */
    Timer timer(Seat seat) {
        return state.timers.timer(seat, match.askedAt(seat));
    }

    /** The milliseconds that the seat has spent on its open decision. None count with no timer, or while timers are stopped. */
    long timerUsed(Seat seat, Time time) {
        return state.pace().timer() > 0 && !state.isPaused() ? timer(seat).usedBy(state.pace(), time) : 0;
    }

    private String decision(Seat seat, int asked) {
        return seat.index() + "." + asked + (rewinds == 0 ? "" : "." + rewinds);
    }

    private Match setUp() {
        setup = state.record(0);
        Match dealt = Match.replay(game, setup, dice);
        marks.clear();
        marks.add(new Mark(0, dealt.phase().acting()));
        rewinds = state.rewinds();
        return dealt;
    }

    private void replayOnMatch(Runnable replay) {
        // The step's player is looked up afterwards, so that an unknown name is refused with the step's number.
        int[] asked = new int[match.seats().size()];
        match.phase().acting().forEach(seat -> asked[seat.index()] = match.askedAt(seat));
        replay.run();
        mark(asked[match.seat(latestStep().player()).index()]);
    }

    private void mark(int asked) {
        marks.add(new Mark(asked, match.phase().acting()));
    }

    private void appendLatestStep(long used, Time time) {
        append(new Entry.Played(latestStep(), match.digest(), used), time);
    }

    private Step latestStep() {
        return match.steps().get(match.steps().size() - 1);
    }
}
