package org.parlour.host.json;

import java.util.Locale;
import java.util.Map;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Option;
import org.parlour.engine.Settings;
import org.parlour.engine.text.Folder;
import org.parlour.engine.text.Words;
import org.parlour.host.plugins.Catalog;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The list of games, with all that a form for a new match needs. */
public final class GameJson {
    private static final String COVER = "cover.svg";

    private GameJson() {}

    public static ArrayNode list(Catalog catalog, Locale language) {
        ArrayNode games = JsonNodeFactory.instance.arrayNode();
        for (Game game : catalog.games()) {
            ObjectNode json = games.addObject();
            describe(game, Words.of(game).in(language), json);
            catalog.bots().ids(game).forEach(json.putArray("bots")::add);
        }
        return games;
    }

    private static void describe(Game game, Words words, ObjectNode json) {
        Info info = game.info();
        json.put("id", info.id())
                .put("name", words.nameOf(game))
                .put("summary", words.pattern("summary").orElse(""))
                .put("rules", info.rules())
                .put("minPlayers", info.minPlayers())
                .put("maxPlayers", info.maxPlayers())
                .put("secrets", info.hasSecrets());
        Folder.of(game).read(COVER).ifPresent(picture -> json.put("cover", COVER));
        Map<String, String> defaults =
                Settings.of(game, info.minPlayers(), Map.of()).options();
        ArrayNode options = json.putArray("options");
        for (Option<?> option : info.options()) {
            describe(
                    option,
                    words,
                    options.addObject().put("key", option.key()).put("default", defaults.get(option.key())));
        }
    }

    private static void describe(Option<?> option, Words words, ObjectNode json) {
        String key = "option." + option.key();
        json.put("about", words.pattern(key).orElse("")).put("secret", option.isSecret());
        if (option.values() instanceof Option.Range range) {
            json.put("kind", "range").put("min", range.min()).put("max", range.max());
        } else if (option.values() instanceof Option.Choice choice) {
            ArrayNode choices = json.put("kind", "choice").putArray("choices");
            choice.words()
                    .forEach(word -> choices.addObject()
                            .put("value", word)
                            .put("about", words.pattern(key + "." + word).orElse("")));
        } else {
            json.put("kind", "text");
        }
    }
}
