package org.parlour.engine.training;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Game;
import org.parlour.api.Move;
import org.parlour.api.Player;
import org.parlour.api.Seat;
import org.parlour.api.State;
import org.parlour.engine.Settings;
import org.parlour.engine.model.Predictor;
import org.parlour.engine.model.Trained;
import org.parlour.engine.playout.MatchKnowledge;
import org.parlour.engine.playout.Playing;
import org.parlour.engine.playout.SeededDice;
import org.parlour.engine.playout.StateDecision;
import org.parlour.engine.thinking.Effort;
import org.parlour.engine.thinking.ModelPlayer;
import org.parlour.engine.thinking.SearchPlayer;

/** One side of a {@link Duel}. */
interface Contender {
    /** For one game. */
    Agent seat(Settings settings, SeededDice dice);

    /** A model's policy alone, which is the quickest way to play by it. */
    static Contender policy(Trained trained) {
        return (settings, dice) -> {
            Predictor predictor = trained.predictor(settings.players(), settings.options());
            return new Agent() {
                @Override
                public <M extends Move> @Nullable M choose(State<M> state, Seat seat) {
                    List<@Nullable M> moves = Playing.candidates(state, seat, ActorCritic.COMPOUND_SAMPLES, dice);
                    return moves.get(predictor.draw(state, seat, moves, ModelPlayer.TEMPERATURE, dice));
                }
            };
        };
    }

    /** The bot {@code normal}, but that it stops after a time. */
    static Contender normal(Game game, Optional<Trained> trained, Duration thought) {
        return of(game, new SearchPlayer(game.info(), Effort.NORMAL.within(thought), trained, false));
    }

    /** A bot, which is asked as it is at a table. */
    static Contender of(Game game, Player player) {
        return (settings, dice) -> {
            MatchKnowledge knowledge = new MatchKnowledge(
                    settings, game, settings.options(), Collections.nCopies(settings.players(), ""), List::of);
            return new Agent() {
                @Override
                public <M extends Move> @Nullable M choose(State<M> state, Seat seat) {
                    List<M> moves = state.moves(seat);
                    int forced = state.phase().acting().contains(seat) ? 1 : 0;
                    if (moves.size() == forced && state.compounds(seat).isEmpty()) {
                        return forced == 1 ? moves.get(0) : null;
                    }
                    StateDecision<M> decision = new StateDecision<>(state, seat, knowledge, dice);
                    return forced == 1
                            ? player.choose(decision)
                            : player.chooseOrWait(decision).orElse(null);
                }
            };
        };
    }
}
