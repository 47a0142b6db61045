package org.parlour.server.store;

import static org.parlour.server.problem.Problem.WORDS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteDataSource;
import org.sqlite.SQLiteErrorCode;

/** A database in one file. Servers that share it learn of each other's moves only by asking. */
record Sqlite(Path file) implements Database {
    private static final String SCHEME = "jdbc:sqlite:";
    private static final int BUSY_MILLIS = 2000;
    private static final int RETRY_MILLIS = 10;

    static Sqlite at(String place) {
        String name = place.startsWith(SCHEME) ? place.substring(SCHEME.length()) : place;
        if (name.isBlank() || name.startsWith("jdbc:") || name.contains("://") || name.contains(":memory:")) {
            throw WORDS.refuse("store.kind");
        }
        Path file = Path.of(name).toAbsolutePath();
        try {
            create(file);
        } catch (IOException e) {
            throw WORDS.refuse("store.open", file.toString(), e.toString());
        }
        SqliteLibrary.load();
        Sqlite database = new Sqlite(file);
        database.awaitFirstConnection();
        return database;
    }

    /** The first connection turns a new file to WAL. Of two that do so at once, SQLite refuses one without waiting. */
    private void awaitFirstConnection() {
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(BUSY_MILLIS);
        while (isBusy() && System.nanoTime() < deadline) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(RETRY_MILLIS));
        }
    }

    /** Any other failure is for the store to report when it connects. */
    private boolean isBusy() {
        try {
            source().getConnection().close();
            return false;
        } catch (SQLException e) {
            return e.getErrorCode() == SQLiteErrorCode.SQLITE_BUSY.code;
        }
    }

    /** It holds every player's secrets, so only its owner may read it. */
    private static void create(Path file) throws IOException {
        if (Files.exists(file)) {
            return;
        }
        Files.createDirectories(file.getParent());
        if (file.toFile().createNewFile()
                && file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        }
    }

    @Override
    public String name() {
        return file.toString();
    }

    @Override
    public DataSource source() {
        SQLiteConfig config = new SQLiteConfig();
        config.setJournalMode(SQLiteConfig.JournalMode.WAL);
        // With anything less, a power cut loses commits.
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        config.setTransactionMode(SQLiteConfig.TransactionMode.IMMEDIATE);
        config.setBusyTimeout(BUSY_MILLIS);
        config.setGetGeneratedKeys(false);
        String name = file.toUri().toString();
        return new SQLiteDataSource() {
            @Override
            public SQLiteConnection getConnection(@Nullable String user, @Nullable String password)
                    throws SQLException {
                return new SqliteConnection(SCHEME + name, name, config.toProperties());
            }
        };
    }

    @Override
    public @Nullable String initSql() {
        return null;
    }

    @Override
    public String serial() {
        return "INTEGER PRIMARY KEY AUTOINCREMENT";
    }

    @Override
    public String clustered() {
        return "WITHOUT ROWID";
    }

    @Override
    public void lockSchema(Connection connection) {
        // An immediate transaction has locked the whole file.
    }
}
