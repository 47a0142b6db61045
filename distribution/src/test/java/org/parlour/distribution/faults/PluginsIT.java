package org.parlour.distribution.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.parlour.distribution.Response;
import org.parlour.distribution.Server;
import org.parlour.distribution.Soak;
import tools.jackson.databind.JsonNode;

class PluginsIT extends ServerFixture {
    @Test
    void rulesThatThrowOrOverflowSuspendOnlyTheirMatchUntilTheyAreRepaired() throws Exception {
        Server server = serve();
        RemoteMatch bystander = RemoteMatch.on(server);
        RemoteMatch thrown = RemoteMatch.on(server).play(server, "2");
        RemoteMatch overflowed = RemoteMatch.on(server).play(server, "2");

        List<Response> answers = List.of(
                thrown.decision(server).answer(server, "throw"),
                overflowed.decision(server).answer(server, "overflow"));

        answers.forEach(answer -> answer.isRefusal(409, "suspended", "has a fault"));
        assertSuspended(server, thrown, "has a fault");
        assertSuspended(server, overflowed, "has a fault");
        assertThat(answers + " " + thrown.fetch(server) + overflowed.fetch(server))
                .doesNotContain("ace of spades", "StackOverflow", "Exception", "count.Count");
        assertThat(server.log()).contains("ace of spades", "StackOverflowError");
        assertThat(bystander.play(server, "1", "2").total(server)).isEqualTo(3);

        install(CountPlugin.REPAIRED);
        awaitStatus(server, thrown, "playing");
        assertThat(thrown.play(server, "throw", "1").total(server)).isEqualTo(3);
    }

    /** The server's own tests show this without a plugin's jar. */
    @Soak
    void loopingThreadsAreAbandonedCountedAndCapped() throws Exception {
        Server server = serve("stuck-threads=2");
        RemoteMatch bystander = RemoteMatch.on(server);
        List<RemoteMatch> looping = List.of(
                RemoteMatch.on(server).play(server, "2"), RemoteMatch.on(server).play(server, "2"));

        var first = looping.get(0).decision(server).answerLater(server, "loop");
        awaitSomeoneAtTheGate();
        RemoteMatch.Decision bobs = bystander.play(server, "1").decision(server);
        var second = looping.get(1).decision(server).answerLater(server, "loop");

        first.get().isRefusal(409, "suspended", "too many seconds to answer. The limit is 5.");
        second.get().isRefusal(409, "suspended", "too many seconds to answer. The limit is 5.");
        looping.forEach(match -> assertSuspended(server, match, "too many seconds"));
        assertThat(server.health().get("status").asString()).isEqualTo("degraded");
        bobs.answer(server, "loop").isRefusal(503, "not answering in too many matches");
        assertThat(server.health().get("stuckThreads").asInt()).isEqualTo(2);
        server.post("/api/matches", null, "{\"game\": \"goose\", " + RemoteMatch.ANN_AND_BOB + "}")
                .ok();

        openTheGate();
        await().until(() -> server.health().get("stuckThreads").asInt() == 0);
        assertThat(bobs.answer(server, "2").ok().at("/view/numbers").asInt()).isEqualTo(3);
        // What the abandoned threads went on to do counts for nothing.
        looping.forEach(match -> assertSuspended(server, match, "too many seconds"));
    }

    @Test
    void aMatchOutlivesTheRemovalAndReplacementOfItsGame() throws Exception {
        Server server = serve();
        RemoteMatch match = RemoteMatch.on(server).play(server, "3");
        RemoteMatch.Decision bobs = match.decision(server);
        JsonNode view = match.fetch(server).get("view");

        install(CountPlugin.CARELESS);
        assertSuspended(server, match, "cannot replay");
        Files.delete(plugins().resolve("count.jar"));
        assertSuspended(server, match, "not installed");
        bobs.answer(server, "2").isRefusal(409, "suspended", "not installed");

        server.kill();
        Server restarted = serve();
        assertSuspended(restarted, match, "not installed");
        install(CountPlugin.FIRST);
        awaitStatus(restarted, match, "playing");
        assertThat(match.fetch(restarted).get("view")).isEqualTo(view);
        assertThat(bobs.answer(restarted, "2").ok().at("/view/numbers").asInt()).isEqualTo(5);
    }

    @Test
    void aMatchKeepsItsRulesThroughAnUpgradeAndWaitsOutADowngrade() throws Exception {
        Server server = serve();
        RemoteMatch old = RemoteMatch.on(server).play(server, "2");

        install(CountPlugin.SECOND);
        await().until(() -> RemoteMatch.on(server).play(server, "1").total(server) == 10);
        RemoteMatch young = RemoteMatch.on(server).play(server, "2");
        assertThat(old.play(server, "1").total(server)).isEqualTo(3);

        install(CountPlugin.FIRST);
        assertSuspended(server, young, "cannot replay");
        assertThat(old.play(server, "1").total(server)).isEqualTo(4);

        install(CountPlugin.SECOND);
        awaitStatus(server, young, "playing");
        assertThat(young.play(server, "1").total(server)).isEqualTo(30);
    }

    private static void awaitStatus(Server server, RemoteMatch match, String status) {
        await().untilAsserted(() -> assertThat(match.status(server)).isEqualTo(status));
    }

    private static void assertSuspended(Server server, RemoteMatch match, String why) {
        await().untilAsserted(() ->
                assertThat(match.fetch(server).get("notice").toString()).contains(why));
        assertThat(match.status(server)).isEqualTo("suspended");
        assertThat(match.step(server)).isOne();
    }
}
