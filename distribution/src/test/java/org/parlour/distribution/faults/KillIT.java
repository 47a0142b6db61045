package org.parlour.distribution.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.distribution.Cli.cli;

import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.parlour.distribution.Parlour.Result;
import org.parlour.distribution.Response;
import org.parlour.distribution.Server;
import org.parlour.distribution.Soak;
import tools.jackson.databind.JsonNode;

/** Servers are killed while people play. No move that was acknowledged is lost, and none is played twice. */
class KillIT extends ServerFixture {
    private static final int MATCHES = 12;

    private final ExecutorService threads = Executors.newFixedThreadPool(MATCHES);
    private final SplittableRandom random = new SplittableRandom(8);
    private final List<Players> all = new ArrayList<>();

    @AfterEach
    void stopPlaying() {
        threads.shutdownNow();
    }

    @Test
    void threeKillsOnSqlite() throws Exception {
        killAndRestart(3);
    }

    @Soak
    void twentyKillsOnSqlite() throws Exception {
        killAndRestart(20);
    }

    @Soak
    void threeKillsOfTheOnlyServerOnPostgresql() throws Exception {
        database = Database.postgresql();
        killAndRestart(3);
    }

    @Soak
    void twoKillsWithTwoServersOnPostgresql() throws Exception {
        killAndFailOver(2);
    }

    @Soak
    void twoHundredKillsWithTwoServersOnPostgresql() throws Exception {
        killAndFailOver(200);
    }

    private void killAndRestart(int kills) throws Exception {
        Server server = serve();
        createMatches(server);
        for (int kill = 0; kill < kills; kill++) {
            killUnderLoad(server, server, players -> {});
            server = serve();
            for (Players players : all) {
                players.findEveryMoveOn(server);
            }
        }
        assertRecordsHoldWhatWasAcknowledged(server);
    }

    private void killAndFailOver(int kills) throws Exception {
        database = Database.postgresql();
        List<Server> servers = new ArrayList<>(serveTwo());
        createMatches(servers.get(0));
        for (int kill = 0; kill < kills; kill++) {
            // Starting takes longer than the rest of a round, so the two overlap.
            Server replacement = launch();
            Server victim = servers.remove(random.nextInt(2));
            Server survivor = servers.get(0);
            killUnderLoad(victim, survivor, players -> players.failOverTo(survivor));
            servers.add(replacement.ready());
        }
        assertRecordsHoldWhatWasAcknowledged(servers.get(1));
    }

    private void createMatches(Server server) {
        while (all.size() < MATCHES) {
            all.add(new Players(RemoteMatch.on(server), random.split()));
        }
    }

    /** Everyone plays on both servers, which may be the same one, and goes on as soon as they miss the victim. */
    private void killUnderLoad(Server victim, Server other, Consumer<Players> goOn) throws Exception {
        CountDownLatch moves = new CountDownLatch(random.nextInt(MATCHES, 8 * MATCHES));
        List<Future<?>> playing = new ArrayList<>();
        for (Players players : all) {
            playing.add(threads.submit(() -> {
                players.playUntilItDies(victim, other, moves);
                goOn.accept(players);
            }));
        }
        boolean busy = moves.await(TIMEOUT.toSeconds(), TimeUnit.SECONDS);
        victim.kill();
        for (Future<?> each : playing) {
            each.get();
        }
        assertThat(busy).as(victim.log()).isTrue();
    }

    private void assertRecordsHoldWhatWasAcknowledged(Server server) throws Exception {
        assertThat(all.stream().mapToInt(players -> players.retries).sum()).isPositive();
        List<String> records = new ArrayList<>();
        for (Players players : all) {
            JsonNode record = players.match.play(server, "end").record(server);
            players.acknowledged.add("end");
            assertThat(record.findValuesAsString("move")).isEqualTo(players.acknowledged);
            records.add(record.toString());
        }
        Path file = Files.write(folder.resolve("records.jsonl"), records);
        Result replay = cli("replay", file, "--json", "--plugins", plugins()).run();
        assertThat(replay.status()).as(replay.err()).isZero();
        assertThat(replay.lines().stream()
                        .map(line -> new Response(200, line).json().get("view")))
                .isEqualTo(all.stream().map(players -> players.view).toList());
    }

    /** Those at one match, who remember what they were told. */
    private static final class Players {
        final RemoteMatch match;
        final SplittableRandom random;
        final List<String> acknowledged = new ArrayList<>();
        JsonNode view;
        int retries;
        private RemoteMatch.Decision unanswered;
        private String move;
        private Server asked;

        Players(RemoteMatch match, SplittableRandom random) {
            this.match = match;
            this.random = random;
        }

        void playUntilItDies(Server victim, Server other, CountDownLatch moves) {
            try {
                while (true) {
                    play(() -> random.nextBoolean() ? victim : other);
                    moves.countDown();
                }
            } catch (UncheckedIOException killed) {
                // A move that was on its way may have been stored, or not.
                assertThat(asked).as("the server that did not answer").isSameAs(victim);
            }
        }

        void failOverTo(Server survivor) {
            findEveryMoveOn(survivor);
            play(() -> survivor);
        }

        private void play(Supplier<Server> servers) {
            asked = servers.get();
            unanswered = match.decision(asked);
            move = Integer.toString(random.nextInt(1, 4));
            asked = servers.get();
            send(asked);
        }

        void findEveryMoveOn(Server server) {
            JsonNode found = match.fetch(server);
            int beyond = found.get("step").asInt() - acknowledged.size();
            assertThat(beyond).isBetween(0, unanswered == null ? 0 : 1);
            if (beyond == 0 && view != null) {
                assertThat(found.get("view")).isEqualTo(view);
            }
            if (unanswered != null) {
                retries++;
                send(server);
            }
        }

        private void send(Server server) {
            JsonNode after = unanswered.answer(server, move).ok();
            unanswered = null;
            acknowledged.add(move);
            view = after.get("view");
            assertThat(after.get("step").asInt()).isEqualTo(acknowledged.size());
        }
    }
}
