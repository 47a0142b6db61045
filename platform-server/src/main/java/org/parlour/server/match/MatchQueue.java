package org.parlour.server.match;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.parlour.server.plugins.PluginExecutor;
import org.parlour.server.problem.Code;

/** Runs one match's requests, one at a time. None holds a thread while it waits, for its turn or for its commit. */
final class MatchQueue {
    private static final int ATTEMPTS = 16;

    private final CachedMatch match;
    private final PluginExecutor executor;
    private final Runnable afterEach;
    private CompletableFuture<?> last = CompletableFuture.completedFuture(null);

    /** The last argument runs after each request that found the match, once its changes are durable. */
    MatchQueue(CachedMatch match, PluginExecutor executor, Runnable afterEach) {
        this.match = match;
        this.executor = executor;
        this.afterEach = afterEach;
    }

    static Throwable cause(Throwable failure) {
        return failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure;
    }

    /**
     * Runs the task, stores its entries, and then makes the reply. Each half is tried again after another writer or a
     * fault of the rules: so a move that was stored is acknowledged, even if showing it suspends the match.
     */
    synchronized <T> CompletableFuture<T> submit(Runnable task, Supplier<T> reply) {
        CompletableFuture<T> result = last.thenCompose(previous -> attempt(ATTEMPTS, () -> match.run(task)))
                .handle((stored, failure) -> failure)
                .thenCompose(failure -> finish(failure, reply));
        last = result.handle((value, failure) -> null);
        return result;
    }

    private <T> CompletableFuture<T> finish(@Nullable Throwable failure, Supplier<T> reply) {
        if (failure != null && !match.isLoaded()) {
            return CompletableFuture.failedFuture(failure);
        }
        return attempt(ATTEMPTS, () -> {
            match.load();
            CompletableFuture<T> result = failure == null
                    ? CompletableFuture.completedFuture(reply.get())
                    : CompletableFuture.failedFuture(failure);
            afterEach.run();
            return result;
        });
    }

    private <T> CompletableFuture<T> attempt(int left, Supplier<CompletableFuture<T>> work) {
        return executor.compose(work).exceptionallyCompose(failure -> {
            if (!match.recover(cause(failure))) {
                return CompletableFuture.failedFuture(failure);
            }
            return left > 1
                    ? attempt(left - 1, work)
                    : CompletableFuture.failedFuture(Code.UNAVAILABLE.because("match.busy"));
        });
    }
}
