package org.parlour.distribution.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.support.ui.Select;
import org.parlour.distribution.Soak;
import tools.jackson.databind.JsonNode;

/** A match that outlasts a visit, and a device. */
class OverDaysIT extends BrowserFixture {
    @Soak
    void aPinIsAskedForOnceAndOpensALaterSeatOnADeviceThatHasNothing() {
        SetupPage first = setUp("goose").players("Ann");
        browser.find("[name=parlour-pin]").sendKeys("123");
        browser.click("Start");
        browser.awaitText(".new-match form .refused", "A pin needs at least 6 characters");
        browser.find("[name=parlour-pin]").sendKeys("456");
        first.start();
        SetupPage second = setUp("snakes").players("ann").invite(1).choose("parlour-days", "3 days");
        assertThat(browser.has("[name=parlour-pin]")).isFalse();
        MatchPage match = second.start();
        String invitation = browser.find(".link input").getDomProperty("value");
        match.seatGuest(server.client(), "Bob");

        browser.forget(server);
        browser.asDarkPhone();
        browser.open(invitation);
        browser.awaitText("dialog h2", "Every seat is taken");
        browser.clickOn("dialog .buttons button:not(.primary)");
        browser.find("dialog [name=parlour-pin]").sendKeys("654321\n");
        browser.awaitText("dialog .refused", "That is not the pin of this seat");
        browser.assertAccessible();
        browser.find("dialog [name=parlour-pin]").clear();
        browser.find("dialog [name=parlour-pin]").sendKeys("123456\n");

        match.press("Roll Dice");
        JsonNode seen = server.client().get(match.path() + "?since=-1", null).ok();
        assertThat(seen.path("timer").asInt()).isEqualTo(3 * 86_400);
        assertThat(seen.path("events").toString()).contains("ann's seat was opened on a new device");
    }

    @Soak
    void aPinThatIsSetLaterIsForAllMyMatchesAndALinkToWatchOffersIt() {
        ApiMatch other = ApiMatch.of(server, "goose", "");
        other.openIn(browser, "Bob");
        ApiMatch.of(server, "snakes", "").openIn(browser, "Bob");
        browser.click("Table");
        browser.click("Set a pin");
        browser.find("dialog [name=parlour-pin]").sendKeys("open sesame\n");
        browser.awaitText(".toasts p", "The pin is set, for all your matches here.");

        browser.forget(server);
        browser.open(server.address() + "/#/watch/" + other.get().path("id").asString());
        browser.click("I am one of the players");
        new Select(browser.find("dialog [name=player]")).selectByVisibleText("Bob");
        browser.find("dialog [name=parlour-pin]").sendKeys("open sesame\n");

        browser.click("Table");
        browser.click("Resign");
    }

    @Test
    void oneLinkMovesAllMyMatchesAndLeavesTheAddressBar() {
        ApiMatch.of(server, "goose", "").openIn(browser, "Ann");
        ApiMatch.of(server, "snakes", "").openIn(browser, "Ann", "Bob");
        browser.open(server.address());
        browser.click("Move my matches");
        String link = browser.find("dialog input[readonly]").getDomProperty("value");
        browser.assertAccessible();

        browser.forget(server);
        browser.open(server.address());
        browser.click("Move my matches");
        browser.find("dialog [name=link]").sendKeys(" <" + link + ">\n");

        browser.await("both matches", () -> browser.texts(".mine .due").equals(List.of("Your turn", "Your turn")));
        assertThat(browser.driver.getCurrentUrl()).endsWith("/#/");
    }

    @Test
    void comingBackISeeWhatHasHappenedSince() {
        ApiMatch match = ApiMatch.of(server, "snakes", "").play("roll");
        String id = match.get().path("id").asString();
        match.openIn(browser, "Ann");
        browser.open(server.address());
        browser.run(
                "const key = 'parlour.seen.' + arguments[0]; localStorage[key] = JSON.stringify({...JSON.parse(localStorage[key]), at: 0})",
                id);
        match.play("roll");

        MatchPage page = match.openIn(browser, "Ann");

        browser.find(".recap");
        assertThat(browser.texts(".recap li")).singleElement().asString().startsWith("Bob rolls");
        browser.assertAccessible();
        page.press("Roll Dice");
        browser.await("the news to go", () -> !browser.has(".recap"));
    }

    @Test
    void thePageCanBeInstalledAndItsWorkerKeepsNothing() {
        browser.open(server.address());

        assertThat(browser.run("""
                const manifest = await (await fetch(document.querySelector('[rel=manifest]').href)).json();
                const icons = await Promise.all(manifest.icons.map(async ({src}) => (await createImageBitmap(await (await fetch(src)).blob())).width));
                const {scope} = await navigator.serviceWorker.ready;
                return [manifest.display, ...icons, scope, (await caches.keys()).length, (await indexedDB.databases()).length].join(' ')""")).isEqualTo("standalone 192 512 " + server.address() + "/ 0 0");
    }
}
