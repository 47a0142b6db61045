package org.parlour.engine.simulation;

import java.util.function.Supplier;
import org.parlour.api.Player;

/**
 * One of a simulation's bots.
 *
 * @param name its name in records, such as "Bot 1"
 * @param kind such as {@code mcts:200}
 */
record BotSpec(String name, String kind, Supplier<Player> players) {
    boolean isRandom() {
        return kind.equals("random");
    }
}
