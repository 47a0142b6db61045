package org.parlour.server.store;

import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;

/**
 * The one thread that writes. A disk syncs a few hundred times a second, so whatever arrives during one commit shares
 * the next.
 */
final class Committer implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 15;

    private sealed interface Write {
        CompletableFuture<?> done();
    }

    private record Changing(Change change, CompletableFuture<Boolean> done) implements Write {}

    private record Working<T>(Sql.Work<T> work, CompletableFuture<T> done) implements Write {
        Runnable on(Connection connection) throws SQLException {
            T result = work.on(connection);
            return () -> done.complete(result);
        }
    }

    private final BlockingQueue<Write> queue = new LinkedBlockingQueue<>();
    private final LongAdder commits = new LongAdder();
    private final Database database;
    private final HikariDataSource pool;
    private final Thread thread = new Thread(this::run, "parlour-committer");

    Committer(Database database, HikariDataSource pool) {
        this.database = database;
        this.pool = pool;
        thread.setDaemon(true);
        thread.start();
    }

    /** Completes once the change is durable, or with false if its match had moved on. */
    CompletableFuture<Boolean> commit(Change change) {
        CompletableFuture<Boolean> done = new CompletableFuture<>();
        queue.add(new Changing(change, done));
        return patiently(done);
    }

    /** Completes once the work is durable. */
    <T> CompletableFuture<T> commit(Sql.Work<T> work) {
        CompletableFuture<T> done = new CompletableFuture<>();
        queue.add(new Working<>(work, done));
        return patiently(done);
    }

    long commits() {
        return commits.sum();
    }

    @Override
    public void close() {
        thread.interrupt();
        try {
            thread.join(TimeUnit.SECONDS.toMillis(PATIENCE_SECONDS));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        pool.close();
    }

    /** A write that has been given up on is not begun. */
    private static <T> CompletableFuture<T> patiently(CompletableFuture<T> done) {
        return done.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).exceptionally(failure -> {
            throw new StoreException(failure);
        });
    }

    private void run() {
        try {
            while (true) {
                List<Write> group = new ArrayList<>(List.of(queue.take()));
                queue.drainTo(group);
                group.removeIf(write -> write.done().isDone());
                commitAll(group);
            }
        } catch (InterruptedException e) {
            queue.forEach(write -> write.done().completeExceptionally(e));
        }
    }

    private void commitAll(List<Write> group) {
        try (Connection connection = pool.getConnection()) {
            try {
                Sql.transaction(connection, open -> write(open, group)).forEach(Runnable::run);
                commits.increment();
            } catch (SQLException e) {
                // The drivers lose track of a transaction that fails to begin or to end.
                pool.evictConnection(connection);
                throw e;
            }
        } catch (SQLException | RuntimeException | OutOfMemoryError e) {
            group.forEach(write -> write.done().completeExceptionally(e));
        }
    }

    /** Writes the group, and gives what to tell the writers once it has committed. */
    private List<Runnable> write(Connection connection, List<Write> group) throws SQLException {
        List<Changing> changes = new ArrayList<>();
        List<Working<?>> works = new ArrayList<>();
        for (Write write : group) {
            if (write instanceof Changing changing) {
                changes.add(changing);
            } else {
                works.add((Working<?>) write);
            }
        }
        List<Runnable> answers = changes.isEmpty() ? new ArrayList<>() : change(connection, changes);
        for (Working<?> working : works) {
            answers.add(working.on(connection));
        }
        return answers;
    }

    private List<Runnable> change(Connection connection, List<Changing> changes) throws SQLException {
        // Servers that lock rows in one order cannot deadlock.
        changes.sort(Comparator.comparingLong(each -> each.change().before().number()));
        List<Boolean> made =
                Rows.change(connection, changes.stream().map(Changing::change).toList());
        List<Runnable> answers = new ArrayList<>();
        List<News> news = new ArrayList<>();
        for (int index = 0; index < changes.size(); index++) {
            Changing changing = changes.get(index);
            boolean won = made.get(index);
            answers.add(() -> changing.done().complete(won));
            if (won) {
                news.add(changing.change().after().news());
            }
        }
        database.publish(connection, news);
        return answers;
    }
}
