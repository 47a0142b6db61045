package org.parlour.distribution.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.WindowType;
import org.parlour.distribution.Soak;

/** Playing with others, and keeping one's seat. */
class TogetherIT extends BrowserFixture {
    @Test
    void twoBrowsersPlayOneMatchEachInItsOwnLanguage() {
        MatchPage ann = setUp("goose").players("Ann").click("Invite a friend").start();
        List<String> links = browser.all(".link input").stream()
                .map(link -> link.getDomProperty("value"))
                .toList();
        browser.await("the QR code", () -> !"0".equals(browser.find(".qr").getDomProperty("naturalWidth")));
        browser.assertAccessibleEverywhere();

        try (Browser other = new Browser("zh-CN", folder)) {
            other.asDarkPhone();
            other.open(links.get(0));
            other.find("[name=guest]").sendKeys("ann");
            other.click("入座");
            other.awaitText(".refused", "ann：玩家已存在");
            other.find("[name=guest]").clear();
            other.find("[name=guest]").sendKeys("小明");
            other.click("入座");
            MatchPage ming = new MatchPage(other);
            ming.awaitStep(0);
            assertThat(ming.buttons()).isEmpty();

            ann.press("Roll Dice");
            assertThat(ann.buttons()).isEmpty();
            ming.awaitStep(1);
            ming.press("掷骰子");
            ann.awaitStep(2);

            assertThat(ann.log()).hasSize(2).last().asString().startsWith("小明 rolls");
            assertThat(ming.log()).hasSize(2).first().asString().startsWith("Ann 掷出");
            assertThat(other.find("html").getDomAttribute("lang")).isEqualTo("zh");
            other.assertAccessible();

            other.click("离开");
            other.click("让机器人接替 小明");
            other.awaitText(".return p", "机器人正在替 小明 玩。");
            ann.press("Roll Dice");
            ann.awaitStep(4);
            assertThat(other.faults()).isEmpty();
        }

        browser.open(links.get(1));
        browser.awaitText(".hint", "You are watching");
        assertThat(ann.buttons()).isEmpty();
    }

    @Test
    void aSharedScreenShowsNoSecretBetweenPlayers() {
        SetupPage form = setUp("acquire").players("Ann", "Bob");
        assertThat(browser.find("[name=parlour-auto]").isSelected()).isFalse();
        MatchPage match = form.start();
        String first = browser.find(".hand-over h2").getText();
        assertThat(browser.all(".card")).isEmpty();
        browser.assertAccessibleEverywhere();

        match.takeScreen();
        List<String> rack = browser.texts(".card .label");
        match.playAcquireTurn();

        assertThat(browser.find(".hand-over h2").getText())
                .startsWith("Pass the screen to ")
                .isNotEqualTo(first);
        assertHidden(rack.subList(1, 6));
        match.takeScreen();
        assertThat(browser.all(".card")).hasSize(6);
        assertHidden(rack.subList(1, 6));
        browser.driver.navigate().refresh();
        browser.find(".hand-over");
        assertThat(browser.all(".card")).isEmpty();
    }

    /** Nowhere in the page: not in its text, a label or a tooltip. */
    private void assertHidden(List<String> tiles) {
        String words = ((String) browser.driver.executeScript("return document.body.outerHTML"))
                // The names of the board's cells, and the curves of drawings.
                .replaceAll("closest to 1A|aria-label=\"\\d+[A-I], (loose|[A-Z],)| d=\"[^\"]*\"", "");
        tiles.forEach(tile -> assertThat(words).doesNotContainPattern("\\b" + tile + "\\b"));
    }

    @Test
    void reloadingAndRestartingKeepTheSeat() {
        MatchPage match = setUp("goose").players("Ann").start();
        match.press("Roll Dice");
        browser.driver.navigate().refresh();
        match.press("Roll Dice");

        server.whileDown(() -> {
            browser.click("Roll Dice");
            browser.find(".offline");
        });
        match.awaitStep(3);
        assertThat(browser.has(".offline")).isFalse();

        browser.click("Parlour");
        browser.awaitText(".mine b", "Your turn");
        assertThat(browser.find(".mine a").getText()).contains("Game of the Goose", "Ann", "Your turn");
        browser.find(".mine a").click();
        match.press("Roll Dice");
        assertThat(match.log()).hasSize(4);
    }

    @Test
    void aMoveWhoseAnswerIsLostIsPlayedOnce() {
        MatchPage match = setUp("goose").players("Ann").start();
        browser.driver.executeScript("""
                const realFetch = fetch;
                window.moves = 0;
                window.fetch = async (url, request) => {
                  const response = await realFetch(url, request);
                  if (request.method === "POST" && window.moves++ === 0) throw new TypeError("lost");
                  return response;
                };""");

        match.press("Roll Dice");

        assertThat(browser.driver.executeScript("return window.moves")).isEqualTo(2L);
        assertThat(match.step()).isEqualTo(1);
    }

    @Soak
    void eightTabsAllWork() {
        MatchPage match = setUp("goose").players("Ann").start();
        String first = browser.driver.getWindowHandle();
        String address = browser.driver.getCurrentUrl();
        try {
            for (int tab = 2; tab <= 8; tab++) {
                browser.driver.switchTo().newWindow(WindowType.TAB).get(address);
                match.awaitStep(0);
            }
            match.press("Roll Dice");
            for (String tab : browser.driver.getWindowHandles()) {
                browser.driver.switchTo().window(tab);
                match.awaitStep(1);
            }
        } finally {
            for (String tab : browser.driver.getWindowHandles()) {
                if (!tab.equals(first)) {
                    browser.driver.switchTo().window(tab).close();
                }
            }
            browser.driver.switchTo().window(first);
        }
        match.press("Roll Dice");
        assertThat(match.log()).hasSize(2);
    }

    @Test
    void theCountdownEndsInTheDefaultMove() {
        MatchPage match = setUp("goose").players("Ann").timer("5 seconds").start();
        browser.find("[role=timer].urgent");

        browser.awaitText(".log li", "Ann runs out of time");

        assertThat(match.log()).anyMatch(line -> line.startsWith("Ann rolls"));
    }
}
