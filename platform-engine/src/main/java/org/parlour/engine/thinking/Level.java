package org.parlour.engine.thinking;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.parlour.api.Bot;
import org.parlour.api.Info;
import org.parlour.api.Player;
import org.parlour.api.SetupException;
import org.parlour.engine.input.Limit;
import org.parlour.engine.model.Trained;

/** The bots {@code easy}, {@code normal}, {@code hard} and {@code quick}, which use the game's model if it has one. */
public record Level(String id, Info game, Supplier<Optional<Trained>> model) implements Bot {
    public static final String QUICK = "quick";
    static final int DEEPEST = 40;

    public static Stream<Bot> all(Info game, Supplier<Optional<Trained>> model) {
        return Stream.of("easy", "normal", "hard", QUICK).map(id -> new Level(id, game, model));
    }

    @Override
    public Player create(String settings) {
        Optional<Trained> trained = model.get();
        if (id.equals("hard")) {
            Duration time = settings.isEmpty()
                    ? Effort.USUAL_TIME
                    : Duration.ofMillis(MctsBot.number(id, settings, Limit.THINKING_MILLIS));
            // Thought that outlasts the table's pause must be as long for a lone move, or it would betray a poor hand.
            boolean ponders = game.hasSecrets() && time.compareTo(Effort.USUAL_TIME) > 0;
            return new SearchPlayer(game, new Effort(time, Integer.MAX_VALUE, DEEPEST), trained, ponders);
        } else if (!settings.isEmpty()) {
            throw new SetupException("parlour.bot.no-settings", id);
        } else if (id.equals(QUICK)) {
            return new ModelPlayer(
                    trained.orElseThrow(() -> new SetupException("parlour.bot.no-model", game.id())), false);
        } else if (id.equals("easy") && trained.isPresent() && trained.get().leadsSearch()) {
            return new ModelPlayer(trained.get(), true);
        }
        return new SearchPlayer(game, id.equals("easy") ? Effort.EASY : Effort.NORMAL, trained, false);
    }
}
