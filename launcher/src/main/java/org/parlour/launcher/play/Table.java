package org.parlour.launcher.play;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.parlour.api.Dice;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.Refusal;
import org.parlour.engine.Step;
import org.parlour.engine.Step.By;
import org.parlour.engine.pace.Pace;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Message;
import org.parlour.engine.text.Words;
import org.parlour.launcher.console.Screen;

/** A match and the people round it. Every change to the match is made here, and is saved before it is shown. */
final class Table {
    private final Match match;
    private final Room room;
    private final SaveFile file;
    private final Pace pace;
    private final Words words;
    private final List<Seat> people;
    private final Presenter presenter;
    private final Dice jitter = Chance.secure();

    Table(Match match, Room room, SaveFile file, Optional<Duration> timer) {
        this.match = match;
        this.room = room;
        this.file = file;
        this.pace = isLive() ? new Pace(timer, true) : new Pace(Optional.empty(), false);
        this.words = room.words(match);
        this.people = match.seats().toList().stream()
                .filter(seat -> match.bot(seat).isEmpty())
                .toList();
        this.presenter = room.console() instanceof Screen screen
                ? new Display(screen, match, words, room.language())
                : new Transcript(room.console(), match, onlooker(), words, room.language());
    }

    Match match() {
        return match;
    }

    Room room() {
        return room;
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
        return room.console() instanceof Screen;
    }

    boolean hasSecrets() {
        return match.game().info().hasSecrets();
    }

    /** Whether several people here have secrets from each other. */
    boolean isHotSeat() {
        return hasSecrets() && people.size() > 1;
    }

    /** What may be shown while no person is deciding. */
    Seats onlooker() {
        return people.size() == 1 ? Seats.of(people.get(0)) : Seats.NONE;
    }

    Deadline after(Duration time) {
        return Deadline.after(time, room.clock());
    }

    Optional<Duration> timeLimit() {
        return pace.timer();
    }

    Optional<Deadline> timer() {
        return timeLimit().map(this::after);
    }

    Optional<Pace.Plan> plan(Seat seat) {
        return pace.plan(match, seat, jitter);
    }

    /** The soonest that a move may come without telling of a hand. */
    Deadline pause() {
        return after(Pace.botPause(match, jitter));
    }

    /** Plays what was typed, or tells why not. */
    boolean play(Seat seat, String move, By by) {
        Optional<Refusal> refusal = match.play(seat, move, by);
        refusal.ifPresentOrElse(refused -> presenter.tell(words.say(refused.reason())), this::changed);
        return refusal.isEmpty();
    }

    /** Plays a legal move that nobody typed. Only a limit can refuse it, and asking again would never end. */
    void playFor(Seat seat, Move move, By by) {
        match.play(seat, move.text(), by).ifPresent(refusal -> {
            throw new InputException(words.message(refusal.reason()));
        });
        changed();
    }

    /** Goes back to the last decision that a person had, if there was one. */
    boolean undo() {
        List<Step> steps = match.steps();
        for (int index = steps.size() - 1; index >= 0; index--) {
            Step step = steps.get(index);
            if (step.by() != By.AUTO && people.contains(match.seat(step.player()))) {
                match.rewindTo(index);
                changed();
                tell("parlour.play.undone", step.player(), step.move());
                return true;
            }
        }
        return false;
    }

    void tell(String key, Object... args) {
        presenter.tell(words.say(key, args));
    }

    /** A bot's fault may quote its hand. */
    void warnOfBot(Seat seat, Message warning) {
        presenter.warn(hasSecrets() ? words.say("parlour.play.bot-failed", seat) : warning.in(room.language()));
    }

    void warnOfSaving(Message cause) {
        presenter.warn(words.say("parlour.play.unsaved", cause));
    }

    private void changed() {
        Optional<Message> trouble = file.tryToSave(match.record());
        presenter.changed();
        trouble.ifPresent(this::warnOfSaving);
    }
}
