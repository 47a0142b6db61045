package org.parlour.distribution.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The gallery, the form, records, the keyboard and motion. */
class PagesIT extends BrowserFixture {
    private static final String ROLL = "{\"player\": \"Pippo\", \"move\": \"roll\", \"chance\": [\"%d\", \"%d\"]}";

    @Test
    void theGalleryLeadsToEachGamesRules() {
        browser.open(server.address());
        browser.awaitText(".gallery h3", "Game of the Goose");
        assertThat(browser.all(".gallery img")).hasSize(5);
        browser.assertAccessibleEverywhere();

        setUp("goose").players("Pippo").click("Add a bot").click("More options");
        assertThat(browser.find(".rules").getText()).contains("63").doesNotContain("#", "`");
        browser.assertAccessibleEverywhere();
    }

    @Test
    void theCheckOfAccessibilityCanFail() {
        browser.open(server.address());
        browser.driver.executeScript("arguments[0].removeAttribute('alt')", browser.find(".gallery img"));

        assertThatThrownBy(browser::assertAccessible).hasMessageContaining("alt attribute");
    }

    @Test
    void addingPlayersGivesTheTwoAnswers() {
        SetupPage form = setUp("goose").players("Pippo");
        browser.awaitText(".answer", "Player list: Pippo");
        form.players("Pluto");
        browser.awaitText(".answer", "Player list: Pippo, Pluto");

        form.offer("Pippo");

        browser.awaitText(".answer", "Pippo: already existing player");
        assertThat(browser.texts(".roster strong")).containsExactly("Pippo", "Pluto");
    }

    @Test
    void aBadOptionIsExplainedAndLosesNothing() {
        SetupPage form = setUp("goose").players("Pippo").option("start", "99").click("Start");
        browser.awaitText(
                ".refused", "The option “The first square, from 0 to 62” takes squares from 0 to 62, not \"99\"");

        assertThat(browser.focus().getDomAttribute("name")).isEqualTo("start");
        form.option("start", "9").start();

        assertThat(browser.texts(".panel .facts")).containsExactly("Square 9");
    }

    @Test
    void namesStayText() {
        String name = "<b>Ann</b> & \"Co\"";
        MatchPage match = setUp("goose").players(name).start();

        match.press("Roll Dice");

        assertThat(browser.texts(".who strong")).containsExactly(name);
        assertThat(match.log().get(0)).startsWith(name + " rolls");
    }

    @Test
    void olderMatchesDoNotBuryTheGames() throws IOException {
        browser.open(server.address());
        for (int count = 0; count < 7; count++) {
            browser.find("[type=file]").sendKeys(record("0").toString());
            new MatchPage(browser).awaitStep(0);
            browser.click("Parlour");
        }

        browser.open(server.address());
        browser.find(".mine li");
        assertThat(browser.all(".mine li")).hasSize(6);
        browser.click("Older matches");

        browser.await("the seventh", () -> browser.all(".mine li").size() == 7);
        assertThat(browser.texts("button")).doesNotContain("Older matches");
    }

    @Test
    void anUnknownMatchSaysSo() {
        browser.open(server.address() + "/#/match/nothing");

        browser.awaitText("h1", "That did not work");
        browser.click("All games");
        browser.find(".gallery");
    }

    @Test
    void aFinishedMatchIsReplayedDownloadedAndPlayedAgain() throws IOException {
        MatchPage match = open(record("53", ROLL.formatted(1, 2), ROLL.formatted(3, 4)));
        browser.awaitText("dialog h2", "Pippo Wins!!");

        browser.click("Replay");
        browser.awaitText(".hint", "Step 0 of 2");
        match.press("Next step");
        assertThat(match.log()).containsExactly("Pippo rolls 1, 2. Pippo moves from 53 to 56");
        browser.assertAccessibleEverywhere();
        match.press("Previous step");
        assertThat(match.log()).isEmpty();
        browser.click("Play");
        browser.awaitText(".prompt", "Pippo Wins!!");

        open(browser.download("Download"));
        browser.click("Play again");
        match.awaitStep(0);
        assertThat(browser.texts(".panel .facts")).containsExactly("Square 53");
    }

    @Test
    void anUnfinishedRecordGoesOnWithItsWholeLog() throws IOException {
        MatchPage match = open(record(
                "0",
                IntStream.range(0, 50).mapToObj(step -> ROLL.formatted(6, 6)).toArray(String[]::new)));

        match.press("Roll Dice");

        assertThat(match.log()).hasSize(51).startsWith("Pippo rolls 6, 6. Pippo moves from Start to 12");
    }

    @Test
    void aBadRecordIsRefusedWithItsStep() throws IOException {
        open(record("0", ROLL.formatted(1, 7)));

        assertThat(browser.find(".toasts p").getText()).contains("Step 1", "\"7\"");
    }

    @Test
    void theKeyboardAloneIsEnough() {
        browser.open(server.address());
        browser.find(".gallery");
        tabTo("Blocks");
        browser.press(Keys.ENTER);
        browser.find(".new-match");
        tabTo("Name");
        browser.press("Ann", Keys.ENTER);
        browser.awaitText(".roster strong", "Ann");
        tabTo("Start");
        browser.press(Keys.ENTER);
        MatchPage match = new MatchPage(browser);
        match.awaitStep(0);

        tabTo("A1");
        browser.press(Keys.RIGHT, Keys.RIGHT, Keys.UP);
        match.move(() -> browser.press(Keys.ENTER));
        assertThat(browser.texts("[aria-live] p")).contains("Ann touches C2. The block falls to C1");

        // The focus moves on by itself from each square that is filled.
        assertThat(match.playOut(() -> browser.press(Keys.SPACE))).endsWith(" points");
    }

    private void tabTo(String name) {
        browser.await("the focus on " + name, () -> {
            browser.press(Keys.TAB);
            return browser.focus().getAccessibleName().startsWith(name);
        });
    }

    @Test
    void aBlockFallsFromWhereItWasTouchedUnlessMotionIsReduced() {
        MatchPage match = setUp("blocks").players("Ann").start();
        browser.driver.executeScript("""
                const animate = Element.prototype.animate;
                window.falls = [];
                Element.prototype.animate = function (frames, timing) {
                  falls.push(frames[0].translate, frames.at(-1).translate);
                  return animate.call(this, frames, timing);
                };""");
        match.press("A5");
        assertThat(browser.driver.executeScript("return falls")).isEqualTo(List.of());

        browser.withMotion();
        match.press("B4");

        assertThat(browser.driver.executeScript("return falls")).isEqualTo(List.of("0% -300%", "0% 0%"));
    }

    private Path record(String start, String... steps) throws IOException {
        return Files.writeString(
                Files.createTempFile(folder, "goose", ".json"), """
                {"format": 1, "game": "goose", "players": ["Pippo"], "options": {"start": "%s"}, "steps": [%s]}
                """.formatted(start, String.join(", ", steps)));
    }

    private MatchPage open(Path record) {
        return MatchPage.open(record, server, browser);
    }
}
