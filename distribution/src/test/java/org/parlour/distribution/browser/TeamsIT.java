package org.parlour.distribution.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.support.ui.Select;

/** Choosing teams before a match, and their chat. */
class TeamsIT extends BrowserFixture {
    @BeforeAll
    void install() throws IOException {
        server.install(Charades.class);
    }

    @Test
    void aGameThatBotsPlayBadlyOffersNoneAndKeepsItsTeamsWhenASeatGoes() {
        SetupPage setup = setUp("charades").players("Ann", "Bob", "Cy").invite(2);
        assertThat(browser.texts(".new-match button")).noneMatch(text -> text.contains("bot"));
        browser.awaitText(
                ".new-match .aside",
                "Bots play this game badly, so it is for people: on this screen, or by invitation.");

        browser.clickOn("[aria-label='Move Cy to Team 2']");
        awaitSeats("Ann", "Open seat", "Open seat", "Bob", "Cy");
        browser.clickOn("[aria-label='Remove Bob']");
        awaitSeats("Ann", "Open seat", "Cy", "Open seat");
        browser.assertAccessible();
        setup.start();

        awaitSeats("Ann", "Open seat", "Cy", "Open seat");
        assertThat(browser.has("[aria-label='Put a bot in this seat']")).isFalse();
        assertThat(browser.texts(".lobby button:disabled")).containsExactly("Start now");
    }

    @Test
    void aGuestPicksATeamTalksToItAndLeavesItsLinesBehind() {
        ApiMatch match = new ApiMatch(
                server, "{'game': 'charades', 'private': false, 'seats': [{'name': 'Ann'}, {'name': 'Bob'}, {}, {}]}");
        browser.asDarkPhone();
        browser.open(server.address() + "/#/match/" + match.get().path("id").asString());
        new Select(browser.find("[name=team]")).selectByVisibleText("Team 2");
        browser.find("[name=guest]").sendKeys("Cy\n");
        awaitSeats("Ann", "Open seat", "Bob", "Cy");

        browser.clickOn(".audience label:last-of-type");
        browser.awaitText(".audience small", "Only Bob can read this.");
        browser.find("[name=said]").sendKeys("psst\n");
        browser.awaitText(".said li", "Cy to the team psst");
        browser.assertAccessible();
        assertThat(match.get("Ann").path("chat")).isEmpty();

        browser.driver.navigate().refresh();
        browser.awaitText(".audience small", "Only Bob can read this.");

        browser.click("Move to Team 1");
        browser.awaitText(".audience small", "Only Ann can read this.");
        assertThat(browser.has(".said li")).isFalse();
    }

    @Test
    void aScreenThatRivalsShareShowsATeamsLinesOnlyToItsOwnPlayer() {
        ApiMatch match = ApiMatch.of(server, "charades", 4, "");
        match.post("Cy", "chat", "{'text': 'psst', 'team': true}");
        match.post("Cy", "chat", "{'text': 'hello'}");
        MatchPage page = match.openIn(browser, "Ann", "Bob");
        browser.find(".hand-over");
        assertThat(browser.driver.getPageSource()).doesNotContain("psst");

        page.takeScreen();
        browser.awaitText(".said li", "Cy to the team psst");
        browser.clickOn(".dock .move");
        page.takeScreen();

        browser.awaitText(".said li", "Cy hello");
        assertThat(browser.driver.getPageSource()).doesNotContain("psst");
    }

    @Test
    void theResultNamesTheTeamThatWon() {
        ApiMatch match = ApiMatch.of(server, "charades", 4, "");
        match.post("Ann", "resign", "{}");
        match.post("Cy", "resign", "{}");
        match.openIn(browser, "Bob");
        browser.awaitText("dialog h2", "Victory for Team 2!");
    }

    /** Team by team. */
    private void awaitSeats(String... names) {
        browser.await(
                String.join(", ", names), () -> browser.texts(".roster strong").equals(List.of(names)));
    }
}
