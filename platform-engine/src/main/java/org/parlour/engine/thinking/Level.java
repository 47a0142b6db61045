package org.parlour.engine.thinking;

import java.time.Duration;
import java.util.stream.Stream;
import org.parlour.api.Bot;
import org.parlour.api.Info;
import org.parlour.api.Player;
import org.parlour.api.SetupException;
import org.parlour.engine.input.Limit;

/** The bots {@code easy}, {@code normal} and {@code hard}. They search alike, and differ in how far. */
public final class Level implements Bot {
    private static final Effort EASY = new Effort(Effort.USUAL_TIME, 40, Long.MAX_VALUE, 1, 1);
    private static final Effort NORMAL = new Effort(Effort.USUAL_TIME, 1_500, 40_000, 2, 6);
    private static final int DEEPEST = 40;

    private final String id;
    private final Info game;

    private Level(String id, Info game) {
        this.id = id;
        this.game = game;
    }

    public static Stream<Bot> all(Info game) {
        return Stream.of("easy", "normal", "hard").map(id -> new Level(id, game));
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public Player create(String settings) {
        if (id.equals("hard")) {
            Duration time = settings.isEmpty()
                    ? Effort.USUAL_TIME
                    : Duration.ofMillis(MctsBot.number(id, settings, Limit.THINKING_MILLIS));
            // Thought that outlasts the table's pause must be as long for a lone move, or it would betray a poor hand.
            boolean ponders = game.hasSecrets() && time.compareTo(Effort.USUAL_TIME) > 0;
            return new SearchPlayer(game.hasSecrets(), new Effort(time, Integer.MAX_VALUE, DEEPEST), ponders);
        }
        if (!settings.isEmpty()) {
            throw new SetupException("parlour.bot.no-settings", id);
        }
        return new SearchPlayer(game.hasSecrets(), id.equals("easy") ? EASY : NORMAL, false);
    }
}
