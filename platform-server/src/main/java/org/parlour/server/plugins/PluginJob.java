package org.parlour.server.plugins;

import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One job on a thread of a {@link PluginExecutor}, as the watchdog sees it. */
final class PluginJob {
    private static final ThreadLocal<PluginJob> CURRENT = new ThreadLocal<>();

    /** Ends a job whose plugin came back too late. It is an error so that nothing on the way out acts on it. */
    private static final class Abandoned extends Error {}

    private final Thread thread = Thread.currentThread();
    private final Consumer<Throwable> failed;
    private int ticks;
    private @Nullable PluginGuard guard;
    private int ticksInPlugin;
    private boolean abandoned;

    PluginJob(Consumer<Throwable> failed) {
        this.failed = failed;
    }

    static PluginJob current() {
        return Objects.requireNonNull(CURRENT.get(), "Only a PluginExecutor's threads may call a plugin");
    }

    void run(Runnable work) {
        CURRENT.set(this);
        try {
            work.run();
        } catch (Abandoned late) {
            // The watchdog has reported it.
        } catch (Throwable e) {
            failed.accept(e);
        } finally {
            CURRENT.remove();
        }
    }

    synchronized void enter(PluginGuard plugin) {
        guard = plugin;
        ticksInPlugin = 0;
    }

    /** Does not return if the job has been abandoned meanwhile. */
    synchronized void leave() {
        Objects.requireNonNull(guard).release(ticksInPlugin);
        guard = null;
        // An interrupt was meant for the plugin, or made by it.
        Thread.interrupted();
        if (abandoned) {
            throw new Abandoned();
        }
    }

    synchronized void tick() {
        ticks++;
        if (guard != null && !abandoned) {
            guard.check(++ticksInPlugin).ifPresent(failure -> {
                abandoned = true;
                thread.interrupt();
                failed.accept(failure);
            });
        }
    }

    synchronized boolean isSlow() {
        return ticks > 1 && !abandoned;
    }

    synchronized boolean isAbandoned() {
        return abandoned;
    }
}
