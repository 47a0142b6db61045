package org.parlour.table;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Move;
import org.parlour.api.Text;
import org.parlour.engine.Action;
import org.parlour.engine.Draft;
import org.parlour.engine.ProposalKind;
import org.parlour.engine.Refusal;
import org.parlour.engine.text.Folder;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Words;

/** What both kinds of table do alike: they tell listeners, read what was typed, and keep the draft. */
abstract class AbstractTable implements GameTable {
    static final Words WORDS = Words.engine().with(Folder.of(AbstractTable.class, "parlour.table"));

    private final Object lock;
    private final List<Consumer<Snapshot>> listeners = new CopyOnWriteArrayList<>();
    private volatile @Nullable Snapshot latest;

    /** The lock is held while listeners are told. */
    AbstractTable(Object lock) {
        this.lock = lock;
    }

    /** Runs the task on the table's thread. The three methods below run there, and refuse with an {@link InputException}. */
    abstract <T> CompletableFuture<T> submit(Supplier<T> task);

    abstract Draft preview(Snapshot seen, String parts);

    abstract void send(Snapshot seen, String move);

    abstract void send(Snapshot seen, Action action);

    @Override
    public Snapshot snapshot() {
        return Objects.requireNonNull(latest);
    }

    @Override
    public Runnable listen(Executor executor, Consumer<Snapshot> listener) {
        Consumer<Snapshot> told = snapshot -> executor.execute(() -> listener.accept(snapshot));
        synchronized (lock) {
            listeners.add(told);
            told.accept(snapshot());
        }
        return () -> listeners.remove(told);
    }

    @Override
    public CompletableFuture<Optional<Refusal>> play(Snapshot seen, String typed) {
        return command(seen, () -> {
            Draft read = read(seen, typed);
            if (read.complete()) {
                send(seen, read.text());
            } else {
                showDraft(seen, Optional.of(read));
            }
        });
    }

    @Override
    public CompletableFuture<Optional<Move>> findMove(Snapshot seen, String typed) {
        return unlessRefused(
                () -> Optional.of(read(seen, typed))
                        .filter(Draft::complete)
                        .map(whole -> whole.parts().get(whole.parts().size() - 1)),
                refusal -> Optional.empty());
    }

    @Override
    public CompletableFuture<Optional<Refusal>> act(Snapshot seen, Action action) {
        return command(seen, () -> {
            List<String> parts = TypedMove.parts(seen);
            if (parts.isEmpty() || !isTakeBack(action)) {
                send(seen, action);
            } else {
                String kept = String.join("; ", parts.subList(0, parts.size() - 1));
                showDraft(seen, kept.isEmpty() ? Optional.empty() : Optional.of(preview(seen, kept)));
            }
        });
    }

    static boolean isTakeBack(Action action) {
        return action instanceof Action.Propose proposal && proposal.kind() == ProposalKind.TAKE_BACK;
    }

    /** Shows a change. A draft stays for as long as its question does. */
    void publish(Snapshot next) {
        Snapshot last = latest;
        show(last != null && last.decision().equals(next.decision()) ? next.with(last.draft()) : next);
    }

    private Draft read(Snapshot seen, String typed) {
        if (seen.decision().isEmpty()) {
            throw seen.status() == Snapshot.Status.OVER
                    ? WORDS.refuse("parlour.refusal.over")
                    : seen.status() == Snapshot.Status.WAITING
                            ? WORDS.refuse("parlour.match.waiting")
                            : WORDS.refuse("table.not-asked");
        }
        return new TypedMove(seen, parts -> preview(seen, parts)).read(typed);
    }

    private void showDraft(Snapshot seen, Optional<Draft> draft) {
        if (snapshot().decision().equals(seen.decision())) {
            show(snapshot().with(draft));
        }
    }

    private void show(Snapshot next) {
        synchronized (lock) {
            latest = next;
            for (Consumer<Snapshot> listener : listeners) {
                try {
                    listener.accept(next);
                } catch (RuntimeException e) {
                    // A listener's fault must not stop the match.
                    Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), e);
                }
            }
        }
    }

    private CompletableFuture<Optional<Refusal>> command(Snapshot seen, Runnable work) {
        return unlessRefused(
                () -> {
                    work.run();
                    return Optional.empty();
                },
                refusal -> Optional.of(new Refusal(Text.plain(seen.words().say(Text.plain(refusal))))));
    }

    private <T> CompletableFuture<T> unlessRefused(Supplier<T> task, Function<InputException, T> instead) {
        return submit(task).exceptionally(failure -> {
            if (failure.getCause() instanceof InputException refusal) {
                return instead.apply(refusal);
            }
            throw (CompletionException) failure;
        });
    }
}
