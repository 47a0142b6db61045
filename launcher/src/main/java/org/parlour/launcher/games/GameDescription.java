package org.parlour.launcher.games;

import java.util.Locale;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.engine.text.Folder;
import org.parlour.engine.text.Words;

/**
 * What a list says of a game.
 *
 * @param heading its name and how many may play
 */
public record GameDescription(String id, String heading, String summary) {
    public static GameDescription of(Game game, Locale language) {
        Info info = game.info();
        Words words = words(game, language);
        String heading = words.say(
                info.minPlayers() == info.maxPlayers() ? "parlour.games.exactly" : "parlour.games.range",
                words.nameOf(game),
                info.minPlayers(),
                info.maxPlayers());
        return new GameDescription(info.id(), heading, words.pattern("summary").orElse(""));
    }

    static Words words(Game game, Locale language) {
        return Words.of(game)
                .with(Folder.of(GameDescription.class, "parlour.games"))
                .in(language);
    }
}
