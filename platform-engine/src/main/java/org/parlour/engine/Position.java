package org.parlour.engine;

import java.util.function.Function;
import java.util.function.Supplier;
import org.parlour.api.Context;
import org.parlour.api.Game;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Setup;
import org.parlour.api.SetupException;
import org.parlour.api.State;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Words;

/** A game's state, with its faults turned into {@link RulesException} and a note of when each seat was asked. */
final class Position {
    private final Game game;
    private final State<?> state;
    private final int[] askedAt;
    private Phase phase;
    private int steps;

    Position(Game game, Setup setup, Context context) {
        this.game = game;
        this.state = guarded(game, () -> start(game, setup, context));
        this.phase = guarded(game, state::phase);
        this.askedAt = new int[setup.players()];
    }

    Phase phase() {
        return phase;
    }

    int askedAt(Seat seat) {
        return askedAt[seat.index()];
    }

    <T> T ask(Function<State<?>, T> question) {
        return guarded(game, () -> question.apply(state));
    }

    Referee.Ruling rule(Seat seat, String typed) {
        return guarded(game, () -> Referee.rule(state, steps, seat, typed));
    }

    /** If this throws, the position is half played and must be thrown away. */
    void play(Referee.Allowed<?> move, Context context) {
        Phase before = phase;
        phase = guarded(game, () -> {
            move.play(context);
            return state.phase();
        });
        steps++;
        for (Seat seat : phase.acting()) {
            boolean stillAsked = seat != move.seat()
                    && before.acting().contains(seat)
                    && before.name().equals(phase.name());
            if (!stillAsked) {
                askedAt[seat.index()] = steps;
            }
        }
    }

    private static State<?> start(Game game, Setup setup, Context context) {
        try {
            return game.start(setup, context);
        } catch (SetupException e) {
            throw new InputException(Words.of(game).message(e.reason()), e);
        }
    }

    private static <T> T guarded(Game game, Supplier<T> call) {
        try {
            return call.get();
        } catch (InputException e) {
            throw e;
        } catch (RuntimeException | StackOverflowError | LinkageError | AssertionError e) {
            throw new RulesException(game, e);
        }
    }
}
