package org.parlour.server.store;

import static org.parlour.server.problem.Problem.WORDS;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.parlour.engine.text.InputException;

/**
 * The stored matches. Any number of threads and servers may use them at once. A write is complete when it is durable,
 * and what is chained to it must not block. Everything fails with {@link StoreException} when the database does.
 */
public final class Store implements AutoCloseable {
    private static final int READERS = 8;
    private static final int CONNECT_MILLIS = 2000;
    private static final int AT_ONCE = 500;
    private static final String NEWS = "SELECT id, version, steps FROM matches WHERE id IN ("
            + String.join(",", Collections.nCopies(AT_ONCE, "?")) + ")";

    private final Database database;
    private final HikariDataSource readers;
    private final Committer committer;

    private Store(Database database) {
        this.database = database;
        this.readers = pool(database, "readers", READERS);
        this.committer = new Committer(database, pool(database, "writer", 1));
    }

    /**
     * Opens a SQLite file or a JDBC URL, and brings its tables up to date.
     *
     * @throws InputException if it cannot be used
     */
    public static Store open(String place, @Nullable String password) {
        Database database = Database.at(place, password);
        try (Connection connection = database.source().getConnection()) {
            Sql.transaction(connection, open -> Schema.migrate(open, database));
        } catch (SQLException e) {
            throw new InputException(WORDS.message("store.open", database.name(), String.valueOf(e.getMessage())), e);
        }
        return new Store(database);
    }

    private static HikariDataSource pool(Database database, String name, int size) {
        HikariConfig config = new HikariConfig();
        config.setDataSource(database.source());
        config.setConnectionInitSql(database.prelude());
        config.setPoolName("parlour-" + name);
        config.setMaximumPoolSize(size);
        config.setMinimumIdle(1);
        config.setConnectionTimeout(CONNECT_MILLIS);
        config.setValidationTimeout(CONNECT_MILLIS / 2);
        config.setInitializationFailTimeout(-1);
        return new HikariDataSource(config);
    }

    /** Where the matches are, without a password. */
    public String name() {
        return database.name();
    }

    /** Stores a new match, and gives it its number. */
    public CompletableFuture<Row> create(Row row, List<Played> steps, OptionalLong due) {
        return committer.commit(connection -> Rows.insert(connection, row, steps, due));
    }

    /** Makes the change, unless another came first. */
    public CompletableFuture<Boolean> commit(Change change) {
        return committer.commit(change);
    }

    /** Waits for a write. */
    public static <T> T await(CompletableFuture<T> write) {
        try {
            return write.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof StoreException cause ? cause : e;
        }
    }

    /** The match as it stands: the known row itself, if nothing has changed. */
    public Optional<Row> find(String id, @Nullable Row known) {
        return read(connection -> Rows.find(connection, id, known));
    }

    /** The row's steps, but for the first so many. */
    public List<Played> steps(Row row, int after) {
        return after == row.steps() ? List.of() : read(connection -> Rows.steps(connection, row, after));
    }

    /** How far each of these matches has come. */
    public List<News> news(List<String> ids) {
        List<News> news = new ArrayList<>();
        for (int from = 0; from < ids.size(); from += AT_ONCE) {
            // Filled up with the last, so that it is always the same statement.
            Object[] some = new Object[AT_ONCE];
            int first = from;
            Arrays.setAll(some, index -> ids.get(Math.min(first + index, ids.size() - 1)));
            news.addAll(read(connection -> Sql.query(
                    connection, NEWS, row -> new News(row.getString(1), row.getLong(2), row.getInt(3)), some)));
        }
        return news;
    }

    /**
     * Passes on the changes that servers make, soon after and not without fail.
     *
     * @return the way to stop
     */
    public Runnable subscribe(Consumer<News> listener) {
        return database.subscribe(listener);
    }

    /** Matches in which a server should have acted by then, the longest overdue first. */
    public List<String> overdue(long time) {
        return read(connection -> Sql.query(
                connection,
                "SELECT id FROM matches WHERE due_at <= ? ORDER BY due_at LIMIT ?",
                row -> row.getString(1),
                time,
                AT_ONCE));
    }

    /**
     * Notes that a server can write now. If none had for longer than the gap, that was an outage.
     *
     * @return the outages that ended after a time, in order
     */
    public List<Outage> beat(long now, long gap, long after) {
        return write(connection -> {
            // An update and not a select, so that two servers take turns.
            long last = Sql.query(
                            connection, "UPDATE pulse SET beat_at = beat_at RETURNING beat_at", row -> row.getLong(1))
                    .get(0);
            Sql.update(connection, "UPDATE pulse SET beat_at = ?", Math.max(last, now));
            if (last > 0 && now - last > gap) {
                Sql.update(connection, "INSERT INTO outages VALUES (?, ?)", now, last);
            }
            return Sql.query(
                    connection,
                    "SELECT began, ended FROM outages WHERE ended > ? ORDER BY ended",
                    row -> new Outage(row.getLong(1), row.getLong(2)),
                    after);
        });
    }

    /** Deletes the matches that have not changed since a time, and says how many. One with a running timer stays. */
    public int deleteUnchangedSince(long time) {
        String old = "changed_at < ? AND due_at IS NULL";
        int deleted = 0;
        for (long from = 0; ; ) {
            long after = from;
            List<Long> numbers = read(connection -> Sql.query(
                    connection,
                    "SELECT number FROM matches WHERE number > ? AND " + old + " ORDER BY number LIMIT 50",
                    row -> row.getLong(1),
                    after,
                    time));
            if (numbers.isEmpty()) {
                return deleted;
            }
            deleted += write(connection -> {
                int count = 0;
                for (long number : numbers) {
                    if (Sql.update(connection, "DELETE FROM matches WHERE number = ? AND " + old, number, time) == 1) {
                        Sql.update(connection, "DELETE FROM steps WHERE match_number = ?", number);
                        count++;
                    }
                }
                return count;
            });
            from = numbers.get(numbers.size() - 1);
        }
    }

    /** How many transactions this server has committed. */
    public long commits() {
        return committer.commits();
    }

    @Override
    public void close() {
        committer.close();
        readers.close();
    }

    private <T> T write(Sql.Work<T> work) {
        return await(committer.commit(work));
    }

    private <T> T read(Sql.Work<T> work) {
        try (Connection connection = readers.getConnection()) {
            return work.on(connection);
        } catch (SQLException e) {
            throw new StoreException(e);
        }
    }
}
