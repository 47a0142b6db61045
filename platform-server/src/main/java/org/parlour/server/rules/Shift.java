package org.parlour.server.rules;

import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One job on one of a {@link Crew}'s threads, as the watchman sees it. */
final class Shift {
    private static final ThreadLocal<Shift> CURRENT = new ThreadLocal<>();

    /** Ends a job whose plugin came back too late. It is an error so that nothing on the way out acts on it. */
    private static final class Abandoned extends Error {}

    private final Thread thread = Thread.currentThread();
    private final Consumer<Throwable> failed;
    private int rounds;
    private @Nullable Guard guard;
    private int roundsInPlugin;
    private boolean abandoned;

    Shift(Consumer<Throwable> failed) {
        this.failed = failed;
    }

    static Shift current() {
        return Objects.requireNonNull(CURRENT.get(), "Only a crew's threads may call a plugin");
    }

    void work(Runnable job) {
        CURRENT.set(this);
        try {
            job.run();
        } catch (Abandoned late) {
            // The watchman has reported it.
        } catch (Throwable e) {
            failed.accept(e);
        } finally {
            CURRENT.remove();
        }
    }

    synchronized void enter(Guard plugin) {
        guard = plugin;
        roundsInPlugin = 0;
    }

    /** Does not return if the job has been abandoned meanwhile. */
    synchronized void leave() {
        Objects.requireNonNull(guard).ended(roundsInPlugin);
        guard = null;
        // An interrupt was meant for the plugin, or made by it.
        Thread.interrupted();
        if (abandoned) {
            throw new Abandoned();
        }
    }

    /** The watchman has come round again. */
    synchronized void inspect() {
        rounds++;
        if (guard != null && !abandoned) {
            guard.lasted(++roundsInPlugin).ifPresent(fault -> {
                abandoned = true;
                thread.interrupt();
                failed.accept(fault);
            });
        }
    }

    synchronized boolean isSlow() {
        return rounds > 1 && !abandoned;
    }

    synchronized boolean isAbandoned() {
        return abandoned;
    }
}
