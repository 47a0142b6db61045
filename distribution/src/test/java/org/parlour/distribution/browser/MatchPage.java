package org.parlour.distribution.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.parlour.distribution.Client;

/** A match, played by clicking. */
record MatchPage(Browser browser) {
    private static final int MOST_MOVES = 1000;

    /** Opens a saved match from the gallery. */
    static MatchPage open(Path record, EmbeddedServer server, Browser browser) {
        browser.open(server.address());
        browser.find("[type=file]").sendKeys(record.toString());
        return new MatchPage(browser);
    }

    /** The match's path in the API. */
    String path() {
        browser.await("a match's address", () -> browser.driver.getCurrentUrl().contains("#/match/"));
        return browser.driver.getCurrentUrl().replaceFirst(".*#/match(/[^/]+).*", "/api/matches$1");
    }

    /** Seats somebody who has no browser, by the invitation, and gives their token. */
    String seatGuest(Client api, String name) {
        String invitation = browser.find(".link input").getDomProperty("value").replaceFirst(".*/", "");
        return api.post(
                        path() + "/seats",
                        null,
                        "{\"name\": \"%s\", \"invitation\": \"%s\"}".formatted(name, invitation))
                .ok()
                .path("token")
                .asString();
    }

    int step() {
        return Integer.parseInt(browser.attribute(".match", "data-step"));
    }

    void awaitStep(int step) {
        browser.find(".match[aria-busy=false][data-step='" + step + "']");
    }

    List<String> log() {
        return browser.texts(".log li");
    }

    /** Makes one move by these clicks, and waits to see it played. */
    void move(Runnable clicks) {
        int before = step();
        clicks.run();
        browser.find(".match[aria-busy=false]:not([data-step='" + before + "'])");
    }

    void press(String words) {
        move(() -> browser.click(words));
    }

    /** Clicks the first element of this kind that is lit. */
    void pick(String selector) {
        browser.clickOn(selector + ".lit > .pick");
    }

    boolean canPick(String selector) {
        return browser.has(selector + ".lit");
    }

    List<String> buttons() {
        return browser.texts(".move");
    }

    /** Places a tile, founds a chain if it must, and buys nothing. */
    void playAcquireTurn() {
        move(() -> pick(".card"));
        if (!buttons().contains("Finish turn")) {
            pick(".entry");
            move(() -> browser.clickOn(".move"));
        }
        press("Finish turn");
    }

    /** Whoever is asked for takes the screen. */
    void takeScreen() {
        browser.clickOn(".hand-over button");
        browser.find(".match[aria-busy=false] .dock.due");
    }

    /** Makes a move whenever someone on this screen must, and returns the title of the dialog at the end. */
    String playOut(Runnable clicks) {
        for (int moves = 0; moves < MOST_MOVES; moves++) {
            String next = browser.attribute(".dock.due, .hand-over, dialog.outcome", "class");
            if (next.equals("outcome")) {
                // It has no visible text until it has begun to fade in.
                browser.await(
                        "the result", () -> !browser.find("dialog h2").getText().isEmpty());
                return browser.find("dialog h2").getText();
            }
            if (next.equals("hand-over")) {
                takeScreen();
            }
            move(clicks);
        }
        throw new AssertionError("No end after " + MOST_MOVES + " moves: " + log());
    }

    /** Rolls to the end of a race, and checks that the dialog names whoever finished it. */
    String race() {
        String title = playOut(() -> browser.click("Roll Dice"));
        assertThat(title).endsWith(" Wins!!");
        List<String> log = log();
        assertThat(log.get(log.size() - 1)).containsIgnoringCase(title.replace("!!", "!"));
        return title;
    }
}
