package org.parlour.distribution.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.parlour.distribution.Soak;
import org.parlour.distribution.browser.Pointer.Point;

/** A gesture does what it was aimed at, or nothing. */
class SlipsIT extends BrowserFixture {
    private static final String AS_FOR_PEOPLE = "400ms";
    private static final String FOR_EVER = "600000ms";

    /** Counts the clicks that get through the input layer, and keeps them from acting. */
    private static final String COUNT_CLICKS = """
            window.clicks = 0;
            window.counter ??= (event) => { clicks++; event.preventDefault(); event.stopPropagation(); };
            document.addEventListener("click", counter, true);""";

    private static final String ONE_CONTROL_OF_EACH_KIND = """
            const within = document.querySelector("dialog") ?? document;
            const controls = [...within.querySelectorAll("button:enabled:not([data-repeats]), a[href], summary")];
            const kind = (each) => each.className + "/" + each.parentElement.className;
            return [...new Map(controls.filter((each) => each.checkVisibility({ visibilityProperty: true })).map((each) => [kind(each), each])).values()];""";

    @BeforeAll
    void dropInTheExamples() throws IOException {
        server.installExamples();
    }

    @EveryGame
    void everyControlOfAMatchTakesOneClickOfADoubleClick(String game) {
        ApiMatch match = ApiMatch.of(server, game, "");
        match.openIn(browser, match.acting());
        assertEachControlTakesOneOfTwo(Pointer.mouse(browser));
    }

    @Soak
    void everyControlOfTheOtherPagesTakesOneTapOfADoubleTap() {
        browser.asDarkPhone();
        Pointer finger = Pointer.finger(browser);
        new ApiMatch(server, "{'game': 'goose', 'seats': [{'name': 'Ann'}, {}]}").openIn(browser);
        assertEachControlTakesOneOfTwo(finger);
        ApiMatch match = ApiMatch.of(server, "goose", "").playAnyMove();
        match.post("Bob", "resign", "{}");
        match.openIn(browser, "Ann");
        browser.find("dialog.outcome");
        assertEachControlTakesOneOfTwo(finger);
        browser.click("Replay");
        browser.find(".transport");
        assertEachControlTakesOneOfTwo(finger);
        browser.click("Parlour");
        browser.awaitText(".mine b", "Ann Wins!!");
        assertEachControlTakesOneOfTwo(finger);
        setUp("goose").players("Ann");
        assertEachControlTakesOneOfTwo(finger);
    }

    private void assertEachControlTakesOneOfTwo(Pointer pointer) {
        List<?> controls = (List<?>) browser.run(ONE_CONTROL_OF_EACH_KIND);
        assertThat(controls).hasSizeGreaterThan(2);
        browser.settleFor(AS_FOR_PEOPLE);
        for (Object each : controls) {
            WebElement control = (WebElement) each;
            browser.run(COUNT_CLICKS);
            pointer.tapTwice(browser.middleOf(control));
            assertThat(browser.run("return clicks"))
                    .as(control.getDomProperty("outerHTML"))
                    .isEqualTo(1L);
        }
        browser.run("document.removeEventListener('click', counter, true)");
        browser.settleFor("0ms");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hex", "skerries"})
    void panningAMapPlaysNothing(String game) {
        ApiMatch match = ApiMatch.of(server, game, "").playAnyMove();
        MatchPage page = match.openIn(browser, match.acting());
        browser.click("Zoom in");
        browser.click("Zoom in");
        List<WebElement> places = browser.all(".place.lit > .pick");
        WebElement place = places.get(places.size() / 2);
        Point from = browser.middleOf(place);
        Pointer mouse = Pointer.mouse(browser);

        mouse.press(from).moveTo(from.plus(0, 60)).release();

        assertThat(browser.placeOf(place).y()).isGreaterThan(from.y() + 50);
        assertThat(stepOnceIdle(match)).isEqualTo(1);
        Point now = browser.middleOf(place);
        page.move(() -> mouse.press(now).moveTo(now.plus(2, 2)).release());
    }

    @Test
    void anOfferDoesNotMoveTheBoardUnderAHeldPiece() {
        ApiMatch match = ApiMatch.of(server, "chess", "");
        MatchPage page = match.openIn(browser, "Ann");
        Point d3 = square(3, 3);

        Pointer mouse = Pointer.mouse(browser).press(square(3, 2)).moveTo(d3.plus(0, 25));
        match.post("Bob", "proposals", "{'kind': 'end'}");
        browser.pause(300);
        page.move(mouse::release);

        assertThat(page.log()).contains("Ann: 1. d3");
    }

    @Test
    void escapeDuringADragPutsThePieceBack() {
        ApiMatch match = ApiMatch.of(server, "chess", "");
        match.openIn(browser, "Ann");
        Point d4 = square(3, 4);
        Pointer mouse = Pointer.mouse(browser).press(square(3, 2)).moveTo(d4);

        browser.cdp("Input.dispatchKeyEvent", Map.of("type", "keyDown", "key", "Escape"));
        mouse.release();

        assertThat(stepOnceIdle(match)).isZero();
        assertThat(browser.has(".chosen, .dragged")).isFalse();
    }

    @Test
    void aDragCountsHoweverSoonAfterTheOpponentsMove() {
        ApiMatch match = ApiMatch.of(server, "chess", "").play("e4");
        MatchPage page = match.openIn(browser, "Ann");
        browser.settleFor(FOR_EVER);
        match.play("e5");
        page.awaitStep(2);
        Point d4 = square(3, 4);

        page.move(() -> Pointer.mouse(browser).press(square(3, 2)).moveTo(d4).release());

        assertThat(page.log()).endsWith("Ann: 2. d4");
    }

    @Test
    void soDoesATapOnACellThatWasThereAllAlong() {
        ApiMatch match = ApiMatch.of(server, "hex", "").play("A1", "A2", "A3");
        MatchPage page = match.openIn(browser, "Ann");
        browser.pause(1100);
        browser.settleFor("1000ms");
        match.play("A4");
        page.awaitStep(4);

        page.move(() -> Pointer.finger(browser).tap(browser.placeOf(browser.find("[aria-label=E5]"))));
    }

    @Test
    void fourTapsInAnEvenRhythmPlaceFourBlocks() {
        MatchPage page = ApiMatch.of(server, "blocks", "").openIn(browser);
        browser.settleFor(AS_FOR_PEOPLE);
        Point top = browser.middleOf("[aria-label=A5]");
        Pointer finger = Pointer.finger(browser).after(60_000);

        for (int tap = 1; tap <= 4; tap++) {
            finger.after(450).tap(top);
            page.awaitStep(tap);
        }

        assertThat(browser.all(".token")).hasSize(4);
    }

    @Test
    void aDoubleTapRemovesOneMatchFromTheListAndThatCanBeUndone() {
        for (int count = 0; count < 2; count++) {
            ApiMatch match = ApiMatch.of(server, "goose", "");
            match.post("Bob", "resign", "{}");
            match.openIn(browser, "Ann");
        }
        browser.asDarkPhone();
        browser.open(server.address());
        browser.await("both", () -> browser.texts(".mine b").equals(List.of("Ann Wins!!", "Ann Wins!!")));
        browser.settleFor(AS_FOR_PEOPLE);

        Pointer.finger(browser).tapTwice(browser.middleOf(".mine button"));

        assertThat(browser.texts(".mine .removed p")).containsExactly("Removed: Game of the Goose");
        assertThat(browser.all(".mine a")).hasSize(1);
        browser.settleFor("0ms");
        browser.click("Undo");
        browser.open(server.address());
        browser.find(".mine li");
        assertThat(browser.all(".mine a")).hasSize(2);
    }

    @Test
    void aHeldKeyRollsOnce() {
        ApiMatch match = ApiMatch.of(server, "goose", "");
        MatchPage page = match.openIn(browser);
        browser.run("document.querySelector('.move').focus()");

        page.move(() -> enter(false));
        for (int repeat = 0; repeat < 10; repeat++) {
            enter(true);
        }

        assertThat(stepOnceIdle(match)).isEqualTo(1);
    }

    @EveryGame
    void aClickAimedAtAQuestionThatHasGoneDoesNotAnswerTheNext(String game) {
        ApiMatch match = ApiMatch.of(server, game, "");
        MatchPage page = match.openIn(browser);
        if (browser.has(".hand-over")) {
            page.takeScreen();
        }
        browser.pause(1100);
        browser.settleFor("1000ms");
        // The press is dated to the change, so that a slow machine does not make it a considered one.
        Pointer mouse = Pointer.mouse(browser).after(0);
        match.playAnyMove();
        page.awaitStep(1);
        browser.run(COUNT_CLICKS);
        Point next = browser.middleOf(browser.has(".hand-over") ? ".hand-over button" : ".lit > .pick, .move");

        mouse.tap(next);
        assertThat(browser.run("return clicks")).isEqualTo(0L);
        mouse.after(60_000).tap(next);
        assertThat(browser.run("return clicks")).isEqualTo(1L);
    }

    @Test
    void oneEnterTooManyDoesNotLiftTheCoverAndThePhoneShowsItsButton() {
        MatchPage match = setUp("acquire").players("Ann", "Bob").start();
        match.takeScreen();
        match.move(() -> match.pick(".card"));
        browser.asDarkPhone();

        match.move(() -> browser.find(".move").sendKeys(Keys.ENTER));
        browser.find(".hand-over");
        browser.press(Keys.ENTER);

        assertThat(browser.focus().getTagName()).isEqualTo("h2");
        assertThat(browser.all(".card")).isEmpty();
        match.takeScreen();
    }

    @Test
    void aLongPressExplainsAndChoosesNothingAndATapChooses() {
        browser.asDarkPhone();
        ApiMatch match = ApiMatch.of(server, "skerries", "").playAnyMove();
        match.openIn(browser, match.acting());
        Point card = browser.middleOf(".card.lit");
        Pointer finger = Pointer.finger(browser).after(0).press(card);

        browser.find(".tooltip");
        finger.after(600).release();
        assertThat(browser.has(".chosen")).isFalse();

        finger.after(1000).tap(card);
        browser.find(".card.chosen");
    }

    /** Of a chessboard, from White's side. The file counts from 0. */
    private Point square(int file, int rank) {
        return browser.placeOf(browser.find(".spot[style*='--x: %d; --y: %d']".formatted(file, 8 - rank)));
    }

    private void enter(boolean repeated) {
        browser.cdp(
                "Input.dispatchKeyEvent",
                Map.of(
                        "type",
                        "keyDown",
                        "key",
                        "Enter",
                        "code",
                        "Enter",
                        "windowsVirtualKeyCode",
                        13,
                        "text",
                        "\r",
                        "autoRepeat",
                        repeated));
    }

    /** Once the page has no request in flight. */
    private int stepOnceIdle(ApiMatch match) {
        browser.find(".match[aria-busy=false]");
        return match.step();
    }
}
