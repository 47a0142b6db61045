package org.parlour.distribution.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.parlour.distribution.Soak;

/** The main journeys, in Firefox and in WebKit. The fixture's Chromium is the friend. */
class OtherEnginesIT extends BrowserFixture {
    @Soak
    void firefox() throws IOException {
        journeys(OtherEngine.FIREFOX);
    }

    @Soak
    void webKit() throws IOException {
        journeys(OtherEngine.WEBKIT);
    }

    private void journeys(OtherEngine engine) throws IOException {
        clickingALabel(browser);
        try (Browser other = engine.start()) {
            clickingALabel(other);
            withAFriend(other);
            atASharedScreen(other);
            toTheEndAndInReplay(other);
        }
    }

    /** Each engine passes a label's click on to its box in its own way, and none may look like a double click. */
    private void clickingALabel(Browser visitor) {
        SetupPage.of("goose", server, visitor);
        visitor.pause(500);
        visitor.settleFor("400ms");

        visitor.find(".check span").click();

        assertThat(visitor.find("[name=parlour-auto]").isSelected()).isFalse();
    }

    private void withAFriend(Browser host) {
        MatchPage ann =
                SetupPage.of("goose", server, host).players("Ann").invite(1).start();
        browser.open(host.find(".link input").getDomProperty("value"));
        browser.find("[name=guest]").sendKeys("Bob\n");
        ann.press("Roll Dice");
        new MatchPage(browser).awaitStep(1);
        browser.click("Roll Dice");
        browser.find("[name=said]").sendKeys("hello\n");
        host.awaitText(".said li", "Bob hello");

        server.whileDown(() -> host.click("Roll Dice"));
        host.driver.navigate().refresh();
        host.find(".match");
        assertThat(ann.log()).hasSizeBetween(2, 3);
        host.assertAccessible();
    }

    private void atASharedScreen(Browser screen) {
        MatchPage match =
                SetupPage.of("acquire", server, screen).players("Ann", "Bob").start();
        match.takeScreen();
        assertThat(screen.find(".spot").getRect().width).isGreaterThan(10);
        match.playAcquireTurn();
        screen.find(".hand-over");
        assertThat(screen.all(".card")).isEmpty();
    }

    private void toTheEndAndInReplay(Browser player) {
        MatchPage match = SetupPage.of("goose", server, player)
                .players("Ann")
                .option("start", "58")
                .start();
        match.race();
        player.click("Replay");
        player.find(".transport");
        match.press("Next step");
        assertThat(match.log()).hasSize(1);
    }
}
