package org.parlour.server.hall;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.parlour.server.problem.Code;
import org.parlour.server.rules.Crew;
import org.parlour.server.rules.PluginFault;

/** Runs the errands at one table, one at a time. None holds a thread while it waits, for its turn or for its step's commit. */
final class Line {
    private static final int ATTEMPTS = 16;

    /** Something to do at a table. It is done again if another server came first, or a fault cut it short. */
    interface Errand<T> {
        /** Does it, and gives the way to answer once it is durable. */
        Supplier<T> run();
    }

    private final Queue<Turn<?>> turns = new ArrayDeque<>();
    private final Crew crew;
    private final Ledger ledger;
    private final Steward steward;

    Line(Crew crew, Ledger ledger, Steward steward) {
        this.crew = crew;
        this.ledger = ledger;
        this.steward = steward;
    }

    <T> CompletableFuture<T> add(Errand<T> errand) {
        Turn<T> turn = new Turn<>(errand);
        synchronized (turns) {
            turns.add(turn);
            if (turns.size() == 1) {
                turn.proceed();
            }
        }
        return turn.done;
    }

    private void callNext() {
        ledger.putAway();
        synchronized (turns) {
            turns.remove();
            if (!turns.isEmpty()) {
                turns.element().proceed();
            }
        }
    }

    /** How far an errand has come, so that any thread can take it on from there. */
    private final class Turn<T> {
        final CompletableFuture<T> done = new CompletableFuture<>();
        private final Errand<T> errand;
        private @Nullable Supplier<T> answer;
        private @Nullable T result;
        private int attempts;

        Turn(Errand<T> errand) {
            this.errand = errand;
        }

        void proceed() {
            crew.run(this::advance, this::recover);
        }

        private void advance() {
            if (answer == null) {
                answer = errand.run();
                if (ledger.whenWritten(this::proceed)) {
                    return;
                }
            }
            ledger.settle();
            T given = result != null ? result : answer.get();
            result = given;
            steward.prepare();
            callNext();
            done.complete(given);
        }

        private void recover(Throwable failure) {
            boolean again = ++attempts < ATTEMPTS;
            if (again && failure instanceof PluginFault fault) {
                crew.run(() -> suspend(fault), this::recover);
            } else if (result != null) {
                callNext();
                done.complete(result);
            } else if (again && failure instanceof Ledger.Overtaken) {
                answer = null;
                proceed();
            } else {
                callNext();
                done.completeExceptionally(again ? failure : Code.UNAVAILABLE.because("match.busy"));
            }
        }

        /** A move that was stored stands, so if the fault came after it, it is still acknowledged. */
        private void suspend(PluginFault fault) {
            ledger.suspend(fault);
            advance();
        }
    }
}
