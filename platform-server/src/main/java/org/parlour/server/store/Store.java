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
     * Passes on the id and version of each change that another server makes, soon after. Some may be lost.
     *
     * @return the way to stop
     */
    public Runnable listen(ObjLongConsumer<String> listener) {
        return database.listen(listener);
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
