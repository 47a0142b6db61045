package org.parlour.engine;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.parlour.api.Context;
import org.parlour.api.Game;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Setup;
import org.parlour.api.SetupException;
import org.parlour.api.State;
import org.parlour.engine.input.PluginCall;
import org.parlour.engine.text.InputException;

/** A game's state, with its faults turned into {@link RulesException} and a note of when each seat was asked. */
final class GuardedState {
    private final Game game;
    private final State<?> state;
    private final Referee referee;
    private final int[] askedAt;
    private EarlyEnd earlyEnd;
    private Phase phase;
    private int steps;

    GuardedState(Game game, Setup setup, Seats bots, List<String> players, Context context) {
        this.game = game;
        this.referee = new Referee(players);
        this.state = guarded(game, () -> start(game, setup, context));
        this.phase = guarded(game, state::phase);
        this.askedAt = new int[setup.players()];
        this.earlyEnd =
                new EarlyEnd(Seats.all(setup.players()), bots, game.info().isCooperative(), setup.teams());
    }

    private GuardedState(GuardedState original) {
        this.game = original.game;
        this.referee = original.referee;
        this.state = original.ask(source -> Objects.requireNonNull(source.copy()));
        this.earlyEnd = original.earlyEnd;
        this.phase = guarded(game, () -> earlyEnd.amend(state.phase()));
        this.askedAt = original.askedAt.clone();
        this.steps = original.steps;
    }

    GuardedState copy() {
        return new GuardedState(this);
    }

    int steps() {
        return steps;
    }

    Phase phase() {
        return phase;
    }

    EarlyEnd earlyEnd() {
        return earlyEnd;
    }

    int askedAt(Seat seat) {
        return phase.optionalSeats().contains(seat) && !phase.acting().contains(seat) ? steps : askedAt[seat.index()];
    }

    <T> T ask(Function<State<?>, T> question) {
        return guarded(game, () -> question.apply(state));
    }

    Referee.Ruling rule(Seat seat, String typed) {
        return guarded(game, () -> referee.rule(state, phase, seat, typed));
    }

    Draft draft(Seat seat, String typed) {
        return guarded(
                game,
                () -> Referee.outOfTurn(state, phase, seat)
                        .map(reason -> Draft.none(Optional.of(new Refusal(reason)), List.of()))
                        .orElseGet(() -> Draft.of(
                                state, referee, seat, typed, game.info().hasSecrets())));
    }

    /** Whether the seat must decide, or might move all the same. */
    boolean isAsked(Seat seat) {
        return phase.acting().contains(seat) || phase.optionalSeats().contains(seat);
    }

    /** Plays a step of the match again, unheard. */
    void replay(Step step) {
        Seat seat = seatOf(step);
        if (EarlyEnd.isMove(step.move())) {
            endEarly(seat, step);
        } else if (rule(seat, step.move()) instanceof Referee.Allowed<?> allowed) {
            play(allowed, new LookaheadContext(new ScriptedDice(step.chance())));
        } else {
            throw new RulesException(game, new IllegalStateException("it does not replay " + step));
        }
    }

    Seat seatOf(Step step) {
        return Seat.of(referee.players().indexOf(step.player()));
    }

    Referee referee() {
        return referee;
    }

    /** If this throws, the position is half played and must be thrown away. */
    void play(Referee.Allowed<?> move, Context context) {
        Phase before = phase;
        phase = guarded(game, () -> {
            move.play(context);
            return earlyEnd.amend(state.phase());
        });
        steps++;
        for (Seat seat : phase.acting()) {
            // A move that nobody waited for may have changed the question, though its name is the same.
            boolean stillAsked = seat != move.seat()
                    && before.acting().contains(move.seat())
                    && before.acting().contains(seat)
                    && before.name().equals(phase.name());
            if (!stillAsked) {
                askedAt[seat.index()] = steps;
            }
        }
    }

    /** The game's own state stays as it is, and so do the questions that it has put. */
    void endEarly(Seat seat, Step step) {
        earlyEnd = ask(own -> earlyEnd.after(seat, step, own));
        phase = guarded(game, () -> earlyEnd.amend(state.phase()));
        steps++;
    }

    private static State<?> start(Game game, Setup setup, Context context) {
        try {
            return game.start(setup, context);
        } catch (SetupException e) {
            throw SetupRefusal.of(game, e, null);
        }
    }

    /** Whatever the game throws is its fault, but for running out of memory, which anyone may have caused. */
    static <T> T guarded(Game game, Supplier<T> call) {
        try {
            return PluginCall.as(game, call);
        } catch (InputException | OutOfMemoryError e) {
            throw e;
        } catch (Throwable e) {
            throw new RulesException(game, e);
        }
    }
}
