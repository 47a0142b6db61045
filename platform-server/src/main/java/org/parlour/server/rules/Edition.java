package org.parlour.server.rules;

import java.util.Map;
import java.util.function.Supplier;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.engine.Settings;

/** A game as one jar gave it. Replacing the jar makes another edition. */
public final class Edition {
    final Game game;
    final Guard bots;
    private final Guard rules;
    private final Info info;
    private final long since;

    Edition(Game game, long since, Guard rules, Guard bots) {
        this.game = game;
        this.info = game.info();
        this.since = since;
        this.rules = rules;
        this.bots = bots;
    }

    public Info info() {
        return info;
    }

    /** When this server first had it. */
    public long since() {
        return since;
    }

    /** Has the engine refuse too many seats, before any work is done for each. */
    public void requireRoom(int seats) {
        if (seats > info.maxPlayers()) {
            Settings.of(game, seats, Map.of());
        }
    }

    <T> T guarded(Supplier<T> work) {
        return rules.call(work);
    }
}
