package org.parlour.distribution.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever the server refuses, the player is told. */
class RefusalsIT extends BrowserFixture {
    /** Has every action refused, each with a sentence of its own. */
    static final String REFUSE = """
            const realFetch = window.realFetch ??= fetch;
            window.fetch = async (url, request) => request.method === "POST" && !url.includes("/qr")
              ? Response.json({ code: "illegal", error: arguments[0] }, { status: 422 })
              : realFetch(url, request);""";

    @Test
    void inTheWaitingRoom() {
        new ApiMatch(server, "{'game': 'goose', 'seats': [{'name': 'Ann'}, {'bot': 'easy'}, {}]}").openIn(browser);

        assertRefused("Start now", "Start now");
        assertRefused("Remove Open seat");
        assertRefused("Put a bot in this seat");
        assertRefused("Free the seat of Bot 1", "Free the seat of Bot 1");
        assertRefused("Leave", "Give up the seat of Ann");
        assertShown("the lot", () -> browser.clickOn("[name=lot]"));
        assertThat(browser.find("[name=lot]").isSelected()).isFalse();
    }

    @Test
    void atTheTable() {
        ApiMatch match =
                ApiMatch.of(server, "goose", "'clock': {'seconds': 600},").play("roll", "roll");
        match.openIn(browser, "Ann");

        assertRefused("Roll Dice");
        assertRefused("Take back");
        assertRefused("Table", "Offer a draw");
        assertRefused("Table", "Resign", "Resign");
        assertRefused("Table", "Give Bob more time");
        assertShown("chat", () -> browser.find("[name=said]").sendKeys("hello\n"));
        assertThat(browser.find("[name=said]").getDomProperty("value")).isEqualTo("hello");
        assertRefused("Leave", "Let a bot play for Ann");
        browser.click("Close");
        match.post("Bob", "proposals", "{'kind': 'end'}");
        assertRefused("Agree");
        assertRefused("Refuse");
        match.post("Ann", "resign", "{}");
        browser.find("dialog.outcome");
        assertRefused("Play again");
    }

    @Test
    void aMoveThatCameTooLateIsSaidToHave() {
        ApiMatch match = ApiMatch.of(server, "blocks", "");
        match.openIn(browser);

        Pointer mouse = Pointer.mouse(browser).press(browser.middleOf("[aria-label=A5]"));
        match.play("B5");
        mouse.release();

        browser.awaitText(".toasts p", "The match had moved on, so that was not played.");
        assertThat(match.step()).isEqualTo(1);
    }

    @Test
    void aProxysOwnErrorPageIsNotTakenForALostConnection() {
        ApiMatch.of(server, "goose", "").openIn(browser);
        browser.run("""
                const realFetch = fetch;
                window.fetch = async (url, request) =>
                  request.method === "POST" ? new Response("<h1>No</h1>", { status: 413 }) : realFetch(url, request);""");

        browser.click("Roll Dice");

        browser.awaitText(".toasts p", "The server, or something on the way to it, answered with error 413.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"match/abc%", "game/%zz", "seat/abc/%E4"})
    void aStrayPercentSignIsADamagedLink(String route) {
        browser.open(server.address() + "/#/" + route);

        browser.awaitText(".trouble p", "This link is damaged. Copy all of it, or ask for it again.");
    }

    private void assertRefused(String... clicks) {
        assertShown(String.join(", ", clicks), () -> Stream.of(clicks).forEach(browser::click));
    }

    private void assertShown(String what, Runnable action) {
        browser.run(REFUSE, "Refused: " + what);
        action.run();
        browser.awaitText(".toasts :popover-open", "Refused: " + what);
    }
}
