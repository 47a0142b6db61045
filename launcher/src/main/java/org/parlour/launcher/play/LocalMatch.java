package org.parlour.launcher.play;

import java.security.SecureRandom;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.parlour.api.Dice;
import org.parlour.api.Game;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.Match;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.coordinator.Action;
import org.parlour.engine.coordinator.Admission;
import org.parlour.engine.coordinator.Alarm;
import org.parlour.engine.coordinator.Command;
import org.parlour.engine.coordinator.Coordinator;
import org.parlour.engine.coordinator.Effect;
import org.parlour.engine.coordinator.Entry;
import org.parlour.engine.coordinator.MatchState;
import org.parlour.engine.coordinator.Pace;
import org.parlour.engine.coordinator.Proposal;
import org.parlour.engine.coordinator.Rejection;
import org.parlour.engine.coordinator.SeatNames;
import org.parlour.engine.coordinator.Time;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Message;
import org.parlour.engine.text.Words;
import org.parlour.launcher.console.Screen;

/** The terminal's shell round a coordinator: each change to the steps is saved before it is shown. */
final class LocalMatch {
    private final Coordinator coordinator;
    private final Environment environment;
    private final SaveFile file;
    private final Words words;
    private final Presenter presenter;

    /**
     * Goes on from where the record ends.
     *
     * @param wanted a pipe has no timer, no clock and no automatic moves, whatever is wanted
     */
    LocalMatch(Game game, MatchRecord record, Dice dice, Pace wanted, Environment environment, SaveFile file) {
        this.environment = environment;
        this.file = file;
        Match dealt = Match.replay(game, record.upTo(0), dice);
        Pace pace = isLive() ? wanted.withAuto(true).withSeed(new SecureRandom().nextLong()) : Pace.UNTIMED;
        coordinator = new Coordinator(
                new MatchState(Entry.Created.of(dealt, pace, Admission.NONE, SeatNames.of(dealt)), now()), game, dice);
        record.steps().forEach(step -> coordinator.handle(new Command.Replay(record), Time.at(now())));
        words = environment.words(match());
        presenter = environment.console() instanceof Screen screen
                ? new Display(screen, match(), words, environment.language())
                : new Transcript(environment.console(), match(), onlooker(), words, environment.language());
    }

    Match match() {
        return coordinator.match();
    }

    MatchRecord record() {
        return coordinator.state().record(match().steps().size());
    }

    Environment environment() {
        return environment;
    }

    SaveFile file() {
        return file;
    }

    Words words() {
        return words;
    }

    Presenter presenter() {
        return presenter;
    }

    /** Whether a person is watching as it happens, and not a pipe. */
    boolean isLive() {
        return environment.console() instanceof Screen;
    }

    /** Whether several people here have secrets from each other. */
    boolean isHotSeat() {
        return match().game().info().hasSecrets() && people().size() > 1;
    }

    /** What may be shown while no person is deciding. */
    Seats onlooker() {
        return people().size() == 1 ? people() : Seats.NONE;
    }

    long now() {
        return environment.clock().getAsLong();
    }

    Pace pace() {
        return coordinator.state().pace();
    }

    /** Whose decision to wait for. */
    Seat next() {
        return coordinator.next();
    }

    Seats people() {
        return coordinator.state().seating().people();
    }

    /** The kind of bot that plays the seat: from the start, or since its person resigned. */
    Optional<String> bot(Seat seat) {
        return Optional.ofNullable(coordinator.state().seating().occupant(seat).bot());
    }

    /** The seconds on each person's clock, rounded up. */
    Map<Seat, Long> clocks() {
        List<Long> millis = coordinator.clocks().millisLeft(Time.at(now()));
        Map<Seat, Long> clocks = new LinkedHashMap<>();
        for (Seat seat : millis.isEmpty() ? Seats.NONE : people()) {
            clocks.put(seat, (millis.get(seat.index()) + 999) / 1000);
        }
        return clocks;
    }

    /** Has the seat propose to end the match, and the others at this keyboard agree. */
    boolean end(Seat seat) {
        boolean proposed = send(new Command.Request(seat, new Action.Propose(Proposal.Kind.END, null), null));
        coordinator
                .proposals()
                .open(Time.at(now()))
                .ifPresent(open -> open.waitingFor()
                        .forEach(other -> send(new Command.Request(other, new Action.Answer(open.id(), true), null))));
        return proposed;
    }

    /** Until the person in the seat runs out of time. It is rounded up, so that 0 shows only when the time is over. */
    Optional<Long> secondsLeft(Seat seat) {
        return coordinator.decision(seat).filter(any -> pace().timer() > 0).map(any -> {
            long left = coordinator.deadline(Seats.of(seat), Time.at(now())).orElseThrow() - now();
            return Math.max(0, left + 999) / 1000;
        });
    }

    /** Why no bot can move, if the match is at its limit of steps. */
    Optional<Message> standstill() {
        return coordinator.standstill();
    }

    Stream<Effect> effects(Seat seat) {
        return coordinator.effects(Time.at(now())).stream()
                .filter(effect -> effect.seat().equals(seat));
    }

    /** Whether the person has a move, waited for or not. */
    boolean mayMove(Seat seat) {
        return coordinator.decision(seat).isPresent();
    }

    /** Plays what was typed, or tells why not. */
    boolean play(Seat seat, String move) {
        return send(new Command.Play(seat, coordinator.decision(seat).orElseThrow(), move));
    }

    /** Carries out a command, or tells why not. */
    boolean send(Command command) {
        try {
            handle(command, now());
            return true;
        } catch (Rejection rejection) {
            presenter.tell(rejection.in(environment.language()));
            return false;
        }
    }

    /** A pipe does not wait for the alarm's time. Only faulty rules reject its move, and asking again would never end. */
    void ring(Alarm alarm) {
        try {
            handle(new Command.Attend(Seats.NONE), now());
            handle(alarm, Math.max(now(), alarm.at()));
        } catch (Rejection rejection) {
            throw new InputException(rejection);
        }
    }

    void tell(String key, Object... args) {
        presenter.tell(words.say(key, args));
    }

    /** A bot's fault may quote its hand. */
    void warnOfBot(Seat seat, Message warning) {
        boolean secret = match().game().info().hasSecrets();
        presenter.warn(secret ? words.say("parlour.play.bot-failed", seat) : warning.in(environment.language()));
    }

    void warnOfSaving(Message cause) {
        presenter.warn(words.say("parlour.play.unsaved", cause));
    }

    private void handle(Command command, long now) {
        if (coordinator.handle(command, Time.at(now)).stream()
                .anyMatch(entry -> entry instanceof Entry.Played
                        || entry instanceof Entry.Rewound
                        || entry instanceof Entry.Withdrawn)) {
            Optional<Message> trouble = file.tryToSave(record());
            presenter.changed();
            trouble.ifPresent(this::warnOfSaving);
        }
    }
}
