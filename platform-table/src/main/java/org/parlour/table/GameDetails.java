package org.parlour.table;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.engine.text.Folder;
import org.parlour.engine.text.Words;

/**
 * A table's game, in the table's language.
 *
 * @param rules its rules as Markdown, or empty
 * @param moves how its moves are written, or empty
 * @param teams their names. Seats alternate between them
 */
public record GameDetails(String id, String name, String rules, String moves, boolean hasSecrets, List<String> teams) {
    static GameDetails of(Game game, Locale language) {
        Words words = Words.of(game).in(language);
        return new GameDetails(
                game.info().id(),
                words.nameOf(game),
                Folder.of(game).rules(language).orElse(""),
                words.pattern("moves").orElse(""),
                game.info().hasSecrets(),
                IntStream.range(0, game.info().teams())
                        .mapToObj(team -> words.say(Info.teamName(team)))
                        .toList());
    }
}
