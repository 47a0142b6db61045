package org.parlour.server.store;

import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;
import org.parlour.server.plugins.Threads;

/**
 * The one thread that writes. A disk syncs a few hundred times a second, so whatever arrives during one commit shares
 * the next.
 */
final class Committer implements AutoCloseable {
    private static final int TIMEOUT_SECONDS = 15;

    private sealed interface Write {
        CompletableFuture<?> done();
    }

    private record Appending(Append append, CompletableFuture<Optional<Head>> done) implements Write {}

    private record Working<T>(Sql.Work<T> work, CompletableFuture<T> done) implements Write {
        Runnable on(Connection connection) throws SQLException {
            T result = work.on(connection);
            return () -> done.complete(result);
        }
    }

    /** A statement failed, as against the connection or the commit: so nothing was stored, and one write may be to blame. */
    private static final class BadWrite extends SQLException {
        BadWrite(Exception cause) {
            super(cause.getMessage(), cause);
        }
    }

    private final BlockingQueue<Write> queue = new LinkedBlockingQueue<>();
    private final LongAdder commits = new LongAdder();
    private final Database database;
    private final HikariDataSource pool;
    private final Thread thread = Threads.named("committer").newThread(this::run);

    Committer(Database database, HikariDataSource pool) {
        this.database = database;
        this.pool = pool;
        thread.start();
    }

    /** Completes with the new head once the entries are durable, or with none if the journal had moved on. */
    CompletableFuture<Optional<Head>> commit(Append append) {
        CompletableFuture<Optional<Head>> done = new CompletableFuture<>();
        queue.add(new Appending(append, done));
        return withTimeout(done);
    }

    /** Completes once the work is durable. */
    <T> CompletableFuture<T> commit(Sql.Work<T> work) {
        CompletableFuture<T> done = new CompletableFuture<>();
        queue.add(new Working<>(work, done));
        return withTimeout(done);
    }

    long commits() {
        return commits.sum();
    }

    @Override
    public void close() {
        thread.interrupt();
        try {
            thread.join(TimeUnit.SECONDS.toMillis(TIMEOUT_SECONDS));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        pool.close();
    }

    private static <T> CompletableFuture<T> withTimeout(CompletableFuture<T> done) {
        return done.orTimeout(TIMEOUT_SECONDS, TimeUnit.SECONDS).exceptionally(failure -> {
            throw new StoreException(failure);
        });
    }

    private void run() {
        try {
            while (true) {
                List<Write> group = new ArrayList<>(List.of(queue.take()));
                queue.drainTo(group);
                try {
                    commitOrSplit(group);
                } catch (SQLException | RuntimeException | OutOfMemoryError e) {
                    group.forEach(write -> write.done().completeExceptionally(e));
                }
            }
        } catch (InterruptedException e) {
            queue.forEach(write -> write.done().completeExceptionally(e));
        }
    }

    /** Halves a group that has a bad write in it, until that one fails alone. */
    private void commitOrSplit(List<Write> writes) throws SQLException {
        // A write that has timed out is not begun.
        List<Write> group =
                writes.stream().filter(write -> !write.done().isDone()).toList();
        try {
            commitAll(group);
        } catch (BadWrite e) {
            if (group.size() == 1) {
                group.get(0).done().completeExceptionally(e);
            } else {
                commitOrSplit(group.subList(0, group.size() / 2));
                commitOrSplit(group.subList(group.size() / 2, group.size()));
            }
        }
    }

    private void commitAll(List<Write> group) throws SQLException {
        if (group.isEmpty()) {
            return;
        }
        try (Connection connection = pool.getConnection()) {
            try {
                Sql.transaction(connection, open -> write(open, group)).forEach(Runnable::run);
                commits.increment();
            } catch (SQLException e) {
                // The drivers lose track of a transaction that fails to begin or to end.
                pool.evictConnection(connection);
                throw e;
            }
        }
    }

    /** Writes the group, and gives what to tell the writers once it has committed. */
    private List<Runnable> write(Connection connection, List<Write> group) throws BadWrite {
        List<Appending> appends = new ArrayList<>();
        List<Runnable> answers = new ArrayList<>();
        try {
            for (Write write : group) {
                if (write instanceof Appending appending) {
                    appends.add(appending);
                }
            }
            if (!appends.isEmpty()) {
                answers.add(append(connection, appends));
            }
            for (Write write : group) {
                if (write instanceof Working<?> working) {
                    answers.add(working.on(connection));
                }
            }
        } catch (SQLException | RuntimeException e) {
            throw new BadWrite(e);
        }
        return answers;
    }

    private Runnable append(Connection connection, List<Appending> appends) throws SQLException {
        // Servers that lock rows in one order cannot deadlock.
        appends.sort(Comparator.comparingLong(each -> each.append().head().number()));
        List<Optional<Head>> heads = Journals.append(
                connection, appends.stream().map(Appending::append).toList());
        // Other servers need not hear of a new match, or of a write that added no entry.
        database.publish(
                connection,
                IntStream.range(0, heads.size())
                        .filter(index -> appends.get(index).append().head().isStored()
                                && !appends.get(index).append().entries().isEmpty())
                        .boxed()
                        .flatMap(index -> heads.get(index).stream())
                        .toList());
        return () -> {
            for (int index = 0; index < appends.size(); index++) {
                appends.get(index).done().complete(heads.get(index));
            }
        };
    }
}
