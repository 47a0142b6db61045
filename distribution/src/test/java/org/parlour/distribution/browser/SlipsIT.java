package org.parlour.distribution.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** A slip of the finger plays nothing. Here controls settle for as long as they do for people. */
class SlipsIT extends BrowserFixture {
    private static final Map<String, Object> ENTER =
            Map.of("key", "Enter", "code", "Enter", "windowsVirtualKeyCode", 13, "text", "\r");

    @Test
    void aDoubleClickAndAHeldKeyEachRollOnce() {
        MatchPage match = setUp("goose").players("Ann", "Bob").start();
        Map<String, Object> roll = browser.middleOf(".move");
        browser.settleFor("3000ms");

        click(roll, 1);
        match.awaitStep(1);
        click(browser.middleOf(".move"), 1);
        browser.awaitSettled();
        click(browser.middleOf(".move"), 2);
        assertThat(stepOnServer(match)).isEqualTo(1);

        browser.settleFor("0ms");
        browser.driver.executeScript("document.querySelector('.move').focus()");
        enter(false);
        match.awaitStep(2);
        for (int repeat = 0; repeat < 10; repeat++) {
            browser.awaitSettled();
            enter(true);
        }
        assertThat(stepOnServer(match)).isEqualTo(2);
    }

    @Test
    void aClickJustAfterATimeoutDoesNotAnswerTheNextQuestion() {
        MatchPage match =
                setUp("goose").players("Ann", "Bob").timer("5 seconds").start();
        browser.settleFor("3000ms");

        match.awaitStep(1);
        click(browser.middleOf(".move"), 1);

        assertThat(stepOnServer(match)).isEqualTo(1);
    }

    @Test
    void oneEnterTooManyDoesNotLiftTheCoverAndThePhoneShowsItsButton() {
        MatchPage match = setUp("acquire").players("Ann", "Bob").start();
        match.takeScreen();
        match.move(() -> match.pick(".card"));
        browser.asDarkPhone();
        match.move(() -> browser.find(".move").sendKeys(Keys.ENTER));
        browser.find(".hand-over");
        browser.awaitSettled();

        browser.press(Keys.ENTER);

        assertThat(browser.focus().getTagName()).isEqualTo("h2");
        assertThat(browser.all(".card")).isEmpty();
        match.takeScreen();
    }

    @Test
    void aLongPressExplainsAndPlaysNothingAndATapPlays() {
        SetupPage setup = setUp("goose").players("Ann");
        browser.asDarkPhone();
        MatchPage match = setup.start();
        browser.awaitSettled();

        touch(".spot:has([src$='bridge.svg'])", () -> browser.find(".tooltip:not([hidden])"));
        assertThat(stepOnServer(match)).isZero();

        match.move(() -> touch(".move", () -> {}));
    }

    private void touch(String selector, Runnable whileHeld) {

        browser.cdp(
                "Input.dispatchTouchEvent",
                Map.of("type", "touchStart", "touchPoints", List.of(browser.middleOf(selector))));
        whileHeld.run();
        browser.cdp("Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
    }

    private void click(Map<String, Object> point, int count) {
        for (String type : List.of("mousePressed", "mouseReleased")) {
            Map<String, Object> event = new HashMap<>(point);
            event.putAll(Map.of("type", type, "button", "left", "clickCount", count));
            browser.cdp("Input.dispatchMouseEvent", event);
        }
    }

    private void enter(boolean repeated) {
        Map<String, Object> event = new HashMap<>(ENTER);
        event.putAll(Map.of("type", "keyDown", "autoRepeat", repeated));
        browser.cdp("Input.dispatchKeyEvent", event);
    }

    /** Once the page has no request in flight. */
    private int stepOnServer(MatchPage match) {
        browser.find(".match[aria-busy=false]");
        return server.client().get(match.path(), null).ok().path("step").asInt();
    }
}
