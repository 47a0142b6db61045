package org.parlour.engine.thinking;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.parlour.api.Dice;
import org.parlour.api.Game;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.SetupException;
import org.parlour.api.State;
import org.parlour.api.Text;
import org.parlour.api.View;
import org.parlour.engine.Settings;
import org.parlour.engine.input.WebWording;
import org.parlour.engine.model.Softmax;
import org.parlour.engine.playout.Deadline;
import org.parlour.engine.playout.SeededDice;
import org.parlour.engine.step.LogLine;
import org.parlour.engine.step.StepRecorder;

/**
 * Monte Carlo counterfactual regret minimisation, with external sampling. Each iteration deals a game for each seat, tries
 * all that seat's moves against one of everyone else's, and leans towards those that it regrets not having made.
 */
final class Strategy {
    private static final int MOST_STEPS_A_DEAL = 500;
    private static final int MOST_SITUATIONS = 20_000;

    /** All that a seat knows when it decides. */
    private record Situation(Seat seat, List<Text> events, View view, int moves) {}

    private static final class Tally {
        final double[] regrets;
        final double[] played;

        Tally(int moves) {
            regrets = new double[moves];
            played = new double[moves];
        }
    }

    private final Game game;
    private final Settings settings;
    private final SeededDice dice = new SeededDice(0);
    private final Payoffs payoffs;
    private final Map<Situation, Tally> tallies = new HashMap<>();
    private int done;
    private int steps;

    Strategy(Game game, Settings settings) {
        this.game = game;
        this.settings = settings;
        this.payoffs = new Payoffs(game.info(), settings.players());
    }

    /** Goes on up to so many iterations in all. It throws a {@link SetupException} if the game is too large. */
    void train(int iterations, Deadline deadline) {
        boolean more = iterate(iterations);
        while (more && deadline.allowsMore()) {
            more = iterate(iterations);
        }
    }

    /** The index of a move, drawn as often as it was played in training. */
    synchronized int choose(Seat seat, List<Text> events, View view, int moves, Dice own) {
        return Softmax.draw(
                shares(tallies.getOrDefault(new Situation(seat, events, view, moves), new Tally(moves)).played), own);
    }

    private synchronized boolean iterate(int iterations) {
        if (done >= iterations) {
            return false;
        }
        for (Seat learner : Seats.all(settings.players())) {
            StepRecorder setup = new StepRecorder(dice, true);
            steps = 0;
            worth(game.start(settings, setup), setup.lines(), learner);
        }
        return ++done < iterations;
    }

    private <M extends Move> double worth(State<M> state, List<LogLine> log, Seat learner) {
        if (state.phase().isOver()) {
            payoffs.settle(state.phase().outcome(), 0);
            return payoffs.of(learner.index());
        }
        if (++steps > MOST_STEPS_A_DEAL || tallies.size() > MOST_SITUATIONS) {
            throw new SetupException("parlour.bot.too-large", WebWording.nameOf(game));
        }
        Seat mover = state.phase().acting().first();
        List<M> moves = List.copyOf(state.moves(mover));
        List<Text> events = LogLine.heardBy(mover, log.stream());
        Tally tally = tallies.computeIfAbsent(
                new Situation(mover, events, state.view(Seats.of(mover)), moves.size()),
                any -> new Tally(moves.size()));
        double[] shares = shares(tally.regrets);
        if (!mover.equals(learner)) {
            // Later iterations know better, and count for more.
            Arrays.setAll(tally.played, index -> tally.played[index] + (done + 1) * shares[index]);
            return worthAfter(state, mover, moves.get(Softmax.draw(shares, dice)), log, learner);
        }
        double[] worths = new double[moves.size()];
        Arrays.setAll(worths, index -> worthAfter(state, mover, moves.get(index), log, learner));
        double expected = IntStream.range(0, worths.length)
                .mapToDouble(index -> shares[index] * worths[index])
                .sum();
        Arrays.setAll(tally.regrets, index -> tally.regrets[index] + worths[index] - expected);
        return expected;
    }

    private <M extends Move> double worthAfter(State<M> state, Seat mover, M move, List<LogLine> log, Seat learner) {
        State<M> next = state.copy();
        StepRecorder step = new StepRecorder(dice, true);
        next.play(mover, move, step);
        List<LogLine> longer = new ArrayList<>(log);
        longer.addAll(step.lines());
        return worth(next, longer, learner);
    }

    /** In proportion to the positive weights, or even if there are none. */
    private static double[] shares(double[] weights) {
        double sum = Arrays.stream(weights).filter(weight -> weight > 0).sum();
        return Arrays.stream(weights)
                .map(weight -> sum > 0 ? Math.max(0, weight) / sum : 1.0 / weights.length)
                .toArray();
    }
}
