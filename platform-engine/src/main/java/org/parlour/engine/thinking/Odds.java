package org.parlour.engine.thinking;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Context;
import org.parlour.api.Decision;
import org.parlour.api.Evaluable;
import org.parlour.api.Info;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.State;
import org.parlour.engine.input.Compounds;
import org.parlour.engine.model.Predictor;
import org.parlour.engine.model.Trained;
import org.parlour.engine.model.Utility;
import org.parlour.engine.playout.Deadline;
import org.parlour.engine.playout.MatchKnowledge;
import org.parlour.engine.playout.Playing;
import org.parlour.engine.playout.RecordingDice;
import org.parlour.engine.playout.SeededDice;

/**
 * Estimates each seat's chance to win, as the bots would play on. A draw is shared, and where there is only a common score, to
 * win is to beat the bots' usual one. For one thread.
 */
public final class Odds {
    private static final int PILOT_GAMES = 9;
    private static final int LONGEST = 5_000;

    /** A model plays so many decisions and then judges. A game's own evaluation does so after so many random moves. */
    private static final int MODEL_HORIZON = 24;

    private static final int RANDOM_HORIZON = 64;
    private static final double TEMPERATURE = 0.5;
    private static final int MOST_PLAYOUTS = 2_000;
    private static final int GLANCE_PLAYOUTS = 32;

    /**
     * What a few whole games have shown.
     *
     * @param isDuel whether two play for a win with no luck and no secrets, which a search judges best
     * @param hasOneWinner whether the chances add up to 1
     * @param par the usual score
     */
    public record Traits(boolean isDuel, boolean hasOneWinner, double par) {}

    /** By how much one move beats another, in chance to win, and the standard error of that. A search knows of no error. */
    public record Lead(double value, double error) {}

    private final MatchKnowledge knowledge;
    private final Utility utility;
    private final @Nullable Predictor predictor;
    private final Traits traits;
    private final SeededDice choices;
    private final SeededDice chance;
    private int decisions;
    private int moves;

    public Odds(MatchKnowledge knowledge, Optional<Trained> model, Traits traits, long seed) {
        int players = knowledge.players().size();
        this.knowledge = knowledge;
        this.utility = new Utility(knowledge.game().info(), players, 1);
        this.predictor = model.filter(Trained::leadsSearch)
                .map(trained -> trained.predictor(players, knowledge.options()))
                .orElse(null);
        this.traits = traits;
        this.choices = SeededDice.stream(seed, 0);
        this.chance = SeededDice.stream(seed, 1);
    }

    /** Plays a few games on from the state, or one if time is short. */
    public static <M extends Move> Traits study(
            State<M> state, MatchKnowledge knowledge, Optional<Trained> model, Deadline deadline) {
        Odds odds = new Odds(knowledge, model, new Traits(false, false, 0), 0);
        RecordingDice dice = new RecordingDice(odds.chance);
        List<Outcome> outcomes = new ArrayList<>();
        for (int game = 0; game == 0 || (game < PILOT_GAMES && deadline.allowsMore()); game++) {
            odds.playOn(state.copy(), Integer.MAX_VALUE, LONGEST, dice)
                    .phase()
                    .outcome()
                    .ifPresent(outcomes::add);
        }
        Info info = knowledge.game().info();
        boolean forWins =
                outcomes.stream().allMatch(outcome -> outcome.result(Seat.FIRST).isPresent());
        long single = outcomes.stream()
                .filter(outcome ->
                        Math.abs(DoubleStream.of(odds.payoffs(outcome)).sum() - 1) < 1e-9)
                .count();
        return new Traits(
                odds.utility.players() == 2
                        && !info.hasSecrets()
                        && !info.isCooperative()
                        && forWins
                        && dice.take().isEmpty(),
                !odds.utility.isShared() && info.teams() == 0 && 4 * single >= 3L * outcomes.size(),
                outcomes.stream()
                        .mapToInt(outcome -> outcome.score(Seat.FIRST).orElse(0))
                        .sorted()
                        .skip(outcomes.size() / 2)
                        .findFirst()
                        .orElse(0));
    }

    /** In seat order, for somebody who sees every secret. */
    public <M extends Move> double[] of(State<M> state, Deadline deadline) {
        if (traits.isDuel() && !state.phase().isOver()) {
            double movers = DuelValue.of(state, knowledge, choices, deadline);
            return state.phase().acting().first().equals(Seat.FIRST)
                    ? new double[] {movers, 1 - movers}
                    : new double[] {1 - movers, movers};
        }
        return mean(state.phase().isOver() ? 1 : MOST_PLAYOUTS, deadline, () -> playOut(state.copy()));
    }

    /** The same with little work, and whatever the speed of the machine. */
    public <M extends Move> double[] glance(State<M> state) {
        return predictor != null && !utility.isShared()
                ? judge(state)
                : mean(GLANCE_PLAYOUTS, Deadline.none(), () -> playOut(state.copy()));
    }

    /** The chances once the seat has chosen a move, before anything is drawn for it. */
    public <M extends Move> double[] after(State<M> state, Seat seat, List<String> parts, Deadline deadline) {
        return traits.isDuel()
                ? of(played(state.copy(), seat, parts), deadline)
                : mean(MOST_PLAYOUTS, deadline, () -> playOut(played(state.copy(), seat, parts)));
    }

    /** Compares two moves on only what their seat knows. Both meet the same deals and the same dice. */
    public <M extends Move> Lead lead(Decision<M> decision, List<String> one, List<String> other, Deadline deadline) {
        Seat seat = decision.seat();
        State<M> sample = decision.sample();
        if (traits.isDuel()) {
            double first = after(sample, seat, one, deadline.half())[seat.index()];
            return new Lead(first - after(sample, seat, other, deadline)[seat.index()], 0);
        }
        long seed = choices.below(Integer.MAX_VALUE);
        int[] rounds = {0};
        double[] moments = mean(MOST_PLAYOUTS, deadline, () -> {
            State<M> deal = sample.resample(seat, SeededDice.stream(seed, - ++rounds[0]));
            double difference =
                    paired(deal.copy(), seat, one, seed, rounds[0]) - paired(deal, seat, other, seed, rounds[0]);
            return new double[] {difference, difference * difference};
        });
        // The added square keeps a few rounds that happen to agree from seeming sure.
        return new Lead(
                moments[0],
                Math.sqrt((Math.max(0, moments[1] - moments[0] * moments[0]) + 0.25 / rounds[0]) / rounds[0]));
    }

    private <M extends Move> double paired(State<M> deal, Seat seat, List<String> parts, long seed, int round) {
        choices.restart(seed, 2L * round);
        chance.restart(seed, 2L * round + 1);
        return playOut(played(deal, seat, parts))[seat.index()];
    }

    /** A part that this deal does not allow ends the move there, and the playout finishes it. */
    private <M extends Move> State<M> played(State<M> state, Seat seat, List<String> parts) {
        for (String text : parts) {
            Optional<M> part = state.moves(seat).stream()
                    .filter(move -> move.text().equals(text))
                    .findFirst()
                    .or(() -> Compounds.find(state.compounds(seat), text));
            if (part.isEmpty()) {
                break;
            }
            state.play(seat, part.get(), chance);
        }
        return state;
    }

    private <M extends Move> double[] playOut(State<M> state) {
        // Neither a model's value nor a game's own says how likely a common score is to beat par.
        boolean judges = !utility.isShared();
        return judge(playOn(
                state,
                judges ? MODEL_HORIZON : Integer.MAX_VALUE,
                judges && predictor == null && state instanceof Evaluable ? RANDOM_HORIZON : LONGEST,
                chance));
    }

    private <M extends Move> State<M> playOn(State<M> state, int mostDecisions, int mostMoves, Context dice) {
        decisions = 0;
        moves = 0;
        Playing.playWhile(
                state, seat -> decisions >= mostDecisions || moves++ >= mostMoves ? null : choose(state, seat), dice);
        return state;
    }

    private <M extends Move> M choose(State<M> state, Seat seat) {
        List<M> options = state.sensibleMoves(seat);
        if (predictor == null || options.size() == 1) {
            return options.get(choices.choose(options.size()));
        }
        decisions++;
        return options.get(predictor.draw(state, seat, options, TEMPERATURE, choices));
    }

    private double[] judge(State<?> state) {
        Optional<Outcome> outcome = state.phase().outcome();
        if (outcome.isPresent()) {
            return payoffs(outcome.get());
        }
        double[] chances = new double[utility.players()];
        Arrays.setAll(chances, index -> Math.max(0, Math.min(1, guess(state, Seat.of(index)))));
        double sum = DoubleStream.of(chances).sum();
        return traits.hasOneWinner() && sum > 0
                ? DoubleStream.of(chances).map(each -> each / sum).toArray()
                : chances;
    }

    private double guess(State<?> state, Seat seat) {
        if (predictor != null && !utility.isShared()) {
            return (predictor.judge(state, seat) + 1) / 2;
        }
        return state instanceof Evaluable own && !utility.isShared()
                ? own.evaluate(seat)
                : 1.0 / Math.max(2, utility.players());
    }

    /** The chances at the end. */
    public double[] payoffs(Outcome outcome) {
        double[] payoffs = new double[utility.players()];
        Arrays.setAll(payoffs, index -> {
            Seat seat = Seat.of(index);
            double result = utility.isShared() && outcome.result(seat).isEmpty()
                    ? outcome.score(seat).orElse(0) - traits.par()
                    : utility.result(outcome, seat);
            return result > 0 ? 1 : result < 0 ? 0 : 1.0 / Math.max(2, payoffs.length);
        });
        return payoffs;
    }

    /** Of at least one trial. */
    private static double[] mean(int most, Deadline deadline, Supplier<double[]> trial) {
        double[] sums = trial.get();
        int count = 1;
        for (; count < most && deadline.allowsMore(); count++) {
            double[] next = trial.get();
            Arrays.setAll(sums, index -> sums[index] + next[index]);
        }
        double trials = count;
        return DoubleStream.of(sums).map(sum -> sum / trials).toArray();
    }
}
