package org.parlour.server.playtest;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.parlour.server.plugins.Threads;
import org.parlour.server.problem.Code;
import org.parlour.server.problem.Problem;

/** Runs a playtest on a thread of its own. Rules that loop keep that thread, so the playtest goes on with another. */
public final class PlaytestRunner {
    private static final int TIMEOUT_SECONDS = 10;

    private volatile Playtest playtest;
    private volatile ExecutorService thread = newThread();

    public PlaytestRunner(GameProject project) {
        playtest = new Playtest(project);
    }

    /** Does the work with the latest build. */
    public <T> CompletableFuture<T> submit(Function<Playtest, T> work) {
        Playtest current = playtest;
        return CompletableFuture.supplyAsync(
                        () -> {
                            current.catchUp();
                            return work.apply(current);
                        },
                        thread)
                .orTimeout(TIMEOUT_SECONDS, TimeUnit.SECONDS)
                .exceptionallyCompose(failure -> CompletableFuture.failedFuture(
                        failure instanceof TimeoutException ? abandon(current) : failure));
    }

    private synchronized Problem abandon(Playtest stuck) {
        Problem problem = Code.UNAVAILABLE.because("playtest.stuck", TIMEOUT_SECONDS, stuck.placeInRules());
        if (playtest == stuck) {
            Playtest next = new Playtest(stuck, problem);
            thread.shutdownNow();
            thread = newThread();
            thread.execute(() -> {
                next.catchUp();
                next.run(next::rebuild);
            });
            playtest = next;
        }
        return problem;
    }

    private static ExecutorService newThread() {
        return Executors.newSingleThreadExecutor(Threads.named("playtest"));
    }
}
