package org.parlour.distribution.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.support.ui.Select;
import org.parlour.distribution.Client;
import org.parlour.distribution.Soak;
import tools.jackson.databind.JsonNode;

/** In Chinese, no page has an English word but the players' names and Parlour's own. */
class ChineseIT extends BrowserFixture {
    private static final Pattern ENGLISH = Pattern.compile("[A-Za-z]{2,}");

    private static final String WORDS = """
        const page = document.body.cloneNode(true);
        page.querySelectorAll("noscript, .language, .brand, .edge").forEach((each) => each.remove());
        const named = ["aria-label", "title", "alt", "placeholder", "data-about"];
        const attributes = [...page.querySelectorAll("*")].flatMap((each) => named.map((name) => each.getAttribute(name)));
        return [page.textContent, ...attributes].join(" ");""";

    @Test
    void aWholeGameOfGoose() {
        aWholeGame("goose", 2);
    }

    private void aWholeGame(String game, int players) {
        setUp(game);
        new Select(browser.find(".language")).selectByValue("zh");
        browser.find("html[lang=zh] .rules");
        assertChinese();

        Client api = server.client();
        String seats = IntStream.range(0, players)
                .mapToObj(seat -> "{\"name\": \"" + "甲乙丙丁戊".charAt(seat) + "\"}")
                .collect(Collectors.joining(","));
        JsonNode created = api.post("/api/matches", null, "{\"game\": \"%s\", \"seats\": [%s]}".formatted(game, seats))
                .ok();
        String id = created.path("id").asString();
        String path = "/api/matches/" + id;
        List<String> tokens = created.findValuesAsString("token");
        SplittableRandom random = new SplittableRandom(1);
        Set<String> seen = new HashSet<>();
        for (JsonNode match = api.get(path, null).ok(); match.path("outcome").isNull(); ) {
            String token = tokens.get("甲乙丙丁戊".indexOf(match.at("/acting/0").asString()));
            match = api.get(path, token).ok();
            JsonNode move =
                    match.path("legal").get(random.nextInt(match.path("legal").size()));
            // The page is looked at once for each kind of move.
            if (seen.add(move.asString().replaceFirst("[ A-Z].*", ""))) {
                browser.driver.executeScript("localStorage.removeItem('parlour.match.' + arguments[0])", id);
                browser.open(server.address() + "/#/seat/" + id + "/" + token);
                browser.find(".dock.due");
                assertChinese();
            }
            match = api.post(
                            path + "/moves",
                            token,
                            "{\"decision\": %s, \"move\": %s}".formatted(match.path("decision"), move))
                    .ok();
        }
        browser.find("dialog.outcome");
        assertChinese();
    }

    @Soak
    void aWholeGameOfSnakes() {
        aWholeGame("snakes", 2);
    }

    @Soak
    void aWholeGameOfBlocks() {
        aWholeGame("blocks", 1);
    }

    @Soak
    void aWholeGameOfAcquire() {
        aWholeGame("acquire", 3);
    }

    @Soak
    void aWholeGameOfCards() {
        aWholeGame("cards", 5);
    }

    @Test
    void botsAreNamedInChinese() {
        String request = "{\"game\": \"goose\", \"seats\": [{\"bot\": \"random\"}, {}]}";
        String id = server.client()
                .post("/api/matches?lang=zh", null, request)
                .ok()
                .path("id")
                .asString();

        assertThat(server.client()
                        .get("/api/matches/" + id, null)
                        .ok()
                        .at("/players/0")
                        .asString())
                .isEqualTo("机器人 1");
    }

    private void assertChinese() {
        String words = (String) browser.driver.executeScript(WORDS);
        assertThat(words).containsPattern("\\p{IsHan}");
        assertThat(ENGLISH.matcher(words).results().map(MatchResult::group).distinct())
                .isEmpty();
    }
}
