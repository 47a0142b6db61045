package org.parlour.engine.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.engine.bots.TreeGame.ask;
import static org.parlour.engine.bots.TreeGame.drawn;
import static org.parlour.engine.bots.TreeGame.move;
import static org.parlour.engine.bots.TreeGame.open;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;

@Timeout(60)
class AnswerTest {
    private static final Duration AMPLE = Duration.ofMinutes(5);
    private static final Executor NEW_THREAD = task -> new Thread(task).start();

    private final Match match = Match.of(open(1, ask(0, move("default", drawn()), move("other", drawn()))))
            .players("Ann")
            .start();
    private final CountDownLatch thinking = new CountDownLatch(1);
    private final CountDownLatch interrupted = new CountDownLatch(1);

    @Test
    void passesOnALegalMove() {
        Answer answer = answer(() -> Move.of("other"), Runnable::run, AMPLE).join();
        assertThat(answer.move().text()).isEqualTo("other");
        assertThat(answer.warning()).isEmpty();
    }

    @Test
    void replacesABotThatThrows() {
        Callable<Move> broken = () -> {
            throw new StackOverflowError("too deep");
        };
        assertReplaced(answer(broken, Runnable::run, AMPLE), "Ann failed", "too deep");
    }

    @Test
    void replacesAnIllegalMove() {
        assertReplaced(answer(() -> Move.of("cheat"), Runnable::run, AMPLE), "Ann chose \"cheat\"");
        assertReplaced(answer(() -> null, Runnable::run, AMPLE), "Ann chose \"null\"");
    }

    @Test
    void replacesAndInterruptsABotThatOverruns() throws InterruptedException {
        assertReplaced(answer(this::thinkForEver, NEW_THREAD, Duration.ofMillis(20)), "within 20 ms");
        interrupted.await();
    }

    @Test
    void aBotThatOverrunsOnTheCallersThreadLeavesItUninterrupted() {
        assertReplaced(answer(this::thinkForEver, Runnable::run, Duration.ofMillis(20)), "within 20 ms");
        assertThat(Thread.interrupted()).isFalse();
    }

    @Test
    void cancellingInterruptsTheBot() throws InterruptedException {
        CompletableFuture<Answer> answer = answer(this::thinkForEver, NEW_THREAD, AMPLE);
        thinking.await();
        answer.cancel(true);
        assertThat(interrupted.await(50, TimeUnit.SECONDS)).isTrue();
    }

    @Test
    void timeInTheQueueDoesNotCount() {
        CompletableFuture<Answer> queued = answer(() -> Move.of("other"), task -> {}, Duration.ZERO);
        answer(this::thinkForEver, NEW_THREAD, Duration.ofMillis(20)).join();
        assertThat(queued).isNotDone();
    }

    @Test
    void whatTheCallerChainsIsNotInterrupted() {
        List<Runnable> queue = new ArrayList<>();
        CompletableFuture<Boolean> seen =
                answer(() -> Move.of("other"), queue::add, AMPLE).thenApply(answer -> Thread.interrupted());
        queue.forEach(Runnable::run);
        assertThat(seen.join() || Thread.interrupted()).isFalse();
    }

    @Test
    void aBotMayChooseTheDefaultMoveItself() {
        Answer answer = answer(() -> Move.of("default"), Runnable::run, AMPLE).join();

        assertThat(answer.move().text()).isEqualTo("default");
        assertThat(answer.warning()).isEmpty();
    }

    private Move thinkForEver() {
        thinking.countDown();
        try {
            new CountDownLatch(1).await();
        } catch (InterruptedException e) {
            interrupted.countDown();
            Thread.currentThread().interrupt();
        }
        return Move.of("other");
    }

    private CompletableFuture<Answer> answer(Callable<Move> bot, Executor threads, Duration limit) {
        return Answer.ask(new FakePlayer(bot), match, Seat.FIRST, Chance.seeded(1), threads, limit);
    }

    private static void assertReplaced(CompletableFuture<Answer> future, String... warning) {
        Answer answer = future.join();
        assertThat(answer.move().text()).isEqualTo("default");
        assertThat(answer.warning().orElseThrow().in(Locale.ENGLISH)).contains(warning);
    }
}
