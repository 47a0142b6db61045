package org.parlour.server.plugins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.parlour.engine.input.Limit;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class BotQueuesTest {
    private static final int SEARCHES = 12;

    /** No job ends before the test lets it, so this is how many have started. */
    private final AtomicInteger threads = new AtomicInteger();

    private final PluginExecutor executor = new PluginExecutor(task -> {
        threads.incrementAndGet();
        return Threads.named("test").newThread(task);
    });
    private final BotQueues queues = new BotQueues(executor, SEARCHES);
    private final Semaphore release = new Semaphore(0);

    @AfterEach
    void end() {
        executor.close();
        release.release(10_000);
    }

    @Test
    void searchesThatFillTheirThreadsLeaveAPersonsAndAnotherKindsFree() {
        hold(BotQueues.Key.search("hard", false), 100);
        assertThat(threads).hasValue(SEARCHES);

        hold(BotQueues.Key.search("hard", true), 100);
        assertThat(threads).hasValue(2 * SEARCHES);

        hold(BotQueues.Key.search("easy", false), 100);
        assertThat(threads).hasValue(2 * SEARCHES + 8);
    }

    @Test
    void aProgramAnswersPeopleFirstAndNeverWhatWasCancelled() {
        BotQueues.Key program = BotQueues.Key.program("slow");
        List<String> asked = new CopyOnWriteArrayList<>();
        hold(program, 1);
        add(program, false, () -> asked.add("cancelled")).cancel(false);
        var last = add(program, false, () -> asked.add("nobody's"));
        var first = add(program, true, () -> asked.add("Ann's"));
        assertThat(threads).hasValue(1);

        release.release();

        CompletableFuture.allOf(first, last).join();
        assertThat(asked).containsExactly("Ann's", "nobody's");
    }

    @Test
    void aBotThatHangsKeepsOnlyItsOwnThreadsAndHasThemAgainIfItReturns() {
        BotQueues.Key hanging = BotQueues.Key.plugin("hanging", true);
        Runnable hang = () -> new PluginGuard(Limit.RULES_SECONDS, Duration.ZERO, fault -> fault).call(() -> {
            release.acquireUninterruptibly();
            return "late";
        });

        var results =
                Stream.generate(() -> add(hanging, true, hang)).limit(5000).toList();

        assertThat(results).allSatisfy(result -> assertThat(result.join()).isEqualTo("failed"));
        assertThat(threads).hasValue(8);
        assertThat(add(BotQueues.Key.plugin("other", true), true, () -> {}).join())
                .isEqualTo("done");
        release.release(8);
        await().until(() -> executor.stuckThreads() == 0);
        assertThat(add(hanging, true, () -> {}).join()).isEqualTo("done");
    }

    @Test
    void aBotThatThrowsGivesItsThreadBack() {
        BotQueues.Key program = BotQueues.Key.program("faulty");

        var thrown = add(program, true, () -> {
            throw new IllegalStateException();
        });

        assertThat(thrown.join()).isEqualTo("failed");
        assertThat(add(program, true, () -> {}).join()).isEqualTo("done");
    }

    private void hold(BotQueues.Key key, int jobs) {
        for (int job = 0; job < jobs; job++) {
            var unused = add(key, key.personWaits(), release::acquireUninterruptibly);
        }
    }

    private CompletableFuture<String> add(BotQueues.Key key, boolean first, Runnable work) {
        CompletableFuture<String> result = new CompletableFuture<>();
        Runnable job = () -> {
            work.run();
            result.complete("done");
        };
        queues.add(key, first, result, job, failure -> result.complete("failed"));
        return result;
    }
}
