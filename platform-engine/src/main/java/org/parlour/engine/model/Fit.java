package org.parlour.engine.model;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import org.parlour.api.Game;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.State;
import org.parlour.engine.Settings;
import org.parlour.engine.input.PluginCall;
import org.parlour.engine.playout.Playing;
import org.parlour.engine.playout.SeededDice;

/** Finds by seeded random play whether a model belongs to a game's rules. The code's text cannot tell, since drawing is in it too. */
public final class Fit {
    private static final int GAMES = 8;
    private static final int LONGEST = 1_000;

    /** So many decisions are enough to see whether a model knows the game. */
    private static final int DECISIONS = 12;

    private Fit() {}

    /** The same for rules that offer the same moves and come to the same ends. */
    public static long fingerprint(Game game) {
        long hash = game.info().rules();
        for (int number = 0; number < GAMES; number++) {
            hash = 31 * hash
                    + fingerprint(
                            game,
                            number % 2 == 0
                                    ? game.info().minPlayers()
                                    : game.info().maxPlayers(),
                            number);
        }
        return hash;
    }

    private static int fingerprint(Game game, int players, int seed) {
        List<Object> seen = new ArrayList<>();
        try {
            State<?> end = play(
                    game,
                    players,
                    seed,
                    (state, seat) ->
                            seen.add(state.moves(seat).stream().map(Move::text).collect(Collectors.joining("\n"))));
            end.phase()
                    .outcome()
                    .ifPresent(outcome -> Seats.all(players)
                            .forEach(seat -> seen.add(List.of(outcome.rank(seat), outcome.score(seat)))));
        } catch (RuntimeException e) {
            // What came before the fault still tells these rules from others.
        }
        return seen.hashCode();
    }

    /** Whether the model has learnt most features of the game's first moves, as it has after a small change of the rules. */
    public static boolean isFamiliar(Game game, Trained trained) {
        int players = game.info().minPlayers();
        Predictor predictor =
                trained.predictor(players, Settings.of(game, players, Map.of()).options());
        DoubleSummaryStatistics known = new DoubleSummaryStatistics();
        play(game, players, 0, (state, seat) -> {
            List<? extends Move> moves = state.sensibleMoves(seat);
            if (moves.size() > 1) {
                known.accept(predictor.observe(state, seat).familiarity(moves));
            }
            return known.getCount() < DECISIONS;
        });
        return known.getCount() == 0 || known.getAverage() > 0.5;
    }

    private static State<?> play(Game game, int players, int seed, BiPredicate<State<?>, Seat> watcher) {
        SeededDice dice = new SeededDice(seed);
        return PluginCall.as(game, () -> play(game.start(Settings.of(game, players, Map.of()), dice), dice, watcher));
    }

    private static <M extends Move> State<M> play(
            State<M> state, SeededDice dice, BiPredicate<State<?>, Seat> watcher) {
        int[] played = {0};
        Playing.playWhile(
                state,
                seat -> played[0]++ < LONGEST && watcher.test(state, seat)
                        ? state.moves(seat).get(dice.choose(state.moves(seat).size()))
                        : null,
                dice);
        return state;
    }
}
