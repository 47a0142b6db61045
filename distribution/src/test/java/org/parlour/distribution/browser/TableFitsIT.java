package org.parlour.distribution.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.assertj.core.api.ListAssert;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.parlour.distribution.browser.HardScenes.Kind;
import tools.jackson.databind.JsonNode;

/**
 * What every table owes its player: the hand, the question and whatever can be chosen are in sight or one tap away;
 * nothing covers anything else; and nothing moves under a finger. The page's side of it is in table-checks.js.
 */
class TableFitsIT extends BrowserFixture {
    private static final int[][] SCREENS = {{1366, 768}, {844, 390}, {390, 844}};
    private static final int LARGEST_REPLY = 60 * 1024;

    private int[] screen = {};
    private int largestReply;

    @BeforeAll
    void loadThePageOnce() throws IOException {
        server.install(
                HardScenes.class,
                Map.of(
                        "META-INF/parlour/hard-scenes/picture.svg",
                        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 5 4'><circle cx='2.5' cy='2' r='2'/></svg>"));
        server.installExamples();
        Awaitility.await().until(() -> game("hard-scenes") != null);
        browser.open(server.address());
        try (InputStream checks = getClass().getResourceAsStream("table-checks.js")) {
            browser.run(new String(checks.readAllBytes(), StandardCharsets.UTF_8));
        }
    }

    @Override
    @BeforeEach
    void beANewVisitorAtADesktop() {
        leave();
        paint(true);
        resize(SCREENS[0]);
    }

    /** Painting takes most of the time, and a page that is only measured needs none. */
    private void paint(boolean wanted) {
        browser.run("document.documentElement.style.opacity = arguments[0]", wanted ? 1 : 0);
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void aHardSceneFits(Kind kind) {
        paint(false);
        show(kind);
        assertFitsEveryScreen(kind.name());

        // Choosing a card by a finger, which opens its face, leaves the others where they were.
        if (browser.has(".card.lit:not(.part[hidden] *)")) {
            Object before = browser.run("return tableChecks.places('.card, .room, .panel')");
            Pointer.finger(browser).tap(browser.middleOf(".card.lit:not(.part[hidden] *)"));
            browser.find(".card.chosen");
            assertThat(browser.run("return tableChecks.places('.card, .room, .panel')"))
                    .isEqualTo(before);
        }
    }

    @EveryGame
    void aGameFitsAtSeveralSteps(String game) {
        paint(false);
        int seats = Math.min(5, game(game).path("maxPlayers").asInt());
        ApiMatch match = ApiMatch.of(server, game, seats, "");
        match.goToIn(browser, "Ann");
        assertFitsEveryScreen("the start");
        largestReply = 0;
        Random random = new Random(1);
        for (int step : List.of(6, 40)) {
            leave();
            if (playUntilAnnDecides(match, step, random)) {
                match.goToIn(browser, "Ann");
                assertFitsEveryScreen("step " + match.step());
            }
        }
        leave();
        playUntilAnnDecides(match, 110, random);
        assertThat(largestReply).isBetween(1, LARGEST_REPLY);
    }

    /** An offer makes the dock taller, and so the table smaller. */
    @ParameterizedTest
    @CsvSource({"chess, false", "guilds, true", "skerries, true"})
    void nothingMovesWhileAPointerIsDown(String game, boolean finger) {
        resize(SCREENS[finger ? 2 : 0]);
        ApiMatch match = ApiMatch.of(server, game, "");
        match.goToIn(browser, match.acting());
        Object before = browser.run("return tableChecks.places()");
        Pointer pointer = finger ? Pointer.finger(browser) : Pointer.mouse(browser);

        pointer.press(browser.middleOf(".prompt"));
        match.post(match.waiting(), "proposals", "{'kind': 'end'}");
        browser.pause(300);
        assertThat(browser.run("return tableChecks.places()")).isEqualTo(before);

        pointer.release();
        browser.find(".proposal");
        assertThat(browser.run("return tableChecks.places()")).isNotEqualTo(before);
        faults().isEmpty();
    }

    @Test
    void eachCheckCanFail() {
        resize(SCREENS[2]);
        show(Kind.EVERYTHING);

        assertFinds("the page scrolls", ".page", "height: 200vh");
        assertFinds("out of sight: card", ".held .card", "translate: 0 100vh");
        assertFinds("out of sight: prompt", ".prompt", "visibility: hidden");
        assertFinds("out of sight: pick", ".held .pick", "translate: 100vw");
        assertFinds("overlap: card", ".held .card", "translate: 20px");
        assertFinds("overlap: panel", ".seats .panel", "translate: 0 20px");
        assertFinds("unreadable: label", ".held .label", "font-size: 9px");
        assertFinds("unreadable: label", ".held .label", "font-size: 20px");
        browser.run("document.querySelector('[data-part=prices]').style.visibility = 'hidden'");
        faults().containsExactly("does not open: prices");
    }

    private void assertFinds(String fault, String selector, String style) {
        assertThat(browser.run("""
                        const { style } = document.querySelector(arguments[0]);
                        const before = style.cssText;
                        style.cssText += arguments[1];
                        const faults = tableChecks.look();
                        style.cssText = before;
                        return faults.join();""", selector, style)).asString().contains(fault);
    }

    @Test
    void aRivalsBoardIsSmallUntilItIsOpenedOrChosenOn() {
        show(Kind.BOARDS);
        assertThat(browser.texts(".large-parts h2 > :last-child")).containsExactly("Ann · Garden");
        assertThat(widthOf("[data-part=garden0] .cells")).isGreaterThan(2 * widthOf("[data-part=garden2] .cells"));

        browser.click("Enlarge: Cy · Garden");
        assertThat(widthOf("[data-part=garden2] .cells")).isEqualTo(widthOf("[data-part=garden0] .cells"));
        browser.assertAccessible();
        browser.click("Shrink: Cy · Garden");
        assertThat(browser.all(".part.small")).hasSize(3);

        show(Kind.RIVALS_BOARDS);
        assertThat(browser.all(".large-parts > .part")).hasSize(4);
    }

    @Test
    void tenSeatsReadInTheOrderOfPlayFromTheViewers() {
        resize(SCREENS[2]);
        ApiMatch.of(server, "hard-scenes", 10, options(Kind.TEN_SEATS)).goToIn(browser, "Dee");

        assertThat(browser.run("""
                return [...document.querySelectorAll(".panel")]
                  .map((panel) => [panel.getBoundingClientRect(), panel.dataset.seat])
                  .sort(([a], [b]) => a.y - b.y || a.x - b.x)
                  .map(([, seat]) => seat).join("")""")).isEqualTo("4567890123");
    }

    @Test
    void aFingerOpensACompactCardOrPanelAndATapOnThatOnlyClosesIt() {
        resize(SCREENS[2]);
        show(Kind.EVERYTHING);
        assertThat(browser.find(".held .text").isDisplayed()).isFalse();
        Pointer finger = Pointer.finger(browser);

        finger.tap(browser.middleOf(".held .card"));
        browser.find(".held .chosen");
        assertThat(browser.find(".tooltip .text").getText()).startsWith("Draw 2 cards.");
        finger.tap(browser.placeOf(browser.find(".tooltip")));
        browser.await("it to close", () -> !browser.has(".tooltip"));
        assertThat(browser.texts(".chosen .label")).containsExactly("Lighthouse");
        assertThat(new MatchPage(browser).step()).isZero();

        finger.tap(browser.middleOf("[data-seat='1']"));
        assertThat(browser.find(".tooltip .panel").getText()).contains("Bob", "12 points", "Strawberry");
    }

    @Test
    void aBoughtCardFliesFromTheSupplyToTheDiscardsUnlessMotionIsReduced() {
        ApiMatch match = ApiMatch.of(server, "guilds", "").play("shop");
        MatchPage page = match.goToIn(browser, "Ann");
        browser.run("""
                const animate = Element.prototype.animate;
                window.flights = [];
                const zoneAt = ({ transform }) => {
                  const { e, f } = new DOMMatrix(transform);
                  const under = document.elementsFromPoint(e + 25, f + 35);
                  return under.find((each) => each.matches(".tabletop .cards"))?.dataset.zone;
                };
                Element.prototype.animate = function (frames, timing) {
                  if (this.matches(".flying")) flights.push(`${this.querySelector(".label").textContent} ${frames.map(zoneAt)}`);
                  return animate.call(this, frames, timing);
                };""");
        match.play("buy cooper");
        page.awaitStep(2);
        assertThat(browser.run("return flights")).isEqualTo(List.of());

        withMotion();
        match = ApiMatch.of(server, "guilds", "").play("shop");
        match.goToIn(browser, "Ann");
        match.play("buy cooper");
        page.awaitStep(2);

        assertThat(browser.run("return flights"))
                .asInstanceOf(InstanceOfAssertFactories.LIST)
                .contains("Cooper supply,piles")
                .anyMatch(flight -> flight.toString().endsWith(" piles,hand-0"));
        browser.await("them to land", () -> !browser.has(".flying"));
    }

    @Test
    void aPieceWithAnIdSlidesToAnotherBoard() {
        withMotion();
        ApiMatch match = ApiMatch.of(server, "hard-scenes", 4, options(Kind.BOARDS));
        MatchPage page = match.goToIn(browser, "Ann");
        browser.run("""
                const animate = Element.prototype.animate;
                Element.prototype.animate = function (frames, timing) {
                  const animation = animate.call(this, frames, timing);
                  if (this.dataset.id === "pawn-0") window.start = this.getBoundingClientRect();
                  return animation;
                };
                window.before = document.querySelector("[data-id=pawn-0]").getBoundingClientRect();""");

        match.play("pass");
        page.awaitStep(1);

        assertThat(browser.has("[data-part=garden1] [data-id=pawn-0]")).isTrue();
        assertThat(browser.run("return Math.hypot(start.x - before.x, start.y - before.y) < 2"))
                .isEqualTo(true);
    }

    /** So that the page does not draw every step. */
    private void leave() {
        browser.run("location.hash = '#/match/none'");
    }

    private void withMotion() {
        browser.withMotion();
        screen = new int[0];
    }

    private void show(Kind kind) {
        ApiMatch.of(server, "hard-scenes", kind.seats, options(kind)).goToIn(browser, "Ann");
    }

    private static String options(Kind kind) {
        return "'options': {'kind': '%s'},"
                .formatted(kind.name().toLowerCase(Locale.ROOT).replace('_', '-'));
    }

    private JsonNode game(String id) {
        JsonNode games = server.client().get("/api/games", null).ok();
        return games.findParents("id").stream()
                .filter(game -> game.path("id").asString().equals(id))
                .findFirst()
                .orElse(null);
    }

    private int widthOf(String selector) {
        return browser.find(selector).getRect().width;
    }

    /** Plays at random up to that step and on to Ann's next decision. It is false if the match ends first. */
    private boolean playUntilAnnDecides(ApiMatch match, int step, Random random) {
        JsonNode seen = match.get("Ann");
        while (!seen.path("acting").isEmpty()) {
            String name = seen.at("/acting/0").asString();
            JsonNode asked = name.equals(seen.path("you").asString()) ? seen : match.get(name);
            if (name.equals("Ann") && asked.path("step").asInt() >= step) {
                return true;
            }
            JsonNode move =
                    asked.path("legal").get(random.nextInt(asked.path("legal").size()));
            seen = match.post(name, "moves", "{'decision': %s, 'move': %s}".formatted(asked.path("decision"), move));
            for (JsonNode reply : List.of(asked, seen)) {
                largestReply = Math.max(largestReply, reply.toString().getBytes(StandardCharsets.UTF_8).length);
            }
        }
        return false;
    }

    private void assertFitsEveryScreen(String what) {
        // It begins with the screen that it has, which saves a layout.
        int first = List.of(SCREENS).indexOf(screen);
        for (int count = 0; count < SCREENS.length; count++) {
            resize(SCREENS[(first + count) % SCREENS.length]);
            faults().as("%s at %d×%d", what, screen[0], screen[1]).isEmpty();
        }
    }

    private void resize(int[] wanted) {
        if (Arrays.equals(wanted, screen)) {
            return;
        }
        screen = wanted;
        browser.resize(screen[0], screen[1]);
        browser.driver.executeAsyncScript("requestAnimationFrame(() => requestAnimationFrame(() => arguments[0]()))");
    }

    private ListAssert<String> faults() {
        return assertThat(browser.run("return tableChecks.faults()"))
                .asInstanceOf(InstanceOfAssertFactories.list(String.class));
    }
}
