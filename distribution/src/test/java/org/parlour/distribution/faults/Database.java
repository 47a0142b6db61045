package org.parlour.distribution.faults;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import org.parlour.distribution.Parlour;
import org.parlour.server.cluster.Cluster;

/**
 * The servers' database, with all the SQL of these tests. They read it directly, since asking a server about a match
 * would wake the match.
 */
record Database(String url) {
    static Database sqlite(Path file) {
        return new Database("jdbc:sqlite:" + file);
    }

    static Database postgresql() throws IOException, InterruptedException, SQLException {
        return new Database(Cluster.shared().freshSchema());
    }

    /** One in which {@code pg_notify} tells nobody. */
    static Database postgresqlThatLosesNotifications() throws IOException, InterruptedException, SQLException {
        // With the catalogue searched last, the servers call this in place of the real function.
        Database database = new Database(postgresql().url() + ",pg_catalog");
        database.execute(
                "CREATE TABLE lost (notice TEXT)",
                "CREATE FUNCTION pg_notify(TEXT, TEXT) RETURNS void AS 'INSERT INTO lost VALUES ($2)' LANGUAGE sql");
        return database;
    }

    /** Fills it as 1.0.0 did, and adds a finished match whose steps take a while to migrate. */
    void fillAsSchema1(Path sqliteFile, int steps) throws IOException, SQLException {
        Path made = Parlour.ROOT.resolve("platform-server/src/test/resources/schema-1");
        if (url.contains("sqlite")) {
            Files.copy(made.resolve("sqlite.db"), sqliteFile);
        } else {
            execute(Files.readString(made.resolve("postgresql.sql")));
        }
        execute("""
                INSERT INTO matches (id, version, steps, digest, standing, since, missed, changed_at, chairs, terms)
                SELECT 'longest', 1, %d, 0, standing, since, 0, changed_at, chairs, terms FROM matches
                WHERE standing = 'OVER' LIMIT 1""".formatted(steps), """
                WITH RECURSIVE counted (step) AS (SELECT 1 UNION ALL SELECT step + 1 FROM counted WHERE step < %d)
                INSERT INTO steps SELECT number, step, 'Ann', 'add', '[]', 'PLAYER', 1 FROM matches, counted
                WHERE id = 'longest'""".formatted(steps));
    }

    long schema1Steps() throws SQLException {
        return number("SELECT COUNT(*) FROM steps");
    }

    long allSteps() throws SQLException {
        return number("SELECT COUNT(*) FROM journal WHERE kind = 'Played'");
    }

    /** Whether a migration of this PostgreSQL schema has begun to write journals. */
    boolean isWritingJournals() throws SQLException {
        return number("""
                SELECT COUNT(*) FROM pg_stat_activity JOIN pg_locks USING (pid)
                WHERE relation = 'matches'::regclass AND query LIKE 'INSERT INTO journal%'""") > 0;
    }

    long lostNotifications() throws SQLException {
        return number("SELECT COUNT(*) FROM lost");
    }

    long timesTheSchemaWasCreated() throws SQLException {
        return number("SELECT COUNT(*) FROM schema_version WHERE version = 1");
    }

    long matches() throws SQLException {
        return number("SELECT COUNT(*) FROM matches");
    }

    /** Those in which a timer runs or a bot is to move. */
    long scheduledMatches() throws SQLException {
        return number("SELECT COUNT(*) FROM matches WHERE due_at IS NOT NULL");
    }

    long steps(RemoteMatch match) throws SQLException {
        return number(
                "SELECT COUNT(*) FROM journal JOIN matches ON number = match_number WHERE kind = 'Played' AND id = '"
                        + match.id() + "'");
    }

    /** Makes the second of a move's writes fail. For PostgreSQL. */
    void refuseSteps() throws SQLException {
        execute("ALTER TABLE journal ADD CONSTRAINT no_room CHECK (false) NOT VALID");
    }

    void acceptSteps() throws SQLException {
        execute("ALTER TABLE journal DROP CONSTRAINT no_room");
    }

    /** Makes it look as if no server had run for so long. */
    void backdate(Duration downtime) throws SQLException {
        long millis = downtime.toMillis();
        execute(
                "UPDATE matches SET due_at = due_at - %1$d".formatted(millis),
                "UPDATE journal SET made_at = made_at - " + millis,
                "UPDATE pulse SET beat_at = beat_at - " + millis);
    }

    /** Holds SQLite's write lock while the action runs. */
    void whileLocked(Runnable action) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            statement.execute("BEGIN IMMEDIATE");
            action.run();
        }
    }

    private void execute(String... statements) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            for (String sql : statements) {
                statement.execute(sql);
            }
        }
    }

    private long number(String query) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery(query)) {
            row.next();
            return row.getLong(1);
        }
    }
}
