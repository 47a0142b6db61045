package org.parlour.distribution.browser;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class ReviewPageIT extends BrowserFixture {
    @Test
    void aFinishedMatchIsReviewedAndTriedAgainFromAStep() {
        ApiMatch match = ApiMatch.of(server, "goose", "").play("roll", "roll");
        match.post("Bob", "resign", "{}");
        match.openIn(browser, "Ann");

        browser.open(server.address() + "/#/replay/" + match.get().path("id").asString() + "/0/review");
        browser.awaitText("dialog .aside", "The bots find no clear mistake.");
        assertThat(browser.run("return document.querySelector('.chances polyline').points.length + ''"))
                .isEqualTo("4");
        browser.assertAccessible();

        browser.press(Keys.ESCAPE);
        browser.click("Try from here");
        new MatchPage(browser).press("Roll Dice");
    }
}
