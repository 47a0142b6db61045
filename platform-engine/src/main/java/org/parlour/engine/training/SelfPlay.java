package org.parlour.engine.training;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import org.parlour.api.Seat;
import org.parlour.engine.Settings;
import org.parlour.engine.model.Layer;
import org.parlour.engine.model.Model;
import org.parlour.engine.model.ModelFile;
import org.parlour.engine.model.Network;
import org.parlour.engine.model.Predictor;
import org.parlour.engine.model.Trained;
import org.parlour.engine.playout.Deadline;
import org.parlour.engine.playout.SeededDice;

/** Improves a model by self-play on all threads. Each applies its own gradients when it has a batch, and waits for no other. */
final class SelfPlay {
    /** In decisions. */
    private static final int BATCH = 256;

    /** The steps of a move's weights are the longest, since a move has few features and a position has hundreds. */
    private static final Map<Layer, Double> RATES = Map.of(
            Layer.CONTEXT, 0.001, Layer.MOVE, 0.02, Layer.VALUE, 0.0002, Layer.SUBJECT, 0.0002, Layer.BELIEF, 0.006);

    /** It gives up after so many games in a row in which nobody had a choice. */
    private static final int MOST_IDLE = 500;

    /** The scale of scores follows so many of the latest games. */
    private static final int REMEMBERED = 500;

    /** A margin of this many usual ones is worth nearly a sure win. */
    private static final double WIDE_MARGIN = 1.5;

    final AtomicLong games = new AtomicLong();
    final AtomicLong decisions = new AtomicLong();
    private final Arena arena;
    private final Trained start;
    private final List<RmsProp> optimisers = new ArrayList<>();
    private final List<Network> live = new ArrayList<>();
    private final List<ActorCritic> workers = new ArrayList<>();
    private double meanSquareMargin;
    private int scored;

    SelfPlay(Arena arena, Trained start, long seed) {
        this.arena = arena;
        this.start = start;
        for (Layer layer : Layer.values()) {
            RmsProp optimiser = new RmsProp(
                    start.model().network(layer),
                    Objects.requireNonNull(RATES.get(layer)),
                    SeededDice.stream(seed, -1L - live.size()));
            optimisers.add(optimiser);
            live.add(optimiser.network);
        }
        for (int thread = 0; thread < arena.threads; thread++) {
            workers.add(new ActorCritic(SeededDice.stream(seed, thread)));
        }
    }

    /**
     * Plays for about so long, or for so many more decisions.
     *
     * @param pace how much of a full step to take, from 0 to 1
     */
    void play(Duration time, long more, double pace, BooleanSupplier mayGoOn) {
        Deadline deadline = Deadline.after(time);
        long enough = decisions.get() + more;
        arena.onAllThreads(time.multipliedBy(Training.ROUNDS), thread -> {
            ActorCritic worker = workers.get(thread);
            for (int idle = 0;
                    idle < MOST_IDLE && decisions.get() < enough && deadline.allowsMore() && mayGoOn.getAsBoolean(); ) {
                long before = decisions.get();
                arena.attempt(() -> playOne(worker, pace, mayGoOn));
                idle = decisions.get() > before ? 0 : idle + 1;
            }
        });
    }

    /** The model as it would be saved now. */
    Model snapshot() {
        List<Network> settled = new ArrayList<>();
        optimisers.forEach(optimiser -> settled.add(optimiser.settled()));
        return ModelFile.read(ModelFile.write(start.model().withWeights(settled, scale())))
                .orElseThrow();
    }

    private void playOne(ActorCritic worker, double pace, BooleanSupplier mayGoOn) {
        Settings settings = arena.any(worker.dice);
        Predictor predictor =
                start.with(start.model().withWeights(live, scale())).predictor(settings.players(), settings.options());
        int before = worker.decisions;
        worker.learn(arena.game.start(settings, worker.dice), predictor, mayGoOn)
                .ifPresent(outcome -> noteMargin(predictor.utility.margin(outcome, Seat.FIRST)));
        games.incrementAndGet();
        decisions.addAndGet(worker.decisions - before);
        if (worker.decisions >= BATCH) {
            worker.decisions = 0;
            int index = 0;
            for (Gradient gradient : worker.gradients.values()) {
                optimisers.get(index++).step(gradient, pace);
            }
        }
    }

    private synchronized void noteMargin(double margin) {
        scored = Math.min(scored + 1, REMEMBERED);
        meanSquareMargin += (margin * margin - meanSquareMargin) / scored;
    }

    private synchronized double scale() {
        return scored == 0 ? start.model().scale() : WIDE_MARGIN * Math.max(1, Math.sqrt(meanSquareMargin));
    }
}
