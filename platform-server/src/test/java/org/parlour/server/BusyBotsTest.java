package org.parlour.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.parlour.api.Bot;
import org.parlour.api.Decision;
import org.parlour.api.Move;
import org.parlour.api.Player;
import org.parlour.engine.input.Limit;
import org.parlour.host.plugins.Catalogs;
import org.parlour.host.programs.ProgramBot;
import org.parlour.server.Client.Guest;
import org.parlour.server.games.Tally;

/** Twenty matches with no person in them, whose bot does not answer until the test ends. */
class BusyBotsTest {
    @RegisterExtension
    final TestServers servers = new TestServers();

    private final CountDownLatch end = new CountDownLatch(1);
    private final AtomicInteger thinking = new AtomicInteger();
    private final AtomicInteger interrupted = new AtomicInteger();
    private Client server;
    private List<Guest> crowd;

    @BeforeEach
    void fillTheBotsThreads() {
        servers.install(Catalogs.withBot(new Slow(), new Tally()));
        server = servers.start();
        crowd = Stream.generate(
                        () -> server.create("{'game': 'tally', 'options': {'goal': 1}, 'seats': [{'bot': 'slow'}]}")
                                .get(0))
                .limit(20)
                .toList();
        servers.await(() -> thinking.get() == 8);
    }

    @AfterEach
    void release() {
        end.countDown();
    }

    @Test
    void anotherKindPlaysAndNoWaitingBotLosesItsMove() {
        Guest other =
                server.create("{'game': 'tally', 'seats': [{'bot': 'random'}]}").get(0);

        servers.passUntil(() -> other.step() > 0);

        assertThat(interrupted).hasValue(0);
        assertThat(thinking).hasValue(8);
        assertThat(crowd).allMatch(match -> match.step() == 0);
    }

    @Test
    void theSameKindIsAskedForAPerson() {
        server.create("{'game': 'tally', 'seats': [{'bot': 'slow'}, {'name': 'Ann'}]}");

        servers.await(() -> thinking.get() == 9);

        assertThat(interrupted).hasValue(0);
    }

    @Test
    void aQuestionStopsWaitingWhenAPersonComesBackToItsMatch() {
        List<Guest> seats = server.create(TestServers.PAIR);
        Guest ann = seats.get(0);
        seats.get(1).post("/bot", "{'bot': 'slow'}").expect(200);
        ann.post("/bot", "{'bot': 'random'}").expect(200);
        servers.passUntil(() -> ann.step() == 1);
        assertThat(thinking).hasValue(8);

        ann.post("/return", "{}").expect(200);

        servers.await(() -> thinking.get() == 9);
        assertThat(interrupted).hasValue(0);
    }

    @Test
    void aMatchThatLeavesMemoryTakesItsWaitingQuestionAlong() {
        // A look is answered only after the match's question has been asked.
        crowd.forEach(Guest::look);
        servers.time.skip(Duration.ofSeconds(Limit.IDLE_SECONDS.most() + 1));
        servers.time.pass(Duration.ofSeconds(1));

        end.countDown();

        servers.passUntil(() -> crowd.stream().allMatch(match -> match.status().equals("over")));
        assertThat(thinking).hasValue(8 + crowd.size());
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void questionsWaitForAProgramWithoutAThread() throws IOException {
        Path file = Files.writeString(
                servers.folder.resolve("mute.bot.json"), "{\"command\": [\"sh\", \"-c\", \"cat 3>&1 >asked\"]}");
        try (ProgramBot mute = ProgramBot.read(file)) {
            servers.install(Catalogs.withBot(mute, new Tally()));
            for (int match = 0; match < 20; match++) {
                server.create("{'game': 'tally', 'seats': [{'bot': 'mute'}]}");
            }
            Guest ann = server.create("{'game': 'tally', 'seats': [{'bot': 'random'}, {'name': 'Ann'}]}")
                    .get(1);

            servers.passUntil(() -> ann.step() == 1 && Files.exists(servers.folder.resolve("asked")));

            assertThat(Thread.getAllStackTraces().values())
                    .filteredOn(stack -> Stream.of(stack)
                            .anyMatch(frame -> frame.getClassName().equals(ProgramBot.class.getName())))
                    .hasSize(1);
            servers.stop();
        }
    }

    private final class Slow implements Bot, Player {
        @Override
        public String id() {
            return "slow";
        }

        @Override
        public Player create(String settings) {
            return this;
        }

        @Override
        public <M extends Move> M choose(Decision<M> decision) {
            thinking.incrementAndGet();
            try {
                end.await();
            } catch (InterruptedException e) {
                interrupted.incrementAndGet();
            }
            return decision.moves().get(0);
        }
    }
}
