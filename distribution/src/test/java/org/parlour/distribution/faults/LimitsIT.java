package org.parlour.distribution.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.distribution.Parlour.parlour;

import java.io.IOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.parlour.distribution.Client;
import org.parlour.distribution.Parlour.Result;
import org.parlour.distribution.Response;
import org.parlour.distribution.Server;
import org.parlour.distribution.Soak;

/** The limits, in a heap of 256 MiB. Only those that would make a test race the clock are lowered. */
class LimitsIT extends ServerFixture {
    private static final int KIB = 1024;
    private static final int MIB = KIB * KIB;

    @Test
    void inputIsTakenUpToEachLimitAndRefusedBeyondIt() throws Exception {
        Server server = serve();
        RemoteMatch.Decision decision = RemoteMatch.on(server).decision(server);
        String request = "{\"game\": \"count\", " + RemoteMatch.ANN_AND_BOB + "}";
        long month = Duration.ofDays(30).toSeconds();

        server.post("/api/matches", null, padded(request, 64 * KIB)).ok();
        assertRefusedUnread(server, "/api/matches", 64 * KIB + 1, "too many bytes. The limit is 65,536.");
        server.post("/api/records", null, padded(record(2), 8 * MIB)).ok();
        assertRefusedUnread(server, "/api/records", 8 * MIB + 1, "too many bytes. The limit is 8,388,608.");

        decision.answer(server, padded("1", KIB + 1)).isRefusal(413, "too many characters. The limit is 1,024.");
        decision.answer(server, padded("1", KIB)).ok();

        RemoteMatch.create(server, RemoteMatch.ANN_AND_BOB, note(8 * KIB)).ok();
        RemoteMatch.create(server, RemoteMatch.ANN_AND_BOB, note(8 * KIB + 1))
                .isRefusal(422, "too many characters. The limit is 8,192.");

        RemoteMatch.create(server, RemoteMatch.ANN_AND_BOB, nested(64)).ok();
        RemoteMatch.create(server, RemoteMatch.ANN_AND_BOB, nested(65)).isRefusal(400, "The limit is 64.");
        server.post("/api/records", null, "{" + nested(MIB) + "}").isRefusal(400, "The limit is 64.");

        RemoteMatch.timed(server, month);
        RemoteMatch.create(server, RemoteMatch.ANN_AND_BOB, "\"timer\": " + (month + 1))
                .isRefusal(422, "The limit is 2,592,000.");
        RemoteMatch.create(server, RemoteMatch.ANN_AND_BOB, "\"timer\": 0").isRefusal(422, "timer");

        RemoteMatch.on(server).decision(server).answer(server, "shake").isRefusal(409, "suspended");
        assertThat(server.log()).contains("parlour.limit.chance");
    }

    @Soak
    void theLongestMatchAndTheDensestUploadsFitTheHeap() throws Exception {
        assertHeapHolds(1);
    }

    @Soak
    void soDoSeveralOfTheLongestMatches() throws Exception {
        assertHeapHolds(6);
    }

    @Soak
    void inHalfThatHeapUploadsThatComeTogetherAreTakenInTurnAndALongMatchStaysInMemory() throws Exception {
        heapMib = 128;
        Server server = serve();
        String threeMib = record(70_000);

        var crowd = Stream.generate(() -> server.postLater("/api/records", null, threeMib))
                .limit(5)
                .toList();

        crowd.forEach(answer -> answer.join().ok());
        RemoteMatch match = RemoteMatch.of(server.post("/api/records", null, record(99_000)));
        assertThat(match.play(server, "1", "1").total(server)).isEqualTo(99_002);
        assertThat(server.health().get("matches").asInt()).isOne();
        assertThat(server.log()).isEmpty();
    }

    private void assertHeapHolds(int longestMatches) throws Exception {
        Server server = serve();
        String longest = record(100_000);
        String dense = "{\"steps\": [" + "{},".repeat(2_700_000) + "{}]}";

        List<RemoteMatch> matches = Stream.generate(() -> RemoteMatch.of(server.post("/api/records", null, longest)))
                .limit(longestMatches)
                .toList();
        var crowd = Stream.generate(() -> server.postLater("/api/records", null, dense))
                .limit(2)
                .toList();

        crowd.forEach(answer -> answer.join().isRefusal(413, "too many values. The limit is 700,000."));
        server.post("/api/records", null, record(100_001)).isRefusal(422, "too many steps. The limit is 100,000.");
        assertThat(matches.get(0).total(server)).isEqualTo(100_000);
        matches.get(0).decision(server).answer(server, "1").isRefusal(422, "too many steps. The limit is 100,000.");
        assertThat(server.log()).isEmpty();
    }

    @Soak
    void tablesFullOfChatFitHalfThatHeap() throws Exception {
        heapMib = 128;
        Server server = serve("chat-a-minute=50");
        String line = "{\"text\": \"" + "😀".repeat(500) + "\"}";

        for (int count = 0; count < 1300; count++) {
            RemoteMatch match = RemoteMatch.on(server);
            Stream.generate(() -> server.postLater(
                            match.path() + "/chat", match.tokens().get(0), line))
                    .limit(50)
                    .toList()
                    .forEach(answer -> answer.join().ok());
        }

        assertThat(server.health().get("matches").asInt()).isLessThan(500);
        assertThat(server.log()).isEmpty();
    }

    @Test
    void aRecordBeyondItsLimitIsRefusedByReplay() throws IOException {
        Path file = Files.writeString(folder.resolve("huge.json"), padded(record(2), 64 * MIB + KIB));

        Result replay = parlour("replay", file, "--plugins", plugins())
                .env("JAVA_OPTS", "-Xmx256m")
                .run();

        assertThat(replay.status()).isOne();
        assertThat(replay.err()).contains("parlour.limit.record").doesNotContain("OutOfMemory");
    }

    @Test
    void oneAddressHasOnlySoManyStreamsMatchesAndMoves() throws Exception {
        Server server = launch(
                        List.of(), "requests-a-second=100000", "matches-a-minute=5", "moves-a-second=1", "move-burst=5")
                .ready();
        RemoteMatch match = RemoteMatch.on(server);
        RemoteMatch.Decision decision = match.decision(server);
        List<Socket> streams = new ArrayList<>();

        try {
            while (streams.size() < 500) {
                streams.add(match.listen(server));
                assertThat(Client.readUntil(streams.get(streams.size() - 1), "}"))
                        .endsWith("\"step\":0}");
            }
            streams.add(match.listen(server));
            assertThat(Client.readUntil(streams.get(500), "}"))
                    .contains(" 429 ", "streams from this address. The limit is 500.");
        } finally {
            for (Socket stream : streams) {
                stream.close();
            }
        }
        firstRefusal(() -> decision.answer(server, "1")).isRefusal(429, "for this seat. The limit is 1.");
        firstRefusal(() -> RemoteMatch.create(server, RemoteMatch.ANN_AND_BOB))
                .isRefusal(429, "a minute from this address. The limit is 5.");
        assertThat(match.step(server)).isOne();
    }

    /** The server's own tests show this with a made-up clock. */
    @Soak
    void tooManyRequestsAreRefusedForAWhile() throws Exception {
        Server server = launch(List.of(), "requests-a-second=1").ready();

        firstRefusal(() -> server.get("/api/games", null))
                .isRefusal(429, "a second from this address. The limit is 1.");

        await().until(() -> server.get("/api/games", null).status() == 200);
    }

    @Soak
    void matchesThatEveryoneHasLeftRestAndComeBack() throws Exception {
        Server server = serve("idle-seconds=1", "bot-seconds=1");
        RemoteMatch timed = RemoteMatch.timed(server, 1);
        RemoteMatch idle = RemoteMatch.on(server).play(server, "2", "3");
        RemoteMatch withBot = RemoteMatch.of(RemoteMatch.create(server, RemoteMatch.ANN_AND_DAWDLER))
                .play(server, "2");

        await().until(() -> database.scheduledMatches() == 0);
        await().until(() -> server.health().get("matches").asInt() == 0);
        long paused = database.steps(timed);

        assertThat(paused).isEqualTo(4);
        assertThat(idle.play(server, "1").total(server)).isEqualTo(6);
        // The bot never answered, so it played what a timeout plays.
        assertThat(withBot.total(server)).isEqualTo(3);
        assertThat(server.log()).contains("parlour.limit.bot-seconds");
        assertThat(timed.status(server)).isEqualTo("playing");
        await().until(() -> database.steps(timed) > paused);
    }

    /** The body is never sent, so the server cannot have waited for it. */
    private static void assertRefusedUnread(Server server, String path, long length, String limit) throws IOException {
        try (Socket socket = server.begin("POST", path, length)) {
            assertThat(Client.readUntil(socket, "}")).contains(" 413 ", limit);
        }
    }

    private static Response firstRefusal(Supplier<Response> request) {
        return Stream.generate(request)
                .limit(1000)
                .filter(answer -> answer.status() >= 400)
                .findFirst()
                .orElseThrow();
    }

    /** With spaces before its last character. */
    private static String padded(String text, int length) {
        int last = text.length() - 1;
        return text.substring(0, last) + " ".repeat(length - text.length()) + text.charAt(last);
    }

    private static String note(int length) {
        return "\"options\": {\"note\": \"" + "n".repeat(length) + "\"}";
    }

    /** A field that makes the object it is in so deep. */
    private static String nested(int depth) {
        return "\"unknown\": " + "[".repeat(depth - 1) + "]".repeat(depth - 1);
    }

    private static String record(int steps) {
        return IntStream.range(0, steps)
                .mapToObj(step ->
                        "{\"player\":\"" + (step % 2 == 0 ? "Ann" : "Bob") + "\",\"move\":\"1\",\"chance\":[\"4\"]}")
                .collect(Collectors.joining(
                        ",", "{\"format\":1,\"game\":\"count\",\"players\":[\"Ann\",\"Bob\"],\"steps\":[", "]}"));
    }
}
