package org.parlour.server.store;

import static org.parlour.server.problem.Problem.WORDS;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;
import org.parlour.engine.coordinator.Outage;
import org.parlour.engine.text.InputException;

/**
 * The stored matches. Any number of threads and servers may use them at once. A write is complete when it is durable,
 * and what is chained to it must not block. Everything fails with {@link StoreException} when the database does.
 */
public final class Store implements AutoCloseable {
    private static final int READERS = 8;
    /** Long enough for a machine whose cores are all taken, which is no outage. */
    private static final int CONNECT_MILLIS = 4000;

    private static final int AT_ONCE = 500;
    private static final String VERSIONS =
            "SELECT id, version FROM matches WHERE id IN (" + String.join(",", Collections.nCopies(AT_ONCE, "?")) + ")";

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
        config.setConnectionInitSql(database.initSql());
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

    /** Adds to a journal, or begins one. It gives the new head, or none if another writer came first. */
    public CompletableFuture<Optional<Head>> append(Append append) {
        return committer.commit(append);
    }

    /** Waits for a write. */
    static <T> T await(CompletableFuture<T> write) {
        try {
            return write.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /** The match as it stands: the known one itself, if nothing has changed. The known state may be changed. */
    public Optional<StoredMatch> read(String id, @Nullable StoredMatch known) {
        return read(connection -> Journals.read(connection, id, known));
    }

    /** Whether nobody has changed the match since. */
    public boolean isLatest(Head head) {
        return read(connection -> Journals.head(connection, head.id())).equals(Optional.of(head));
    }

    /** Gives the listener the id and version of each of these matches. */
    public void versions(List<String> ids, ObjLongConsumer<String> listener) {
        for (int from = 0; from < ids.size(); from += AT_ONCE) {
            // Filled up with the last, so that it is always the same statement.
            Object[] some = new Object[AT_ONCE];
            int first = from;
            Arrays.setAll(some, index -> ids.get(Math.min(first + index, ids.size() - 1)));
            read(connection ->
                            Sql.query(connection, VERSIONS, row -> Map.entry(row.getString(1), row.getLong(2)), some))
                    .forEach(match -> listener.accept(match.getKey(), match.getValue()));
        }
    }

    /**
     * Passes on the id and version of each change that another server makes, soon after and not without fail.
     *
     * @return the way to stop
     */
    public Runnable listen(ObjLongConsumer<String> listener) {
        return database.listen(listener);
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

    /** Deletes the outages that ended before a time, and says how many. */
    public int deleteOutagesBefore(long time) {
        return write(connection -> Sql.update(connection, "DELETE FROM outages WHERE ended < ?", time));
    }

    /** Deletes the matches that have not changed since a time, and says how many. One with a running timer stays. */
    public int deleteUnchangedSince(long time) {
        return delete("changed_at < ? AND due_at IS NULL", time);
    }

    /** The same for the unused matches whose time is up. */
    public int deleteExpired(long now) {
        return delete("expires_at BETWEEN 1 AND ? AND due_at IS NULL", now);
    }

    private int delete(String old, long time) {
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
                        for (String table : List.of("journal", "wrong_pins", "reviews")) {
                            Sql.update(connection, "DELETE FROM " + table + " WHERE match_number = ?", number);
                        }
                        count++;
                    }
                }
                return count;
            });
            from = numbers.get(numbers.size() - 1);
        }
    }

    /** A value that all servers share. It is the offered one, if none has been stored yet. */
    public String setting(String name, String offered) {
        return write(connection -> {
            Sql.update(connection, "INSERT INTO settings VALUES (?, ?) ON CONFLICT DO NOTHING", name, offered);
            return Sql.query(connection, "SELECT value FROM settings WHERE name = ?", row -> row.getString(1), name)
                    .get(0);
        });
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

    <T> T write(Sql.Work<T> work) {
        return await(committer.commit(work));
    }

    <T> T read(Sql.Work<T> work) {
        try (Connection connection = readers.getConnection()) {
            return work.on(connection);
        } catch (SQLException e) {
            throw new StoreException(e);
        }
    }
}
