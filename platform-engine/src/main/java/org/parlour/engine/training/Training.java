package org.parlour.engine.training;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Game;
import org.parlour.engine.bots.Bots;
import org.parlour.engine.features.Vocabulary;
import org.parlour.engine.model.Fit;
import org.parlour.engine.model.Model;
import org.parlour.engine.model.ModelFile;
import org.parlour.engine.model.Trained;
import org.parlour.engine.playout.Deadline;
import org.parlour.engine.simulation.Estimate;
import org.parlour.engine.thinking.SearchPlayer;

/** Learns a model of one game by self-play, in rounds. It keeps the best that it meets, and ends with a {@link Trial} of that. */
public final class Training {
    static final int ROUNDS = 8;

    /** A quick game's rounds and duels end sooner than their time. */
    private static final int ROUND_DECISIONS = 200_000;

    static final int DUEL_GAMES = 4_000;

    /** Shares of the time: of all for the trial, and of each round for its duel with the best model so far. */
    private static final double TRIAL = 0.17;

    private static final double DUEL = 0.1;

    /** It stops after so many rounds in a row that surely gained less than so much utility. */
    private static final int IDLE_ROUNDS = 3;

    private static final double SMALL_GAIN = 0.05;

    /**
     * Comes after each round.
     *
     * @param share the latest model's share of the wins against the best before it, where equals get half
     */
    public record Progress(Duration elapsed, long games, Estimate share, boolean isBest) {}

    /** Why the learning ended. */
    public enum End {
        TIME,
        NO_GAIN,
        STOPPED,
        NO_DECISIONS
    }

    /**
     * What came of it.
     *
     * @param model its file, unless it is clearly worse than no model
     * @param trial none if there was nothing to learn
     * @param fault the first thing that the rules threw
     */
    public record Result(
            End end, long games, Optional<byte[]> model, Optional<Trial> trial, Optional<Throwable> fault) {}

    private final Arena arena;
    private final Trained start;
    private final SelfPlay selfPlay;
    private final long seed;
    private final Duration time;
    private final Deadline deadline;

    /**
     * The time counts from now. It goes on from the model that the game's bots have, if they have one.
     *
     * @param players and the options: any that are not given are varied
     * @param stopped once it is true, the run ends within a few seconds, with the best so far
     * @throws InputException if the game refuses the players or options, or its bots cannot play it
     */
    public Training(
            Game game,
            Bots bots,
            OptionalInt players,
            Map<String, String> options,
            Duration time,
            long seed,
            BooleanSupplier stopped) {
        this.deadline = Deadline.after(time);
        this.arena = new Arena(game, players, options, Runtime.getRuntime().availableProcessors(), stopped);
        this.start = modelOf(game, bots)
                .orElseGet(() -> new Trained(Model.blank(game.info().id()), game.info(), new Vocabulary()));
        this.selfPlay = new SelfPlay(arena, start, seed);
        this.seed = seed;
        this.time = time;
    }

    /** Whether the game's bots have a model that was made for just these rules. */
    public static boolean isUpToDate(Game game, Bots bots) {
        return modelOf(game, bots)
                .filter(trained -> trained.model().fingerprint() == Fit.fingerprint(game))
                .isPresent();
    }

    static Optional<Trained> modelOf(Game game, Bots bots) {
        return ((SearchPlayer) bots.player(game, "normal")).trained();
    }

    /** It throws a {@link RulesException} if the rules do not return, or no game can be played. */
    public Result run(Consumer<Progress> listener) {
        RandomGames random = RandomGames.of(arena, times(time, 0.005));
        Model best = start.model();
        End end = null;
        for (int round = 0, idle = 0; end == null; round++) {
            Duration spent = learn();
            if (selfPlay.decisions.get() == 0 && random.decisions() == 0) {
                // It lets the game be played by the bot quick, as any other is.
                return result(End.NO_DECISIONS, Optional.of(best), Optional.empty());
            }
            Model latest = selfPlay.snapshot();
            Duel duel = new Duel(
                            arena,
                            Contender.policy(start.with(latest)),
                            Contender.policy(start.with(best)),
                            latest.scale(),
                            seed + round)
                    .play(times(spent, DUEL / (1 - DUEL)), played -> played.games() >= DUEL_GAMES);
            idle = duel.gain(-1) <= 0 && duel.gain(2) < SMALL_GAIN ? idle + 1 : 0;
            end = end(idle);
            // At the end a tie goes to the latest, whose value and belief have had longer to learn.
            boolean isBest = duel.gain(end == null ? -1 : 1) >= 0;
            best = isBest ? latest : best;
            listener.accept(new Progress(time.minus(deadline.left()), selfPlay.games.get(), duel.share(), isBest));
        }
        Trial trial = Trial.of(arena, start.with(best), random, times(time, TRIAL), seed);
        return result(
                end, Optional.of(trial.model()).filter(any -> trial.share().high() >= 0.5), Optional.of(trial));
    }

    /** One round's self-play, with shorter steps towards the end. Gives the time that it took. */
    private Duration learn() {
        Duration before = deadline.left();
        double left = learningLeft();
        Duration length = times(time, Math.min(left, (1 - TRIAL) / ROUNDS) * (1 - DUEL));
        selfPlay.play(
                length,
                ROUND_DECISIONS,
                Math.min(1, 0.05 + 2 * left),
                () -> !arena.stopped.getAsBoolean() && learningLeft() > 0);
        return before.minus(deadline.left());
    }

    private @Nullable End end(int idleRounds) {
        if (arena.stopped.getAsBoolean()) {
            return End.STOPPED;
        }
        return idleRounds == IDLE_ROUNDS ? End.NO_GAIN : learningLeft() < 0.02 ? End.TIME : null;
    }

    private Result result(End end, Optional<Model> kept, Optional<Trial> trial) {
        Optional<byte[]> file = kept.map(model -> ModelFile.write(model.forRules(Fit.fingerprint(arena.game))));
        return new Result(end, selfPlay.games.get(), file, trial, Optional.ofNullable(arena.firstFault.get()));
    }

    /** As a share of the whole time. */
    private double learningLeft() {
        return (double) deadline.left().toNanos() / time.toNanos() - TRIAL;
    }

    static Duration times(Duration whole, double fraction) {
        return Duration.ofNanos((long) (whole.toNanos() * Math.max(0, fraction)));
    }
}
