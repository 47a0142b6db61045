package org.parlour.distribution.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.support.ui.Select;
import org.parlour.distribution.Soak;

/** Every screen says what is going on, and what can be done. */
class DeadEndsIT extends BrowserFixture {
    @AutoClose
    private Browser friend;

    @BeforeAll
    void startTheFriend() {
        friend = new Browser("en-GB", folder);
        friend.asDarkPhone();
    }

    @AfterEach
    void nothingWentWrongForTheFriend() {
        assertThat(friend.faults()).isEmpty();
        friend.forget(server);
    }

    @Test
    void aHostWithNoNameIsAskedForOneOrWatchesAndCanStillInvite() {
        setUp("goose").invite(2).click("Start");
        browser.awaitText(".refused", "Type your name to take a seat.");
        assertThat(browser.focus().getDomAttribute("name")).isEqualTo("player");

        browser.click("Start without me, and watch");
        browser.find(".lobby");
        browser.driver.navigate().refresh();
        browser.click("Share");
        friend.open(browser.find("dialog .link input").getDomProperty("value"));
        friend.find("[name=guest]").sendKeys("Bob\n");

        friend.awaitText(".roster small", "On this screen");
    }

    @Soak
    void aGuestSeesThatJoiningWorkedAndIsToldOfLosingTheSeatAlsoWhileAway() {
        setUp("goose").players("Ann").invite(2).start();
        List<WebElement> links = browser.all(".link input");
        friend.open(links.get(1).getDomProperty("value"));
        friend.awaitText(".aside", "This link is for watching. To play, ask the host for the invitation link.");
        friend.open(links.get(0).getDomProperty("value"));
        friend.find("[name=guest]").sendKeys("Bob\n");
        friend.awaitText("h2", "You have a seat, Bob");
        assertThat(friend.placeOf(friend.find(".lobby h2")).y()).isBetween(0.0, 400.0);
        friend.click("Parlour");
        friend.awaitText(".mine b", "Waiting for players");

        browser.click("Free the seat of Bob");
        browser.click("Free the seat of Bob");

        friend.awaitText(".mine b", "You no longer have a seat");
        friend.clickOn(".mine a");
        friend.awaitText(".news", "The host has freed your seat or given it away.");
        friend.assertAccessible();
        friend.click("Parlour");
        friend.find(".gallery");
        assertThat(friend.has(".mine")).isFalse();
    }

    @Test
    void aHostWhoGivesUpTheSeatIsToldSoAndKeepsTheInvitation() {
        setUp("goose").players("Ann").invite(1).start();
        String invitation = browser.find(".link input").getDomProperty("value");

        browser.click("Leave");
        browser.click("Give up the seat of Ann");

        browser.awaitText(".news", "You gave up your seat.");
        assertThat(browser.find(".link input").getDomProperty("value")).isEqualTo(invitation);
        browser.click("Parlour");
        browser.find(".gallery");
        assertThat(browser.has(".mine")).isFalse();
    }

    @Test
    void aBotTakesTheVerySeatThatWasChosen() {
        setUp("goose").players("Ann").invite(3).start();

        browser.clickOn(".roster li:nth-child(3) [aria-label='Put a bot in this seat']");

        browser.awaitText(".roster strong", "Bot 1");
        assertThat(browser.texts(".roster strong")).containsExactly("Ann", "Open seat", "Bot 1", "Open seat");
    }

    @Test
    void aRematchIsListedKeepsOneChatAndCanBeDeclined() {
        ApiMatch match = finishedByBob();
        match.post("Bob", "chat", "{'text': 'well played'}");
        browser.click("Play again");
        browser.find(".lobby");
        browser.find("[name=said]").sendKeys("again?\n");
        friend.awaitText(".rematch", "Ann would like a rematch.");
        friend.click("Close");
        friend.awaitText(".said li", "Ann again?");
        friend.click("Log and chat");
        friend.find("[name=said]").sendKeys("not today\n");
        browser.awaitText(".said li", "Bob not today");
        assertThat(browser.texts(".said li")).containsExactly("Bob well played", "Ann again?", "Bob not today");

        friend.click("Decline");

        friend.awaitText(".rematch", "You declined the rematch.");
        browser.awaitText(".news", "Bob will not be playing this time.");
    }

    @Soak
    void aRematchIsFoundFromMyMatchesAndLosingItsSeatIsTold() {
        finishedByBob();
        String finished = friend.driver.getCurrentUrl();
        friend.open(server.address());
        friend.awaitText(".mine b", "Ann Wins!!");

        browser.click("Play again");
        friend.awaitText(".mine b", "A rematch is offered");
        browser.click("Put a bot in this seat");

        friend.awaitText(".mine b", "You no longer have a seat");
        friend.open(finished);
        friend.awaitText(".rematch", "Your seat in the rematch has been given away.");
    }

    private ApiMatch finishedByBob() {
        ApiMatch match = ApiMatch.of(server, "goose", "");
        match.post("Bob", "resign", "{}");
        match.openIn(friend, "Bob");
        match.openIn(browser, "Ann");
        browser.awaitText(".reason", "Bob resigned");
        friend.find("dialog.outcome");
        return match;
    }

    @Test
    void aDrawOfferToSomebodyWhoHasGoneShowsTheWayOutAtOnce() {
        ApiMatch.of(server, "goose", "").openIn(browser, "Ann");
        browser.awaitText(".presence", "away");

        browser.click("Table");
        browser.click("Offer a draw");
        browser.click("Let a bot agree for Bob");

        browser.awaitText("dialog h2", "It's a draw");
    }

    @Test
    void aTakeBackSaysWhatWouldGo() {
        ApiMatch match = ApiMatch.of(server, "goose", "").play("roll", "roll");
        MatchPage page = match.openIn(browser, "Bob");

        match.post("Ann", "proposals", "{'kind': 'take-back'}");

        browser.awaitText(".undoes", "2 moves would go: " + String.join(" · ", page.log()));
    }

    @Test
    void onAPhoneTheClocksAreToldOfReadAlikeAndStayInSightOfTheChat() {
        ApiMatch match = ApiMatch.of(server, "goose", "'clock': {'seconds': 86400, 'increment': 3600},");
        match.openIn(friend, "Ann");
        friend.awaitText(".hint", "The clocks start with the first move.");
        match.play("roll").post("Bob", "chat", "{'text': 'hello'}");

        friend.awaitText(".last-line .unread", "Bob: hello");
        assertThat(friend.has(".toasts p")).isFalse();
        friend.await("both clocks", () -> friend.texts(".seats .clock").equals(List.of("1d 1h", "23h 59m")));
        friend.click("Log and chat");
        friend.find("[name=said]").sendKeys("hi");
        double field = friend.placeOf(friend.focus()).y();
        match.post("Bob", "proposals", "{'kind': 'end'}");
        friend.find(".proposal");
        assertThat(friend.placeOf(friend.focus()).y()).isBetween(field - 2, field + 2);
        assertThat(friend.all(".chat .clock"))
                .hasSize(2)
                .allMatch(clock -> field - friend.placeOf(clock).y() < 80 && clock.isDisplayed());
    }

    @Test
    void muteIsForOneMatch() {
        ApiMatch noisy = ApiMatch.of(server, "goose", "");
        noisy.openIn(browser, "Ann");
        browser.click("Mute");

        ApiMatch.of(server, "goose", "").openIn(browser, "Ann");
        assertThat(browser.texts(".chat > button")).containsExactly("Mute");
        noisy.openIn(browser, "Ann");
        assertThat(browser.texts(".chat > button")).containsExactly("Unmute");
    }

    @Test
    void changingTheLanguageKeepsTheForm() {
        setUp("goose").players("Ann").click("Add a bot").option("start", "9").timer("1 minute");

        new Select(browser.find(".language")).selectByValue("zh");

        browser.awaitText(".roster strong", "机器人");
        assertThat(browser.texts(".roster strong")).containsExactly("Ann", "机器人");
        assertThat(browser.find("[name=start]").getDomProperty("value")).isEqualTo("9");
        assertThat(browser.find("[name=parlour-timer]").getDomProperty("value")).isEqualTo("60");
    }

    @Soak
    void aMatchWhoseJarCameBackHasItsButtons() throws IOException {
        Path jar = server.install(Wagers.class);
        setUp("wagers").players("Ann").click("Add a bot").start();
        Files.delete(jar);
        browser.awaitText(".prompt", "Suspended");
        browser.driver.navigate().refresh();
        browser.awaitText(".prompt", "Suspended");

        server.install(Wagers.class);

        browser.click("Table");
        browser.awaitText("dialog button", "Resign");
    }

    @Test
    void aSaveOfAnyNameOpensAndAFileOfSeveralAsksWhich() throws IOException {
        String record = "{\"format\": 1, \"game\": \"goose\", \"players\": [\"%s\"], \"steps\": []}\n";
        MatchPage.open(
                Files.writeString(folder.resolve("evening.save"), record.formatted("Ann") + record.formatted("Bob")),
                server,
                browser);
        assertThat(browser.find("[type=file]").getDomAttribute("accept")).isNull();

        browser.awaitText("dialog label", "This file holds 2 matches. Which one, from 1 to 2?");
        browser.find("[name=record]").clear();
        browser.find("[name=record]").sendKeys("2\n");

        browser.awaitText(".who strong", "Bob");
    }

    @Test
    void aBackgroundTabGetsItsStreamBackAfterAnotherHasBeenReloaded() {
        ApiMatch.of(server, "goose", "").openIn(browser);
        String background = browser.driver.getWindowHandle();
        String address = browser.driver.getCurrentUrl();
        // Going back to the tab would make it the latest, so it reports through storage.
        browser.run("""
                const realFetch = fetch;
                window.fetch = (url, request) => {
                  if (url.includes("/events") && localStorage.reloaded) localStorage.streams = "again";
                  return realFetch(url, request);
                };
                addEventListener("storage", ({ key }) => key === "reloaded" && dispatchEvent(new Event("offline")));""");
        browser.driver.switchTo().newWindow(WindowType.TAB);
        try {
            for (int load = 0; load < 4; load++) {
                browser.open(address);
                browser.find(".match");
            }
            browser.run("localStorage.reloaded = true");

            browser.await("the other tab's stream", () -> browser.run("return localStorage.streams") != null);
        } finally {
            browser.driver.close();
            browser.driver.switchTo().window(background);
        }
    }
}
