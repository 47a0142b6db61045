package org.parlour.distribution.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.parlour.distribution.Client;

/** Numbers, free text, drafts, moves that nobody waits for, and changed picks. */
class MoveKindsIT extends BrowserFixture {
    @BeforeAll
    void dropItIn() throws IOException {
        server.install(MoveKinds.class);
        Awaitility.await()
                .atMost(Client.TIMEOUT)
                .until(() -> server.client()
                        .get("/api/games", null)
                        .ok()
                        .findValuesAsString("id")
                        .contains("kinds"));
    }

    private ApiMatch start(String kind) {
        return start(kind, "");
    }

    private ApiMatch start(String kind, String settings) {
        return ApiMatch.of(server, "kinds", 3, "'options': {'kind': '%s'}, %s".formatted(kind, settings));
    }

    @Test
    void aBidIsTypedOrSteppedAndCanBeChangedWhileARivalTypesTheirs() {
        ApiMatch match = start("bid");
        MatchPage page = match.openIn(browser, "Ann");
        WebElement field = browser.find(".spinner input");
        assertThat(page.buttons()).hasSize(1);
        field.sendKeys("2001", Keys.ENTER);
        assertThat(browser.has(".move:disabled")).isTrue();

        field.sendKeys(Keys.HOME);
        Pointer mouse = Pointer.mouse(browser).press(browser.middleOf(".spinner :last-child:is(button)"));
        browser.await("the number to run", () -> Integer.parseInt(valueOf(field)) > 3);
        mouse.release();
        field.sendKeys(Keys.chord(Keys.CONTROL, "a"), "１４９９", Keys.UP);
        match.playAs("Bob", "bid 7").post("Bob", "change", "{}");
        match.playAs("Cy", "bid 8");
        browser.await("both to be shown", () -> page.log().stream().anyMatch(line -> line.startsWith("Cy")));
        assertThat(valueOf(field)).isEqualTo("1500");
        browser.assertAccessibleEverywhere();
        page.move(() -> field.sendKeys(Keys.ENTER));

        page.press("Change my pick");
        assertThat(valueOf(browser.find(".spinner input"))).isEqualTo("1500");
        page.move(() -> browser.find(".spinner input").sendKeys(Keys.END, Keys.ENTER));
        match.playAs("Bob", "bid 9");

        assertThat(match.get().path("outcome").findValuesAsString("score")).containsExactly("2000", "9", "8");
    }

    @Test
    void aTextStaysTextAndOutlastsAnInputMethodARefusalAndARivalsMove() {
        browser.asDarkPhone();
        ApiMatch match = start("clue");
        MatchPage page = match.openIn(browser, "Ann");
        WebElement field = browser.find(".text input");

        field.sendKeys("Taboo", Keys.ENTER, Keys.ENTER);
        browser.awaitText(".refusal", "Not that word");
        match.playAs("Bob", "challenge");
        page.awaitStep(1);
        assertThat(valueOf(field)).isEqualTo("Taboo");
        browser.assertAccessible();

        field.sendKeys(Keys.chord(Keys.CONTROL, "a"));
        browser.cdp("Input.imeSetComposition", Map.of("text", "hai", "selectionStart", 3, "selectionEnd", 3));
        browser.cdp(
                "Input.dispatchKeyEvent", Map.of("type", "rawKeyDown", "key", "Enter", "windowsVirtualKeyCode", 229));
        match.playAs("Cy", "challenge");
        page.awaitStep(2);
        assertThat(browser.focus()).isEqualTo(field);
        String hostile = "<img src=x>שלום海🦊";
        browser.cdp("Input.insertText", Map.of("text", hostile));
        assertThat(browser.texts(".text small")).containsExactly("17 of at most 30 characters");
        page.press("Say it");

        assertThat(page.log()).endsWith("Said: clue " + hostile + " 1");
        assertThat(browser.has("[src=x]")).isFalse();
        assertThat(valueOf(browser.find(".text input"))).isEmpty();
    }

    @Test
    void aChallengeKeepsItsPlaceAndTheSecondToMakeItIsToldWhoWasFirst() {
        ApiMatch match = start("clue");
        MatchPage page = match.openIn(browser, "Bob");
        assertThat(browser.has(".due")).isFalse();
        assertThat(browser.driver.getTitle()).doesNotContain("Your turn");

        Pointer.Point challenge = browser.middleOf(".unasked .move:last-of-type");
        match.playAs("Cy", "cheer");
        page.awaitStep(1);
        assertThat(page.buttons()).containsExactly("Challenge");
        assertThat(browser.middleOf(".unasked .move")).isEqualTo(challenge);

        Pointer mouse = Pointer.mouse(browser).press(challenge);
        match.playAs("Cy", "challenge");
        mouse.release();

        assertThat(browser.find(".toasts p").getDomProperty("textContent")).contains("Cy");
        page.awaitStep(2);
        assertThat(page.log()).endsWith("Cy challenges");
    }

    @Test
    void aSharedScreenIsOfferedForAChallengeAndForgetsWhatWasTyped() {
        MatchPage page = start("clue").openIn(browser);
        page.takeScreen();
        browser.find(".text input").sendKeys("Secret");

        browser.click("Cover");
        browser.assertAccessible();
        browser.click("I am Cy");
        page.press("Challenge");
        page.takeScreen();

        assertThat(page.log()).containsExactly("Cy challenges");
        assertThat(valueOf(browser.find(".text input"))).isEmpty();
    }

    @Test
    void aTileIsTriedTurnedAndMovedBeforeAnyoneElseSeesIt() {
        ApiMatch match = start("tile");
        MatchPage page = match.openIn(browser, "Ann");
        page.pick(".spot");
        awaitSquares("north", "", "");
        browser.clickOn(".chosen > .pick");
        awaitSquares("east", "", "");
        browser.click("Settle");
        browser.awaitText(".draft bdi", "It is settled");
        browser.assertAccessibleEverywhere();

        browser.run("window.realFetch = fetch; window.fetch = () => Promise.reject(new TypeError('down'))");
        browser.find("[aria-label*=C1]").sendKeys(Keys.ENTER);
        browser.find(".offline");
        browser.click("Confirm");
        match.post("Bob", "chat", "{'text': 'Well?'}");
        browser.run("window.fetch = realFetch");
        awaitSquares("", "", "east");
        browser.awaitText(".said bdi", "Well?");
        assertThat(page.log()).containsExactly("If played: A tile lies on C1, facing east", "If played: It is settled");
        assertThat(match.step()).isZero();

        browser.press(Keys.ESCAPE);
        browser.awaitText(".move", "Settle");
        browser.clickOn(".turn");
        awaitSquares("", "", "south");
        page.press("Confirm");

        assertThat(page.log()).containsExactly("A tile lies on C1, facing south");
        assertThat(browser.has(".draft")).isFalse();
    }

    @Test
    void theTimerStaysInSightDuringADraft() {
        MatchPage page = start("tile", "'timer': 600,").openIn(browser, "Ann");
        page.pick(".spot");
        browser.find(".draft");
        assertThat(browser.has(".question parlour-countdown")).isTrue();
    }

    @Test
    void votesForWrittenAnswersKeepTheirButtonsOnAPhoneAndTheBarSaysWhoIsAwaited() {
        browser.asDarkPhone();
        MatchPage page = start("vote").openIn(browser, "Ann");
        assertThat(page.buttons()).hasSize(7);
        assertThat(browser.run("""
                return [...document.querySelectorAll('.move')].filter((move) =>
                    move.getBoundingClientRect().right > innerWidth || move.scrollWidth > move.clientWidth).length
                """)).isEqualTo(0L);

        page.press("Vote Rome");

        browser.awaitText(".dock .hint", "Waiting for Bob and Cy.");
    }

    @Test
    void tilesAreDraggedFromARackAndACoverDropsThem() {
        browser.asDarkPhone();
        ApiMatch match = start("rack");
        MatchPage page = match.openIn(browser);
        page.takeScreen();
        drag(0, 0);
        awaitSquares("x", "", "");
        browser.click("Cover");
        page.takeScreen();
        awaitSquares("", "", "");

        drag(2, 1);
        awaitSquares("", "z", "");
        drag(0, 2);
        awaitSquares("", "z", "x");
        assertThat(match.step()).isZero();
        page.press("Confirm");

        assertThat(match.get().at("/scene/parts/0").findValuesAsString("label")).containsExactly("", "z", "x");
    }

    private void drag(int card, int square) {
        Pointer.Point from = browser.middleOf(browser.all(".hand .card").get(card));
        Pointer.finger(browser)
                .press(from)
                .moveTo(browser.placeOf(browser.all(".spot").get(square)))
                .release();
    }

    private void awaitSquares(String... labels) {
        browser.await(List.of(labels).toString(), () -> browser.texts(".spot").equals(List.of(labels)));
    }

    private static String valueOf(WebElement field) {
        return field.getDomProperty("value");
    }
}
