package org.parlour.table.json;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Option;
import org.parlour.engine.Settings;
import org.parlour.engine.bots.Bots;
import org.parlour.engine.text.Folder;
import org.parlour.engine.text.Words;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The list of games, with all that a form for a new match needs. */
public final class GameJson {

    private GameJson() {}

    public static ArrayNode list(List<Game> games, Bots bots, Locale language) {
        ArrayNode list = JsonNodeFactory.instance.arrayNode();
        for (Game game : games) {
            ObjectNode json = list.addObject();
            describe(game, Words.of(game).in(language), json);
            bots.ids(game).forEach(json.putArray("bots")::add);
        }
        return list;
    }

    private static void describe(Game game, Words words, ObjectNode json) {
        Info info = game.info();
        json.put("id", info.id())
                .put("name", words.nameOf(game))
                .put("summary", words.pattern("summary").orElse(""))
                .put("rules", info.rules())
                .put("minPlayers", info.minPlayers())
                .put("maxPlayers", info.maxPlayers())
                .put("secrets", info.hasSecrets())
                .put("teamChat", info.hasTeamChat())
                .put("suitsBots", info.suitsBots());
        ArrayNode teams = json.putArray("teams");
        for (int team = 0; team < info.teams(); team++) {
            teams.add(words.say(Info.teamName(team)));
        }
        Pictures.cover(Folder.of(game)).ifPresent(picture -> json.put("cover", picture));
        Map<String, String> defaults =
                Settings.of(game, info.minPlayers(), Map.of()).options();
        ArrayNode options = json.putArray("options");
        for (Option<?> option : info.options()) {
            describe(
                    game,
                    option,
                    words,
                    options.addObject().put("key", option.key()).put("default", defaults.get(option.key())));
        }
    }

    private static void describe(Game game, Option<?> option, Words words, ObjectNode json) {
        String key = "option." + option.key();
        json.put("about", words.pattern(key).orElse("")).put("secret", option.isSecret());
        if (option.values() instanceof Option.Range range) {
            json.put("kind", "range").put("min", range.min()).put("max", range.max());
        } else {
            json.put("kind", option.values() instanceof Option.Choice ? "choice" : "text");
        }
        for (String value : wordsOf(game, option)) {
            json.withArrayProperty("choices")
                    .addObject()
                    .put("value", value)
                    .put("about", words.pattern(key + "." + value).orElse(""));
        }
    }

    /** A choice's words. For text, those that the game describes as {@code option.KEY.WORD}. */
    public static List<String> wordsOf(Game game, Option<?> option) {
        if (option.values() instanceof Option.Choice choice) {
            return choice.words();
        }
        String prefix = "option." + option.key() + ".";
        return Folder.of(game).patterns(Locale.ENGLISH).keySet().stream()
                .filter(key -> key.startsWith(prefix))
                .map(key -> key.substring(prefix.length()))
                .sorted()
                .toList();
    }
}
