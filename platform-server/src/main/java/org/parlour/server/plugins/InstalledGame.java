package org.parlour.server.plugins;

import java.time.Duration;
import java.util.function.Supplier;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.engine.input.Limit;

/** A game as one jar gave it. Every call into its rules is guarded. */
public final class InstalledGame {
    private static final Duration USUAL_CALL = Duration.ofMillis(300);

    private final PluginGuard rulesGuard = new PluginGuard(Limit.RULES_SECONDS, USUAL_CALL, fault -> fault);
    private final Game game;
    private final Info info;
    private final long installedAt;

    InstalledGame(Game game, long installedAt) {
        this.game = game;
        this.info = game.info();
        this.installedAt = installedAt;
    }

    /** Its methods may be called only within {@link #call}. */
    public Game game() {
        return game;
    }

    public Info info() {
        return info;
    }

    /** When this server first had it. */
    public long installedAt() {
        return installedAt;
    }

    /**
     * Does work that calls the rules, on a thread of a {@link PluginExecutor}.
     *
     * @throws PluginFault if they fail. A thread that was abandoned may still be changing what the work was given
     */
    public <T> T call(Supplier<T> work) {
        return rulesGuard.call(work);
    }
}
