package org.parlour.distribution.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;

/** A match, played by clicking. */
record MatchPage(Browser browser) {
    private static final int MOST_MOVES = 1000;

    /** Opens a saved match from the gallery. */
    static MatchPage open(Path record, Site site, Browser browser) {
        browser.open(site.address());
        browser.find("[type=file]").sendKeys(record.toString());
        return new MatchPage(browser);
    }

    int step() {
        return Integer.parseInt(browser.find(".match").getDomAttribute("data-step"));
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
        browser.find(selector + ".lit > .pick").click();
    }

    boolean canPick(String selector) {
        return browser.has(selector + ".lit");
    }

    List<String> buttons() {
        return browser.texts(".move");
    }

    /** Whoever is asked for takes the screen. */
    void takeScreen() {
        browser.find(".hand-over button").click();
        browser.find(".match[aria-busy=false] .dock.due");
    }

    /** Makes a move whenever someone on this screen must, and returns the title of the dialog at the end. */
    String playOut(Runnable clicks) {
        for (int moves = 0; moves < MOST_MOVES; moves++) {
            String next = browser.find(".dock.due, .hand-over, dialog.outcome").getDomAttribute("class");
            if (next.equals("outcome")) {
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
