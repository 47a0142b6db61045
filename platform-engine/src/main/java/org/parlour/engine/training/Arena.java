package org.parlour.engine.training;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Option;
import org.parlour.api.SetupException;
import org.parlour.engine.RulesException;
import org.parlour.engine.Settings;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.model.Softmax;
import org.parlour.engine.playout.SeededDice;
import org.parlour.engine.text.InputException;

/** Where one game is played many times: its setups, its threads, and the faults that its rules have thrown. */
final class Arena {
    /** An option that nobody chose is drawn at random in one of so many games. */
    private static final int CHOICE_EVERY = 4;

    private static final int RANGE_EVERY = 12;

    /** How long a thread may overrun before the rules count as stuck. */
    private static final Duration STUCK = Duration.ofSeconds(20);

    final Game game;
    final int threads;
    final BooleanSupplier stopped;
    final AtomicReference<@Nullable Throwable> firstFault = new AtomicReference<>();
    private final OptionalInt players;
    private final Map<String, String> options;

    /** The setup that most people play, on which models are compared. */
    final Settings usual;

    /** @throws InputException if the game refuses what is chosen */
    Arena(Game game, OptionalInt players, Map<String, String> options, int threads, BooleanSupplier stopped) {
        this.stopped = stopped;
        this.game = game;
        this.players = players;
        this.options = options;
        this.threads = threads;
        // A game that can also be played alone is mostly played with others.
        int fewest = Math.max(game.info().minPlayers(), Math.min(2, game.info().maxPlayers()));
        this.usual = Settings.of(game, players.orElse(fewest), options);
    }

    /** Half the games have the usual number of seats, and the rest any. */
    Settings any(SeededDice dice) {
        Info info = game.info();
        int seats = players.isPresent() || dice.below(2) == 0
                ? usual.players()
                : info.minPlayers() + dice.below(info.maxPlayers() - info.minPlayers() + 1);
        Map<String, String> chosen = new HashMap<>();
        for (Option<?> option : info.options()) {
            if (option.values() instanceof Option.Choice choice && dice.below(CHOICE_EVERY) == 0) {
                chosen.put(
                        option.key(),
                        choice.words().get(dice.below(choice.words().size())));
            } else if (option.values() instanceof Option.Range range && dice.below(RANGE_EVERY) == 0) {
                double width = (double) range.max() - range.min() + 1;
                chosen.put(option.key(), Long.toString(range.min() + (long) (width * Softmax.fraction(dice))));
            }
        }
        chosen.keySet()
                .removeIf(key -> options.keySet().stream().map(Spelling::tidy).anyMatch(key::equals));
        chosen.putAll(options);
        try {
            return Settings.of(game, seats, chosen);
        } catch (InputException e) {
            return usual;
        }
    }

    /** The time for a move with which about so many games fit in a time. */
    Duration thought(Duration time, int games, RandomGames random) {
        return Training.times(time, threads / (games * Math.max(1, random.decisions())));
    }

    /** Plays one game. What the rules throw is kept, since a rare fault should not cost all the others. */
    void attempt(Runnable playing) {
        try {
            playing.run();
        } catch (SetupException e) {
            // Options that were drawn at random need not go together.
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
            firstFault.compareAndSet(null, e);
        }
    }

    /**
     * Does work that takes about so long on every thread, which is given its number, and waits for them all.
     *
     * @throws RulesException if the rules do not return
     */
    void onAllThreads(Duration time, IntConsumer work) {
        if (!tryOnAllThreads(time.plus(STUCK), work)) {
            throw new RulesException(
                    game, new TimeoutException("A move took more than " + STUCK.toSeconds() + " seconds"));
        }
    }

    /** The same, but it waits for so long at most, and says whether all have finished. The rest are left to end by themselves. */
    boolean tryOnAllThreads(Duration longest, IntConsumer work) {
        CompletableFuture<?>[] running = new CompletableFuture<?>[threads];
        for (int number = 0; number < threads; number++) {
            int own = number;
            running[number] = CompletableFuture.runAsync(() -> work.accept(own), task -> {
                Thread thread = new Thread(task, "training-" + own);
                thread.setContextClassLoader(game.getClass().getClassLoader());
                thread.setDaemon(true);
                thread.start();
            });
        }
        try {
            return CompletableFuture.allOf(running)
                    .thenApply(done -> true)
                    .completeOnTimeout(false, longest.toMillis(), TimeUnit.MILLISECONDS)
                    .join();
        } catch (CompletionException e) {
            throw new RulesException(game, Objects.requireNonNull(e.getCause()));
        }
    }
}
