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
import org.parlour.distribution.Soak;

/** An evening of three friends, each with a browser. Ann has the fixture's. */
class FriendsIT extends BrowserFixture {
    @AutoClose
    private Browser bob;

    @AutoClose
    private Browser cy;

    @BeforeAll
    void startTheOthers() {
        bob = new Browser("en-GB", folder);
        cy = new Browser("en-GB", folder);
        cy.asDarkPhone();
    }

    @AfterEach
    void nothingWentWrongForTheOthers() {
        for (Browser friend : List.of(bob, cy)) {
            assertThat(friend.faults()).isEmpty();
            friend.forget(server);
        }
    }

    @Test
    void theyTakeAMoveBackChatThroughARestartEndAndPlayAgain() {
        MatchPage ann = seatAll(setUp("goose"));
        ann.press("Roll Dice");
        browser.click("Take back");
        cy.awaitText(".proposal p", "Ann asks to take back their last move. That would undo a roll or a draw.");
        cy.assertAccessible();
        cy.click("Agree");
        server.whileDown(() -> bob.find("[name=said]").sendKeys("<i>oh</i> all right\n"));
        cy.awaitText(".said li", "Bob <i>oh</i> all right");
        bob.click("Agree");
        for (Browser each : everyone()) {
            each.await("the log", () -> new MatchPage(each).log().equals(List.of("Ann takes a move back")));
        }
        cy.click("Log and chat");
        cy.click("Mute");
        assertThat(cy.has(".said li")).isFalse();

        bob.click("Table");
        bob.click("Offer a draw");
        browser.click("Agree");
        cy.click("Agree");
        browser.click("Play again");
        browser.awaitText(".roster small", "Not here yet");
        for (Browser friend : List.of(bob, cy)) {
            friend.find("dialog.outcome");
            friend.click("Join the rematch");
        }

        bob.find(".dock.due");
        assertThat(bob.driver.getTitle()).startsWith("● Your turn");
        assertThat(everyone()).map(each -> new MatchPage(each).path()).containsOnly(ann.path());
    }

    @Soak
    void aFriendWhoClosesTheTabIsReplacedAndComesBackOnAnotherDevice() {
        MatchPage ann = seatAll(setUp("goose"));
        bob.click("Table");
        bob.click("Play on another device");
        String seatLink = bob.find("dialog input").getDomProperty("value");
        bob.forget(server);
        ann.press("Roll Dice");

        browser.click("Let a bot play for Bob");
        cy.click("Agree");
        cy.find(".dock.due");
        bob.open(seatLink);

        browser.awaitText(".log li", "Bob is back");
        assertThat(ann.log()).contains("Bob is away, so a bot plays on");
        assertThat(bob.driver.getCurrentUrl()).isEqualTo(browser.driver.getCurrentUrl());
    }

    @Soak
    void clocksRunTimeIsGivenAndMyMatchesFollows() {
        MatchPage ann = seatAll(setUp("goose").choose("parlour-clock", "5 min + 3 sec"));
        bob.click("Parlour");
        bob.awaitText(".mine b", "In play");
        ann.press("Roll Dice");
        bob.awaitText(".mine b", "Your turn");
        server.whileDown(() -> browser.find(".offline"));
        assertThat(bob.texts(".mine b")).containsExactly("Your turn");

        browser.click("Table");
        browser.click("Give Cy more time");
        cy.awaitText("[data-seat='2'] .clock", "5:15");
        cy.find("[data-seat='1'] .clock.running");
        cy.click("Table");
        cy.click("Resign");
        cy.find("dialog.confirm");
        cy.click("Resign");
        browser.awaitText("[data-seat='2'] .presence", "resigned");
    }

    @Test
    void theHostArrangesTheRoomAndOnlyTheInvitationSeatsAnybody() {
        SetupPage form = setUp("goose");
        browser.find("[name=player]").sendKeys("Ann");
        form.invite(3).start();
        String invitation = browser.find(".link input").getDomProperty("value");
        cy.open(invitation.replaceFirst("/[^/]*$", ""));
        cy.awaitText(".aside", "This link is for watching. To play, ask the host for the invitation link.");
        assertThat(cy.has("[name=guest]")).isFalse();

        join(bob, invitation, "Bpb");
        browser.click("Free the seat of Bpb");
        browser.click("Free the seat of Bpb");
        bob.awaitText(".news", "The host has freed your seat or given it away.");
        assertThat(bob.has("[name=guest]")).isFalse();
        invitation = browser.find(".link input").getDomProperty("value");
        bob.open(invitation);
        bob.awaitText("h2", "There is a seat for you");
        bob.driver.executeScript("""
            const realFetch = fetch;
            window.fetch = async (url, request) => {
              const response = await realFetch(url, request);
              if (request.method !== "POST") return response;
              window.fetch = realFetch;
              throw new TypeError("lost");
            };""");
        bob.find("[name=guest]").clear();
        bob.find("[name=guest]").sendKeys("Bob\n");
        bob.awaitText(".roster small", "On this screen");
        browser.click("Put a bot in this seat");
        browser.awaitText(".roster strong", "Bot 1");
        browser.click("Start now");
        browser.click("Start now");

        bob.find(".match");
        assertThat(bob.texts(".who strong")).containsExactly("Ann", "Bob", "Bot 1");
        cy.open(invitation);
        cy.awaitText("dialog h2", "Every seat is taken");
        cy.click("Watch");
        setUp("snakes");
        assertThat(browser.find("[name=player]").getDomProperty("value")).isEqualTo("Ann");
    }

    @Test
    void theLogGoesBackToTheFirstStepAndAReplayKeepsItsStep() throws IOException {
        String step = "{'player': 'Ann', 'move': 'roll', 'chance': ['6']}, ";
        Path record = Files.writeString(
                folder.resolve("long.json"),
                ("{'game': 'snakes', 'players': ['Ann'], 'steps': [" + step.repeat(150)
                                + "{'player': 'Ann', 'move': '/resign'}]}")
                        .replace('\'', '"'));
        MatchPage match = MatchPage.open(record, server, browser);
        browser.find("dialog.outcome");
        browser.click("Close");

        browser.click("Show earlier moves");
        browser.await("the whole log", () -> match.log().size() >= 151);
        browser.click("Replay");
        browser.click("Next step");
        match.awaitStep(1);
        browser.driver.navigate().refresh();

        match.awaitStep(1);
    }

    private List<Browser> everyone() {
        return List.of(browser, bob, cy);
    }

    private MatchPage seatAll(SetupPage form) {
        MatchPage ann = form.players("Ann").invite(2).start();
        String invitation = browser.find(".link input").getDomProperty("value");
        join(bob, invitation, "Bob");
        join(cy, invitation, "Cy");
        everyone().forEach(each -> new MatchPage(each).awaitStep(0));
        return ann;
    }

    private void join(Browser guest, String invitation, String name) {
        guest.open(invitation);
        guest.find("[name=guest]").sendKeys(name + "\n");
        browser.awaitText("strong", name);
    }
}
