package org.parlour.server.match;

import java.util.OptionalLong;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import org.parlour.api.Dice;
import org.parlour.engine.Chance;
import org.parlour.server.plugins.BotRunner;
import org.parlour.server.plugins.InstalledGames;
import org.parlour.server.plugins.PluginExecutor;
import org.parlour.server.store.Store;

/**
 * What all the matches share.
 *
 * @param waker has a match run its effects soon, on another thread
 * @param steps counts the steps that this server has stored
 * @param seed makes chance repeat, for tests
 */
record Services(
        Store store,
        InstalledGames games,
        Scheduler scheduler,
        Heartbeat heartbeat,
        Subscriptions subscriptions,
        PluginExecutor executor,
        BotRunner bots,
        Notifier notifier,
        Consumer<String> waker,
        LongAdder steps,
        OptionalLong seed) {
    private static final Dice SECURE = Chance.secure();

    /** Dice for one match or one bot. With a seed, the same salt gives the same dice. */
    Dice dice(long salt) {
        return seed.isPresent() ? Chance.seeded(seed.getAsLong() + salt) : SECURE;
    }
}
