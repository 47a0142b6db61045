package org.parlour.distribution.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.distribution.Parlour.parlour;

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
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.parlour.distribution.Answer;
import org.parlour.distribution.Parlour.Result;
import org.parlour.distribution.Server;
import tools.jackson.databind.JsonNode;

class KillIT extends Club {
    private static final int MATCHES = 12;

    private final ExecutorService threads = Executors.newFixedThreadPool(MATCHES);
    private final SplittableRandom random = new SplittableRandom(8);

    @AfterEach
    void stopPlaying() {
        threads.shutdownNow();
    }

    @Test
    void twentyKillsUnderLoadLoseNoMoveAndRepeatNone() throws Exception {
        survive(20);
    }

    @Test
    void norDoKillsOnPostgresql() throws Exception {
        usePostgresql();
        survive(3);
    }

    private void survive(int kills) throws Exception {
        Server server = serve();
        List<Players> all = new ArrayList<>();
        while (all.size() < MATCHES) {
            all.add(new Players(Match.on(server), random.split()));
        }
        for (int kill = 0; kill < kills; kill++) {
            killUnderLoad(server, all);
            server = serve();
            for (Players players : all) {
                players.findEveryMoveOn(server);
            }
        }

        assertThat(all.stream().mapToInt(players -> players.retries).sum()).isPositive();
        List<String> records = new ArrayList<>();
        for (Players players : all) {
            JsonNode record = players.match.play(server, "end").record(server);
            players.acknowledged.add("end");
            assertThat(record.findValuesAsString("move")).isEqualTo(players.acknowledged);
            records.add(record.toString());
        }
        Path file = Files.write(folder.resolve("records.jsonl"), records);
        Result replay =
                parlour("replay", file, "--json", "--plugins", plugins()).run();
        assertThat(replay.status()).as(replay.err()).isZero();
        assertThat(replay.lines().stream()
                        .map(line -> new Answer(200, line).json().get("view")))
                .isEqualTo(all.stream().map(players -> players.view).toList());
    }

    private void killUnderLoad(Server server, List<Players> all) throws Exception {
        CountDownLatch moves = new CountDownLatch(random.nextInt(MATCHES, 8 * MATCHES));
        List<Future<?>> playing = new ArrayList<>();
        all.forEach(players -> playing.add(threads.submit(() -> players.playUntilItDies(server, moves))));
        boolean busy = moves.await(PATIENCE.toSeconds(), TimeUnit.SECONDS);
        server.kill();
        for (Future<?> each : playing) {
            each.get();
        }
        assertThat(busy).as(server.log()).isTrue();
    }

    /** Those at one match, who remember what they were told. */
    private static final class Players {
        final Match match;
        final SplittableRandom random;
        final List<String> acknowledged = new ArrayList<>();
        JsonNode view;
        int retries;
        private Match.Decision unanswered;
        private String move;

        Players(Match match, SplittableRandom random) {
            this.match = match;
            this.random = random;
        }

        void playUntilItDies(Server server, CountDownLatch moves) {
            try {
                while (true) {
                    unanswered = match.decision(server);
                    move = Integer.toString(random.nextInt(1, 4));
                    send(server);
                    moves.countDown();
                }
            } catch (UncheckedIOException killed) {
                // A move that was on its way may have been stored, or not.
            }
        }

        void findEveryMoveOn(Server server) {
            JsonNode found = match.look(server);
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
