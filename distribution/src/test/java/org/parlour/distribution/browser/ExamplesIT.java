package org.parlour.distribution.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.parlour.distribution.Soak;

/** The examples with maps and components, played on a phone's screen. */
class ExamplesIT extends BrowserFixture {
    @BeforeAll
    void dropThemIn() throws IOException {
        server.installExamples();
    }

    @BeforeEach
    void beOnAPhone() {
        browser.asDarkPhone();
    }

    @Test
    void chessByDraggingAndClickingWithTheBoardTurnedForBlack() {
        MatchPage match = setUp("chess")
                .players("Ann", "Bob")
                .option("fen", "7k/P7/6K1/7p/8/8/8/8 b")
                .byHand()
                .start();
        assertThat(browser.texts(".edge.columns span")).startsWith("h", "g");
        browser.assertAccessible();

        browser.clickOn(".piece:has([src$='black-p.svg']) .pick");
        assertThat(match.step()).as("a pawn with one move waits for its square").isZero();
        match.press("h5h4, h4");
        new Actions(browser.driver)
                .dragAndDrop(
                        browser.find(".piece:has([src$='white-p.svg']) .pick"),
                        browser.find(".spot[style*='--x: 0; --y: 0']"))
                .perform();
        assertThat(match.buttons()).hasSize(4);
        browser.click("Rook on a8");

        browser.awaitText(".reason", "Checkmate");
        assertThat(match.log()).endsWith("Ann: 2. a8=R#");
    }

    @Test
    void aFaceDownPileShowsTheGamesOwnBack() {
        setUp("guilds").players("Ann").click("Add a bot").start();

        assertThat(browser.find(".card.pile > .face").getCssValue("background-image"))
                .endsWith("/api/games/guilds/pictures/back.svg\")")
                .doesNotContain("/css/");
    }

    @Soak
    void guildsByAFingerWithNoScrolling() {
        MatchPage match = setUp("guilds")
                .players("Ann")
                .click("Add a bot")
                .option("rounds", "5")
                .start();
        browser.resize(390, 844);
        browser.assertAccessible();
        Pointer finger = Pointer.finger(browser);

        match.playOut(() -> {
            if (match.canPick(".card")) {
                List<WebElement> cards = browser.all(".card.lit");
                int step = match.step();
                finger.tap(browser.placeOf(cards.get(cards.size() - 1)));
                browser.find(".card.chosen");
                assertThat(match.step()).as("a tap only chooses").isEqualTo(step);
            }
            while (browser.has(".move:disabled")) {
                match.pick(".card");
            }
            finger.tap(browser.placeOf(browser.find(".move")));
        });

        assertThat(browser.texts(".reason")).containsExactly("The last round is over");
        assertThat(match.log()).anyMatch(line -> line.startsWith("Ann buys"));
    }

    @Soak
    void hexWithASwapAndZoom() {
        MatchPage match = setUp("hex").players("Ann", "Bob").option("size", "3").start();
        browser.assertAccessible();
        int width = browser.find(".world").getRect().width;
        browser.click("Zoom in");
        assertThat(browser.find(".world").getRect().width).isGreaterThan(width * 5 / 4);
        browser.find("parlour-zoom").sendKeys("0");
        assertThat(browser.find(".world").getRect().width).isEqualTo(width);

        List.of("B2", "Swap", "A1", "A2", "B1", "C2").forEach(match::press);

        browser.awaitText("dialog h2", "Bob Wins!!");
    }

    @Test
    void hamletsByTryingTilesAndSettlers() {
        MatchPage match = setUp("hamlets").players("Ann", "Bob").start();
        for (int turn = 0; turn < 4; turn++) {
            match.move(() -> layATile(match));
        }

        assertThat(browser.all(".area.filled")).hasSize(5);
        assertThat(browser.has(".piece.pawn")).isTrue();
    }

    @Soak
    void hamletsToItsEnd() {
        MatchPage match = setUp("hamlets").players("Ann", "Bob").start();
        match.playOut(() -> layATile(match));

        assertThat(browser.all(".area.filled")).hasSize(37);
        assertThat(browser.has(".piece.pawn")).isTrue();
    }

    private void layATile(MatchPage match) {
        match.pick(".area");
        browser.find(".area.chosen");
        if (match.step() == 0) {
            browser.assertAccessible();
        }
        if (match.canPick(".offered")) {
            match.pick(".offered");
            browser.find(".area.chosen .piece:not(.offered)");
        }
        browser.click("Confirm");
    }

    @Soak
    void skerriesWithATradeAndADiscard() {
        MatchPage match =
                setUp("skerries").players("Ann", "Bob").option("rounds", "3").start();
        match.takeScreen();
        match.press("Take 1 wool");
        browser.assertAccessible();
        match.move(() -> match.pick(".route"));
        browser.click("Offer a trade …");
        List.of("wool", "wool").forEach(good -> browser.click("One more: " + good));
        browser.clickOn(".compound fieldset + fieldset [aria-label='One more: fish']");
        browser.assertAccessible();
        match.press("Offer a trade");
        match.takeScreen();
        match.press("Accept");

        match.playOut(() -> {
            while (browser.has(".move:disabled")) {
                browser.clickOn(".card.lit > .pick");
            }
            browser.clickOn(".move:last-of-type");
        });

        assertThat(match.log())
                .contains("Ann offers 2 wool for 1 fish", "Ann makes the trade")
                .anyMatch(line -> line.startsWith("Bob discards"));
        assertThat(browser.all(".route.owned")).hasSize(1);
    }
}
