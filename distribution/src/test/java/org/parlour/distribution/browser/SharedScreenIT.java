package org.parlour.distribution.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.parlour.distribution.Parlour;
import org.parlour.distribution.Soak;

/** However the viewer of a shared screen changes, nothing of the last one's page is left. */
class SharedScreenIT extends BrowserFixture {
    @Retention(RetentionPolicy.RUNTIME)
    @Tag("longer-in-soak")
    @ParameterizedTest
    @MethodSource("gamesWithSecrets")
    @interface EveryGameWithSecrets {}

    static List<String> gamesWithSecrets() {
        return Parlour.IN_SOAK ? List.of("acquire", "cards", "guilds", "skerries") : List.of("acquire", "cards");
    }

    /** Also adds something that the client knows nothing of, as a new overlay would be. */
    private static final String MARK_EVERYTHING = """
            document.body.append(document.createElement("aside"));
            document.querySelector(".announcements").append(document.createElement("p"));
            window.marked = [...document.querySelectorAll("body :not([aria-live])")];""";

    @BeforeAll
    void dropInTheExamples() throws IOException {
        server.installExamples();
    }

    @BeforeEach
    void beOnAPhone() {
        browser.asDarkPhone();
    }

    @EveryGameWithSecrets
    void whenTheTurnPassesUnderAFingerThatReadsACard(String game) {
        ApiMatch match = ApiMatch.of(server, game, "");
        match.openIn(browser).takeScreen();
        String viewer = match.acting();
        Pointer finger = Pointer.finger(browser).press(browser.middleOf(".tabletop .card"));
        browser.run(MARK_EVERYTHING);

        while (match.acting().equals(viewer)) {
            var legal = match.get(viewer).path("legal");
            match.play(legal.get(legal.size() - 1).asString());
        }

        assertAllIsGone();
        finger.release();
        assertThat(browser.has(".hand-over"))
                .as("lifting the finger lifts no cover")
                .isTrue();
    }

    @EveryGameWithSecrets
    void whenTheNetworkIsDown(String game) {
        ApiMatch match = ApiMatch.of(server, game, "");
        MatchPage page = match.openIn(browser);
        page.takeScreen();
        browser.run(MARK_EVERYTHING);
        browser.run("window.realFetch = fetch; window.fetch = () => Promise.reject(new TypeError('down'))");

        browser.click("Cover");
        assertAllIsGone();
        browser.clickOn(".hand-over button");
        browser.awaitText(".toasts p", "The server cannot be reached.");

        browser.run("window.fetch = realFetch");
        page.takeScreen();
        browser.run(MARK_EVERYTHING);
        browser.run("window.fetch = () => Promise.reject(new TypeError('down'))");
        browser.clickOn(browser.has(".move") ? ".move:last-of-type" : ".lit > .pick");
        assertAllIsGone();
        assertThat(browser.texts(".hand-over h2")).containsExactly("Sending the move");

        browser.run("window.fetch = realFetch");
        page.awaitStep(1);
    }

    @Soak
    void withABotStandingInTheSeatIsTakenBackFromTheCover() {
        ApiMatch match = ApiMatch.of(server, "acquire", "'timer': 60,");
        MatchPage page = match.openIn(browser);
        String leaver = match.acting();
        match.post(leaver, "bot", "{'bot': 'random'}");
        browser.awaitText(".hand-over .return p", "A bot is playing for " + leaver + ".");

        page.takeScreen();
        assertThat(browser.has(".return")).as("beside the other's hand").isFalse();
        browser.run(MARK_EVERYTHING);
        page.playAcquireTurn();
        assertAllIsGone();

        browser.asPhoneOnItsSide();
        browser.clickOn(".hand-over .return button");
        browser.awaitText(".log li", leaver + " is back");
    }

    @Test
    void theCoverSaysThatTheTimerWaitsAlsoAfterAReload() {
        MatchPage page = ApiMatch.of(server, "acquire", "'timer': 60,").openIn(browser);
        assertTimerWaits();
        browser.assertAccessible();
        page.takeScreen();
        browser.await(
                "the timer to run", () -> browser.texts(".dock [role=timer]").contains("57"));

        browser.driver.navigate().refresh();

        assertTimerWaits();
    }

    private void assertTimerWaits() {
        browser.await(
                "the timer to wait",
                () -> browser.find(".timer-state")
                        .getText()
                        .endsWith("The timer waits for you, for two minutes at most."));
    }

    private void assertAllIsGone() {
        browser.await("the viewer to change", () -> !browser.has(".who small"));
        assertThat(browser.run("return marked.filter((each) => each.isConnected).map((each) => each.outerHTML)"))
                .isEqualTo(List.of());
        assertThat(browser.has(".pick, .move, .held .card")).isFalse();
    }
}
