package org.parlour.distribution.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Every choice can be reached by keys, and the focus is never dropped. */
class KeyboardIT extends BrowserFixture {
    private static final String CHOICES = ".pick, .move:enabled";

    @BeforeAll
    void dropInTheExamples() throws IOException {
        server.installExamples();
    }

    @EveryGame
    void theArrowsReachEveryChoiceAndTheFocusOutlivesEveryMove(String game) {
        ApiMatch match = ApiMatch.of(server, game, game.equals("hex") ? "'options': {'size': 5}," : "");
        String player = match.acting();
        MatchPage page = match.openIn(browser, player);
        browser.all(".dock .text input").forEach(field -> field.sendKeys("Word"));
        browser.run("document.querySelector(arguments[0]).focus()", CHOICES);

        while (match.step() < 3) {
            int step = match.step();
            if (match.acting().equals(player)) {
                assertEveryChoiceIsReached();
                // The last that was reached is the last on the page.
                browser.press(Keys.ENTER);
                if (match.step() == step && browser.has(".chosen")) {
                    browser.run("document.querySelector('.lit > .pick, .move').focus()");
                    browser.press(Keys.ENTER);
                }
                browser.find(".match[aria-busy=false]");
            }
            if (match.step() == step) {
                match.playAnyMove();
            }
            page.awaitStep(match.step());
            assertThat(browser.focus().getTagName()).isNotEqualTo("body");
        }
    }

    @Test
    void upAndDownGoToTheNextRowOfHexagonsAndAHoleStopsNothing() {
        ApiMatch.of(server, "hex", "")
                .play("H2", "E2", "C4", "G2", "B4", "A2", "F2", "B2")
                .openIn(browser, "Ann");
        browser.find("[aria-label=F6]").sendKeys(Keys.UP);
        String above = browser.focus().getAccessibleName();

        browser.press(Keys.DOWN);

        assertThat(above).matches("[EFG][57]");
        assertThat(browser.focus().getAccessibleName()).isEqualTo("F6");
        assertEveryChoiceIsReached();
    }

    @Test
    void escapeClosesAHalfMadeTrade() {
        ApiMatch match = ApiMatch.of(server, "skerries", "").playAnyMove();
        match.openIn(browser, match.acting());
        browser.find(".move").sendKeys(Keys.ENTER);
        browser.find(".more[aria-disabled=false]").sendKeys(Keys.ENTER, Keys.ENTER, Keys.ENTER, Keys.ENTER);
        assertThat(browser.focus().getDomAttribute("aria-disabled"))
                .as("the focus stays at the limit")
                .isEqualTo("true");

        browser.press(Keys.ESCAPE);

        assertThat(browser.has(".compound")).isFalse();
        assertThat(browser.focus().getTagName()).isEqualTo("button");
    }

    @Test
    void theHomePageLeavesTheFocusOnItsHeading() {
        browser.open(server.address());
        browser.find(".gallery");
        browser.press(Keys.ESCAPE);
        browser.run("addEventListener('parlour-drawn', () => (window.redrawn = true))");
        browser.await("a refresh", () -> browser.run("return window.redrawn") != null);

        assertThat(browser.focus().getTagName()).isEqualTo("h1");
    }

    private void assertEveryChoiceIsReached() {
        int count = browser.all(CHOICES).size();
        browser.run("""
                window.reached = new Set([document.activeElement]);
                window.note ??= addEventListener("focusin", ({ target }) => reached.add(target)) ?? true;""");

        browser.press(Keys.LEFT.toString().repeat(count) + Keys.RIGHT.toString().repeat(count));

        assertThat(browser.run(
                        "return [...document.querySelectorAll(arguments[0])].filter((each) => !reached.has(each)).map((each) => each.outerHTML)",
                        CHOICES))
                .isEqualTo(List.of());
    }
}
