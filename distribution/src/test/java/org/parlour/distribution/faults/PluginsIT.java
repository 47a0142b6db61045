package org.parlour.distribution.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.parlour.distribution.Answer;
import org.parlour.distribution.Server;
import tools.jackson.databind.JsonNode;

class PluginsIT extends Club {
    @Test
    void rulesThatThrowOrOverflowSuspendOnlyTheirMatchUntilTheyAreRepaired() throws Exception {
        Server server = serve();
        Match bystander = Match.on(server);
        Match thrown = Match.on(server).play(server, "2");
        Match overflowed = Match.on(server).play(server, "2");

        List<Answer> answers = List.of(
                thrown.decision(server).answer(server, "throw"),
                overflowed.decision(server).answer(server, "overflow"));

        answers.forEach(answer -> answer.isRefusal(409, "suspended", "has a fault"));
        assertSuspended(server, thrown, "has a fault");
        assertSuspended(server, overflowed, "has a fault");
        assertThat(answers + " " + thrown.look(server) + overflowed.look(server))
                .doesNotContain("ace of spades", "StackOverflow", "Exception", "count.Count");
        assertThat(server.log()).contains("ace of spades", "StackOverflowError");
        assertThat(bystander.play(server, "1", "2").total(server)).isEqualTo(3);

        install(Count.REPAIRED);
        awaitStatus(server, thrown, "playing");
        assertThat(thrown.play(server, "throw", "1").total(server)).isEqualTo(3);
    }

    @Test
    void loopingThreadsAreAbandonedCountedAndCapped() throws Exception {
        Server server = serve("stuck-threads=2");
        Match bystander = Match.on(server);
        List<Match> looping =
                List.of(Match.on(server).play(server, "2"), Match.on(server).play(server, "2"));

        var first = looping.get(0).decision(server).answerLater(server, "loop");
        awaitSomeoneAtTheGate();
        Match.Decision bobs = bystander.play(server, "1").decision(server);
        var second = looping.get(1).decision(server).answerLater(server, "loop");

        first.get().isRefusal(409, "suspended", "The limit is 5 (parlour.limit.rules-seconds)");
        second.get().isRefusal(409, "suspended", "The limit is 5 (parlour.limit.rules-seconds)");
        looping.forEach(match -> assertSuspended(server, match, "too many seconds"));
        assertThat(server.health().get("status").asString()).isEqualTo("degraded");
        bobs.answer(server, "loop").isRefusal(503, "parlour.limit.stuck-threads");
        assertThat(server.health().get("stuckThreads").asInt()).isEqualTo(2);
        server.post("/api/matches", null, "{\"game\": \"goose\", " + Match.ANN_AND_BOB + "}")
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
        Match match = Match.on(server).play(server, "3");
        Match.Decision bobs = match.decision(server);
        JsonNode view = match.look(server).get("view");

        install(Count.CARELESS);
        assertSuspended(server, match, "cannot replay");
        Files.delete(plugins().resolve("count.jar"));
        assertSuspended(server, match, "not installed");
        bobs.answer(server, "2").isRefusal(409, "suspended", "not installed");

        server.kill();
        Server restarted = serve();
        assertSuspended(restarted, match, "not installed");
        install(Count.FIRST);
        awaitStatus(restarted, match, "playing");
        assertThat(match.look(restarted).get("view")).isEqualTo(view);
        assertThat(bobs.answer(restarted, "2").ok().at("/view/numbers").asInt()).isEqualTo(5);
    }

    @Test
    void aMatchKeepsItsRulesThroughAnUpgradeAndWaitsOutADowngrade() throws Exception {
        Server server = serve();
        Match old = Match.on(server).play(server, "2");

        install(Count.SECOND);
        await().until(() -> Match.on(server).play(server, "1").total(server) == 10);
        Match young = Match.on(server).play(server, "2");
        assertThat(old.play(server, "1").total(server)).isEqualTo(3);

        install(Count.FIRST);
        assertSuspended(server, young, "cannot replay");
        assertThat(old.play(server, "1").total(server)).isEqualTo(4);

        install(Count.SECOND);
        awaitStatus(server, young, "playing");
        assertThat(young.play(server, "1").total(server)).isEqualTo(30);
    }

    private static void awaitStatus(Server server, Match match, String status) {
        await().untilAsserted(() -> assertThat(match.status(server)).isEqualTo(status));
    }

    private static void assertSuspended(Server server, Match match, String why) {
        await().untilAsserted(() ->
                assertThat(match.look(server).get("notice").toString()).contains(why));
        assertThat(match.status(server)).isEqualTo("suspended");
        assertThat(match.step(server)).isOne();
    }
}
