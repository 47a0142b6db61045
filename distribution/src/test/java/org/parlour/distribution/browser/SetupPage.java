package org.parlour.distribution.browser;

import java.util.Collections;
import java.util.stream.Stream;
import org.openqa.selenium.support.ui.Select;

/** The form for a new match. */
record SetupPage(Browser browser) {
    /** Goes there through the gallery. */
    static SetupPage of(String game, EmbeddedServer server, Browser browser) {
        browser.open(server.address());
        browser.clickOn(".gallery a[href$='/" + game + "']");
        browser.find(".new-match");
        return new SetupPage(browser);
    }

    SetupPage players(String... names) {
        for (String name : names) {
            offer(name);
            browser.awaitText(".roster strong", name);
        }
        return this;
    }

    void offer(String name) {
        browser.find("[name=player]").clear();
        browser.find("[name=player]").sendKeys(name);
        browser.click("Add Player");
    }

    SetupPage click(String words) {
        browser.click(words);
        return this;
    }

    SetupPage option(String key, String value) {
        if (!browser.has("details[open]")) {
            browser.click("More options");
        }
        if (browser.has(".list[name=" + key + "]")) {
            Stream.of(value.split(","))
                    .forEach(word -> browser.find("[name=%s] [value=%s]".formatted(key, word))
                            .click());
            return this;
        }
        browser.find("[name=" + key + "]").clear();
        browser.find("[name=" + key + "]").sendKeys(value);
        return this;
    }

    SetupPage timer(String words) {
        return choose("parlour-timer", words);
    }

    SetupPage choose(String field, String words) {
        new Select(browser.find("[name=" + field + "]")).selectByVisibleText(words);
        return this;
    }

    SetupPage invite(int friends) {
        for (int friend = 1; friend <= friends; friend++) {
            int wanted = friend;
            browser.click("Invite a friend");
            browser.await(
                    "an open seat",
                    () -> Collections.frequency(browser.texts(".roster strong"), "Open seat") == wanted);
        }
        return this;
    }

    /** Nothing is played for anyone, so that each step is a click. */
    SetupPage byHand() {
        browser.find("[name=parlour-auto]").click();
        return this;
    }

    MatchPage start() {
        browser.click("Start");
        browser.find(".match, .lobby");
        return new MatchPage(browser);
    }
}
