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

    @Test
    void aReviewThatIsLeftWhileItLoadsOpensNothingOnTheNextPage() {
        ApiMatch match = ApiMatch.of(server, "goose", "").play("roll");
        match.post("Bob", "resign", "{}");
        browser.open(server.address());
        browser.find(".gallery");
        browser.run("""
                const realFetch = fetch;
                window.fetch = async (url, request) => {
                  const answer = await realFetch(url, request);
                  if (url.includes("/steps/")) await new Promise((resolve) => (window.release = resolve));
                  return answer;
                };
                location.hash = `#/replay/${arguments[0]}/0/review`;""", match.get().path("id").asString());
        browser.await("the request", () -> browser.run("return window.release && true") != null);

        browser.run("location.hash = '#/'");
        browser.pause(200);
        browser.find(".gallery");
        Object title = browser.run("release(); return document.title");
        browser.pause(500);

        assertThat(browser.has("dialog")).isFalse();
        assertThat(browser.run("return document.title")).isEqualTo(title);
    }
}
