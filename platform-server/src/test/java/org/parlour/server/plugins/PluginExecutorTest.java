package org.parlour.server.plugins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.parlour.engine.input.Limit;

class PluginExecutorTest {
    @Test
    void theWatchdogGoesOnAfterAnErrorOfItsOwn() throws Exception {
        AtomicInteger asked = new AtomicInteger();
        ThreadFactory failsOnce = task -> {
            if (asked.incrementAndGet() == 2) {
                throw new OutOfMemoryError("unable to create native thread");
            }
            return Threads.named("test").newThread(task);
        };
        PluginGuard guard = new PluginGuard(Limit.RULES_SECONDS, Duration.ofMillis(100), fault -> fault);
        Semaphore hang = new Semaphore(0);
        try (PluginExecutor executor = new PluginExecutor(failsOnce, 1, 1)) {
            var stuck = executor.supply(() -> guard.call(() -> {
                hang.acquireUninterruptibly();
                return "late";
            }));
            // While this waits, the watchdog asks for a spare thread.
            var next = executor.supply(() -> "next");

            assertThatThrownBy(() -> stuck.get(1, TimeUnit.MINUTES)).hasCauseInstanceOf(PluginFault.class);
            assertThat(executor.supply(() -> "later").get(1, TimeUnit.MINUTES)).isEqualTo("later");
            assertThat(next.get(1, TimeUnit.MINUTES)).isEqualTo("next");
            assertThat(asked).hasValueGreaterThan(2);
        } finally {
            hang.release();
        }
    }
}
