package org.parlour.launcher.play;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.engine.coordinator.Alarm;
import org.parlour.engine.coordinator.Command;
import org.parlour.engine.coordinator.Effect;
import org.parlour.engine.input.Compounds;
import org.parlour.launcher.draw.Lines;
import org.parlour.launcher.draw.Styles;

/** What a session is waiting for at one seat. It ends with a line that is typed, or by the coordinator's alarm. */
abstract sealed class Wait permits PersonTurn, HandOver, BotTurn {
    final LocalMatch local;
    final Seat seat;

    /** Seats that must decide at once take the screen in turn, so this one's time starts now. */
    Wait(LocalMatch local, Seat seat) {
        this.local = local;
        this.seat = seat;
        local.send(new Command.Call(seat));
    }

    /** Whose secrets may be shown meanwhile. */
    abstract Seats viewer();

    /** What to do, besides choosing a move. */
    abstract Text advice();

    /** Takes a line that is not a command, and says whether the wait is over. */
    abstract boolean answer(String line);

    /** The person who may move now. */
    Optional<Seat> mover() {
        return Optional.empty();
    }

    /** That person's legal moves. */
    List<Move> moves() {
        return mover().map(local.match()::moves).orElse(List.of());
    }

    /** How that person's compound moves are written. */
    List<AttributedString> compounds(int columns) {
        return mover().stream()
                .flatMap(mover -> local.match().compounds(mover).stream())
                .flatMap(compound ->
                        Lines.wrap(Lines.of(local.words().say(Compounds.describe(compound)), Styles.TYPED), columns, 2)
                                .stream())
                .toList();
    }

    /** Whether that person has no choice. */
    boolean hasOneMove() {
        return moves().size() == 1 && local.match().compounds(seat).isEmpty();
    }

    /** What ends the wait if nothing is typed, the earliest first. */
    Stream<Effect> effects() {
        return local.effects(seat);
    }

    boolean isDue() {
        return effects().anyMatch(effect -> effect.at() <= local.now());
    }

    /** Does what has fallen due, which ends the wait. */
    void expire() {
        effects().findFirst().map(Alarm.class::cast).ifPresent(local::ring);
    }

    /** Asks a question that is answered with yes or no, and takes a timeout as no. */
    boolean confirms(String question, Object subject) {
        local.tell(question, subject);
        local.presenter().present(this);
        return local.environment().agrees(() -> mover().isPresent() && isDue());
    }

    /** Lets go of any work in hand. */
    void abandon() {}
}
