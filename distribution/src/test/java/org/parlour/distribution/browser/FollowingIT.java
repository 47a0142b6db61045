package org.parlour.distribution.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.parlour.distribution.Client;

/** How a page keeps up with a match through its event stream. */
class FollowingIT extends BrowserFixture {
    /** Notes the page's requests and the steps that it shows, and lets a test add an event to the open stream. */
    private static final String SPY = """
            const realFetch = fetch;
            Object.assign(window, { gets: 0, streams: new Set(), shown: [] });
            window.fetch = async (url, request) => {
              const token = request.headers.Authorization?.replace("Bearer ", "") ?? "none";
              if (!url.includes("/events")) {
                if (request.method === "GET" && url.includes("/matches/")) gets++;
                else if (url.includes("/moves")) window.mover = token;
                return realFetch(url, request);
              }
              const stream = { token };
              streams.add(stream);
              request.signal.addEventListener("abort", () => streams.delete(stream));
              const tap = new TransformStream({
                start: (out) => (stream.add = (text) => out.enqueue(new TextEncoder().encode(text))),
                transform(bytes, out) { stream.heard = true; out.enqueue(bytes); },
              });
              return new Response((await realFetch(url, request)).body.pipeThrough(tap));
            };
            new MutationObserver(() => {
              const step = document.querySelector(".match")?.dataset.step;
              if (step && step !== shown.at(-1)) shown.push(step);
            }).observe(document.body, { subtree: true, childList: true, attributes: true });""";

    @Test
    void anOpponentsMoveArrivesWithNoGetOfTheMatch() {
        MatchPage ann =
                spy(setUp("goose")).players("Ann").click("Invite a friend").start();
        Client api = server.client();
        String bob = ann.seatGuest(api, "Bob");
        ann.awaitStep(0);
        awaitStream();
        // The visits that keep a seat present would be counted too.
        run("Object.defineProperty(document, 'hidden', { value: true })");
        Object before = run("return gets");
        ann.press("Roll Dice");
        var decision = api.get(path(), bob).ok().path("decision");
        api.post(path() + "/moves", bob, "{\"decision\": " + decision + ", \"move\": \"roll\"}")
                .ok();
        ann.awaitStep(2);

        assertThat(ann.log()).last().asString().startsWith("Bob rolls");
        assertThat(ann.buttons()).containsExactly("Roll Dice");
        assertThat(run("return gets")).isEqualTo(before);
    }

    @Test
    void aLateEventNeverShowsAnOlderVersion() {
        MatchPage match = spy(setUp("goose")).players("Ann").start();
        String opening = eventFor(awaitStream());
        match.press("Roll Dice");

        run("[...streams][0].add(arguments[0])", opening);
        match.press("Roll Dice");

        assertThat(run("return shown")).isEqualTo(List.of("0", "1", "2"));
    }

    @Test
    void aSharedScreenListensOnlyAsWhoeverIsLooking() {
        MatchPage match = spy(setUp("acquire")).players("Ann", "Bob").start();
        assertThat(awaitStream()).isEqualTo("none");

        match.takeScreen();
        String first = awaitStream();
        match.playAcquireTurn();
        assertThat(run("return mover")).isEqualTo(first);
        browser.find(".hand-over");
        assertThat(awaitStream()).isEqualTo("none");

        Object before = run("return gets");
        run("[...streams][0].add(arguments[0])", eventFor(first).replaceAll("\"version\":", "\"version\":9"));
        browser.await("the page to ask for its own view", () -> !before.equals(run("return gets")));
        assertThat(browser.all(".card")).isEmpty();

        match.takeScreen();
        assertThat(awaitStream()).isNotIn(first, "none");
    }

    private SetupPage spy(SetupPage form) {
        run(SPY);
        return form;
    }

    /** Waits for the page's one stream to have had an event, and gives its token. */
    private String awaitStream() {
        browser.await("one stream", () -> (Boolean) run("return streams.size === 1 && !![...streams][0].heard"));
        return (String) run("return [...streams][0].token");
    }

    /** The event that a stream with this token would have now. */
    private String eventFor(String token) {
        var match = server.client().get(path(), token).ok();
        return "data: {\"version\":%s,\"step\":%s,\"match\":%s}\n\n"
                .formatted(match.path("version"), match.path("step"), match);
    }

    private String path() {
        return new MatchPage(browser).path();
    }

    private Object run(String script, Object... args) {
        return browser.driver.executeScript(script, args);
    }
}
