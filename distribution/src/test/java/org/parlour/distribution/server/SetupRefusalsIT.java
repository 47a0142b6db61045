package org.parlour.distribution.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.distribution.Parlour.parlour;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.parlour.distribution.Parlour;
import org.parlour.distribution.Response;
import org.parlour.distribution.Server;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Every bundled game and example is set up badly, and each refusal must be in the words of the form. */
class SetupRefusalsIT {
    private static Server server;

    @BeforeAll
    static void serve(@TempDir Path folder) throws IOException {
        Path plugins = Files.createDirectory(folder.resolve("plugins"));
        try (Stream<Path> examples = Files.list(Parlour.ROOT.resolve("examples"))) {
            for (Path example : examples.toList()) {
                Path jar = example.resolve("target/" + example.getFileName() + ".jar");
                if (Files.exists(jar)) {
                    Files.copy(jar, plugins.resolve(jar.getFileName()));
                }
            }
        }
        Parlour command = parlour("serve", "--port", 0, "--no-rate-limit", "--plugins", plugins)
                .in(folder);
        server = Server.launch(command, folder.resolve("log")).ready();
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "zh"})
    void noRefusalNamesAKeyAndEachSaysWhichOptionIsAtFault(String language) {
        JsonNode games = server.get("/api/games?lang=" + language, null).ok();
        assertThat(games.findValuesAsString("id")).contains("cards", "chess");
        for (JsonNode game : games) {
            String id = game.path("id").asString();
            int players = game.path("minPlayers").asInt();
            Set<String> blamed = new HashSet<>();
            for (Map<String, String> options : setups(game)) {
                Response answer = create(id, players, options, language);
                if (answer.status() != 201) {
                    assertThat(answer.status()).as(answer.body()).isEqualTo(422);
                    String sentence = answer.json().path("error").asString();
                    // What was typed may be quoted.
                    for (String typed : options.values()) {
                        sentence = sentence.replace('"' + typed + '"', "").replace("“" + typed + "”", "");
                    }
                    assertNamesNoKey(game, sentence, language);
                    blamed.add(answer.json().path("option").asString(answer.body()));
                }
            }
            assertThat(blamed).as(id).containsExactlyInAnyOrderElementsOf(game.findValuesAsString("key"));
            create(id, 33, Map.of(), language).isRefusal(422, game.path("name").asString());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        en | cards  | roles      | king,spy,spy,spy,spy | roles   | The option “Who has which role” needs at least one rebel
        zh | cards  | characters | liu-bei,liu-bei,cao-cao,lu-meng,sun-quan | characters | 选项 “武将” 中 刘备 出现了两次
        en | snakes | squares    | 50                   | board   | This board has 100 squares. For 50, choose “No snakes or ladders” or give your own jumps
        zh | snakes | squares    | 50                   | board   | 这张棋盘有 100 格。要用 50 格，请选 “没有蛇和梯子” 或自定义 “用自己的梯子和蛇代替棋盘上的，如 4-14,16-6”
        """)
    void aGamesOwnSentenceGetsTheLabels(
            String language, String game, String key, String value, String option, String sentence) {
        JsonNode refusal = create(game, 5, Map.of(key, value), language).json();

        assertThat(refusal.path("error").asString()).isEqualTo(sentence);
        assertThat(refusal.path("option").asString()).isEqualTo(option);
    }

    /** Many keys are English words too, but in Chinese any of them shows. */
    private static void assertNamesNoKey(JsonNode game, String sentence, String language) {
        assertThat(sentence).doesNotContain("parlour.");
        for (String word : Stream.concat(
                        game.findValuesAsString("key").stream(), game.findValuesAsString("value").stream())
                .toList()) {
            assertThat(sentence).doesNotContainPattern("option " + word + "\\b|" + word + "=");
            if (language.equals("zh") || word.contains("-")) {
                assertThat(sentence).doesNotContainPattern("(?<![\\w-])" + word + "(?![\\w-])");
            }
        }
    }

    /** Each option's values alone, and with each value of every choice. */
    private static List<Map<String, String>> setups(JsonNode game) {
        List<Map<String, String>> setups = new ArrayList<>();
        for (JsonNode option : game.path("options")) {
            String key = option.path("key").asString();
            for (String value : values(option)) {
                setups.add(Map.of(key, value));
                game.path("options")
                        .valueStream()
                        .filter(other -> other.path("kind").asString().equals("choice") && !other.equals(option))
                        .forEach(choice -> choice.findValuesAsString("value")
                                .forEach(word -> setups.add(
                                        Map.of(key, value, choice.path("key").asString(), word))));
            }
        }
        return setups;
    }

    private static List<String> values(JsonNode option) {
        List<String> values =
                new ArrayList<>(List.of("?", "\u0007", "9".repeat(9000), "6", "999", "1,2,3,4,5,6,7,8,9", "4-4"));
        if (option.has("min")) {
            values.addAll(
                    List.of(option.path("min").asString(), option.path("max").asString()));
        }
        for (String word : option.findValuesAsString("value")) {
            values.addAll(List.of(word, String.join(",", Collections.nCopies(5, word))));
        }
        return values;
    }

    private static Response create(String game, int players, Map<String, String> options, String language) {
        Map<String, Object> request =
                Map.of("game", game, "options", options, "seats", Collections.nCopies(players, Map.of()));
        return server.post(
                "/api/matches?lang=" + language, null, JsonMapper.shared().writeValueAsString(request));
    }
}
