package org.parlour.engine.coordinator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.parlour.api.Game;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.Action;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Step.By;

/** Runs a coordinator with a made-up clock. Its bots answer at once with the game's first move, unless told not to. */
final class FakeHost {
    static final Seat ANN = Seat.of(0);
    static final Seat BOB = Seat.of(1);
    static final Seat CY = Seat.of(2);

    final List<Outage> outages = new ArrayList<>();
    final List<Entry> journal = new ArrayList<>();
    final Coordinator coordinator;
    boolean botsAnswer = true;
    long now = 1_000_000;

    /** A seat is a name, a colon and a kind of bot, or empty if it is open. */
    FakeHost(Game game, Pace pace, String... seats) {
        this(game, pace, Admission.NONE, seats);
    }

    FakeHost(Game game, Pace pace, Admission admission, String... seats) {
        List<Occupant> occupants =
                SeatNames.named(Stream.of(seats).map(FakeHost::occupant).toList(), Locale.ENGLISH);
        Match dealt = Match.of(game)
                .players(SeatNames.players(occupants).toArray(String[]::new))
                .start();
        Entry.Created created = Entry.Created.of(dealt, pace, admission, occupants);
        journal.add(created);
        coordinator = new Coordinator(new MatchState(created, now), game, Chance.seeded(1));
    }

    static Pace timer(int seconds) {
        return new Pace(seconds, 0, 0, false, 1);
    }

    static Pace auto(int seconds) {
        return timer(seconds).withAuto(true);
    }

    private static Occupant occupant(String seat) {
        return seat.startsWith(":")
                ? new Occupant(null, seat.substring(1), null)
                : seat.isEmpty() ? Occupant.NOBODY : new Occupant(seat, null, "hash of " + seat);
    }

    Time time() {
        return new Time(now, outages);
    }

    List<Entry> send(Command command) {
        List<Entry> entries = coordinator.handle(command, time());
        journal.addAll(entries);
        return entries;
    }

    List<Entry> act(Seat seat, Action action) {
        return send(new Command.Request(seat, action, null));
    }

    /** Answers the open proposal. */
    void answer(Seat seat, boolean accept) {
        act(
                seat,
                new Action.Answer(
                        coordinator.proposals().open(time()).orElseThrow().id(), accept));
    }

    void assertRejects(Seat seat, Action action, Rejection.Kind kind) {
        assertRejects(new Command.Request(seat, action, null), kind);
    }

    void assertRejects(Command command, Rejection.Kind kind) {
        assertThatThrownBy(() -> send(command))
                .isInstanceOfSatisfying(
                        Rejection.class,
                        rejection -> assertThat(rejection.kind()).isEqualTo(kind));
    }

    List<String> tableLog() {
        return coordinator.state().log().lines().stream()
                .map(line -> coordinator.match().words().say(line.text()))
                .toList();
    }

    List<String> outcome() {
        return coordinator.state().outcome().stream()
                .map(placing -> placing.player() + " " + placing.rank() + " " + placing.result())
                .toList();
    }

    /** Why the match ended, as its record replays. */
    String reason() {
        Match replay = Match.replay(coordinator.match().game(), record(), Chance.seeded(0));
        return replay.words().say(replay.phase().outcome().orElseThrow().reason());
    }

    MatchRecord record() {
        return coordinator.state().record(coordinator.state().steps().size());
    }

    String decision(Seat seat) {
        return coordinator.decision(seat).orElseThrow();
    }

    List<Entry> play(Seat seat, String move) {
        return send(new Command.Play(seat, decision(seat), move));
    }

    List<Effect> effects() {
        return coordinator.effects(time());
    }

    /** How long it is until the first effect is due. */
    long pause() {
        return effects().get(0).at() - now;
    }

    long millisLeft(Seat seat) {
        return coordinator.deadline(Seats.of(seat), time()).orElseThrow() - now;
    }

    /** Lets time pass, running each effect as it falls due. */
    void pass(long millis) {
        long end = now + millis;
        for (Optional<Effect> next = next(end); next.isPresent(); next = next(end)) {
            if (next.get() instanceof Alarm alarm) {
                now = Math.max(now, alarm.at());
                send(alarm);
            } else if (next.get() instanceof AskBot ask) {
                send(new Command.BotAnswer(
                        ask, coordinator.match().moves(ask.seat()).get(0).text()));
            }
        }
        now = end;
    }

    /** Lets time pass with no server running. */
    void outage(long millis) {
        outages.add(new Outage(now, now + millis));
        now += millis;
    }

    /** Each step as its player, its move and, unless the player made it, who did. */
    List<String> steps() {
        return coordinator.state().steps().stream()
                .map(step -> step.player() + " " + step.move() + (step.by() == By.PLAYER ? "" : " " + step.by()))
                .toList();
    }

    private Optional<Effect> next(long end) {
        return effects().stream()
                .filter(effect -> effect instanceof Alarm ? effect.at() <= end : botsAnswer)
                .findFirst();
    }
}
