package org.parlour.testkit;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SplittableRandom;
import org.parlour.api.Game;
import org.parlour.engine.input.PluginCall;

/**
 * The checks that every game must pass. They play seeded random matches at every player count, with each word of each
 * choice and both ends of each range, and hold the game to the contract of {@link org.parlour.api.State}.
 *
 * <pre>{@code
 * Checks.verify(new MyGame());
 * Checks.of(new MyGame()).option("board", "5x5").matches(1000).run().requireSound();
 * }</pre>
 */
public final class Checks {
    private static final int USUAL_MATCHES = 100;
    private static final int USUAL_STEPS = 4_000;

    private final Game game;
    private final Map<String, String> options = new LinkedHashMap<>();
    private int matches = USUAL_MATCHES;
    private long steps = USUAL_STEPS;
    private long seed;
    private Duration patience = Duration.ofSeconds(10);

    private Checks(Game game) {
        this.game = game;
    }

    /**
     * Runs the usual checks.
     *
     * @throws AssertionError that says what is wrong, with records that reproduce it
     */
    public static void verify(Game game) {
        of(game).run().requireSound();
    }

    /** Begins to set up checks of the game. */
    public static Checks of(Game game) {
        return new Checks(game);
    }

    /** Plays every match with this value of an option. */
    public Checks option(String key, String value) {
        options.put(key, value);
        return this;
    }

    /**
     * Plays so many matches, or one of each setup if that is more. By default the checks stop after 100 matches or
     * 4,000 moves.
     */
    public Checks matches(int count) {
        matches = count;
        steps = Long.MAX_VALUE;
        return this;
    }

    /** Plays other matches than the usual ones, whose seed is 0. */
    public Checks seed(long seed) {
        this.seed = seed;
        return this;
    }

    /** Waits this long for one call into the rules, in place of ten seconds, before calling it a loop. */
    Checks patience(Duration patience) {
        this.patience = patience;
        return this;
    }

    /** Plays the matches. A rule that never returns is reported, and left running on a daemon thread. */
    public Report run() {
        Findings findings = new Findings(game);
        CheckRunner runner = new CheckRunner(game, findings, new SplittableRandom(seed));
        // The checks' thread inherits the loader.
        PluginCall.as(game, () -> {
            Watchdog.run(() -> runner.run(options, matches, steps), findings, patience);
            return findings;
        });
        if (findings.isEmpty()) {
            SecondJvm.compare(game, runner.baselines(), findings);
        }
        return findings.report();
    }
}
