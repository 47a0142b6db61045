package org.parlour.server.match;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.parlour.engine.coordinator.Rejection;
import org.parlour.engine.text.InputException;
import org.parlour.host.plugins.Catalog;
import org.parlour.server.plugins.PluginFault;
import org.parlour.server.problem.Code;
import org.parlour.server.problem.Problem;

/**
 * Takes one match's requests, one at a time, through four steps: load, handle, append, publish. No request holds a thread
 * while it waits, for its turn or for the disk.
 *
 * <p>If another writer came first, or the rules fail, the request starts again from the first step. Any other failure is
 * passed on. A refusal is no failure: what was done before it is stored and published.
 */
final class MatchLoop {
    private static final int ATTEMPTS = 16;

    private final Services services;
    private final MatchLoader loader;
    private final EffectRunner effects;
    private final Consumer<LoadedMatch> listeners;
    private Memory memory;
    private CompletableFuture<?> last = CompletableFuture.completedFuture(null);

    /** The last argument is told of the match after each request, once that is durable. */
    MatchLoop(String id, Memory memory, Services services, EffectRunner effects, Consumer<LoadedMatch> listeners) {
        this.services = services;
        this.loader = new MatchLoader(id, services);
        this.effects = effects;
        this.listeners = listeners;
        this.memory = memory;
    }

    static Throwable cause(Throwable failure) {
        return failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure;
    }

    /** Runs the task, stores its changes, and then makes the reply. */
    synchronized <T> CompletableFuture<T> submit(Consumer<Transaction> task, Function<LoadedMatch, T> reply) {
        Request<T> request = new Request<>(task, reply);
        CompletableFuture<T> result =
                last.thenCompose(previous -> attempt(request, ATTEMPTS)).thenApply(Supplier::get);
        last = result.handle((value, failure) -> null);
        return result;
    }

    /** The answer gives the reply, or throws the refusal. */
    private <T> CompletableFuture<Supplier<T>> attempt(Request<T> request, int attemptsLeft) {
        Catalog plugins = services.games().catalog();
        return services.executor()
                .compose(() -> {
                    Transaction transaction = loader.load(memory);
                    request.handle(transaction);
                    transaction.settle();
                    if (!transaction.hasChanges()) {
                        return transaction.commit().thenApply(match -> publish(match, request));
                    }
                    effects.takeCharge();
                    // The write completes on the committer's thread, which must not call the rules.
                    return transaction
                            .commit()
                            .thenCompose(match -> services.executor().supply(() -> {
                                Supplier<T> answer = publish(match, request);
                                if (transaction.endsMatch() && match instanceof LoadedMatch.Running over) {
                                    effects.tellResults(over);
                                }
                                return answer;
                            }));
                })
                .exceptionallyCompose(failure -> {
                    if (!recover(cause(failure), plugins)) {
                        return CompletableFuture.failedFuture(failure);
                    }
                    return attemptsLeft > 1
                            ? attempt(request, attemptsLeft - 1)
                            : CompletableFuture.failedFuture(Code.UNAVAILABLE.because("match.busy"));
                });
    }

    private <T> Supplier<T> publish(LoadedMatch match, Request<T> request) {
        memory = match;
        Supplier<T> answer = request.answer(match);
        listeners.accept(match);
        effects.start(match);
        return answer;
    }

    /** Forgets whatever the failure may have left half done, and says whether to try again. */
    private boolean recover(Throwable failure, Catalog plugins) {
        if (failure instanceof PluginFault fault) {
            memory = new Memory.Fault(fault, plugins);
            return true;
        }
        // A fault is remembered until it is stored, so that the rules need not fail again.
        if (!(memory instanceof Memory.Fault)) {
            memory = failure instanceof Transaction.Conflict conflict ? conflict.usable() : new Memory.Nothing();
        }
        if (failure instanceof Transaction.Conflict) {
            effects.leaveToOthers();
        }
        return failure instanceof Transaction.Conflict;
    }

    /** Once its changes are stored it is not handled again: a move is acknowledged even if showing it suspends the match. */
    private static final class Request<T> {
        private final Consumer<Transaction> task;
        private final Function<LoadedMatch, T> reply;
        private Optional<RuntimeException> refusal = Optional.empty();
        private boolean stored;

        Request(Consumer<Transaction> task, Function<LoadedMatch, T> reply) {
            this.task = task;
            this.reply = reply;
        }

        void handle(Transaction transaction) {
            if (stored) {
                return;
            }
            try {
                task.accept(transaction);
                refusal = Optional.empty();
            } catch (Problem | Rejection | InputException e) {
                refusal = Optional.of(e);
            }
        }

        Supplier<T> answer(LoadedMatch match) {
            stored = true;
            if (refusal.isPresent()) {
                return throwing(refusal.get());
            }
            try {
                T value = reply.apply(match);
                return () -> value;
            } catch (Problem | Rejection e) {
                return throwing(e);
            }
        }

        private Supplier<T> throwing(RuntimeException refused) {
            return () -> {
                throw refused;
            };
        }
    }
}
