package org.parlour.server.store;

import static org.parlour.server.problem.Problem.WORDS;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;

/** The tables, as a list of migrations. Add to the end, and never change one that has been released. */
final class Schema {
    private static final List<List<String>> MIGRATIONS = List.of(List.of(
            """
            CREATE TABLE matches (
                number $SERIAL,
                id TEXT NOT NULL UNIQUE,
                version BIGINT NOT NULL,
                steps INTEGER NOT NULL,
                digest BIGINT NOT NULL,
                standing TEXT NOT NULL,
                since BIGINT NOT NULL,
                missed INTEGER NOT NULL,
                due_at BIGINT,
                changed_at BIGINT NOT NULL,
                chairs TEXT NOT NULL,
                terms TEXT NOT NULL)""",
            "CREATE INDEX matches_due ON matches (due_at) WHERE due_at IS NOT NULL",
            """
            CREATE TABLE steps (
                match_number BIGINT NOT NULL,
                step INTEGER NOT NULL,
                player TEXT NOT NULL,
                move TEXT NOT NULL,
                chance TEXT NOT NULL,
                made_by TEXT NOT NULL,
                played_at BIGINT NOT NULL,
                PRIMARY KEY (match_number, step)) $CLUSTERED""",
            "CREATE TABLE pulse (beat_at BIGINT NOT NULL)",
            "INSERT INTO pulse VALUES (0)",
            "CREATE TABLE outages (ended BIGINT PRIMARY KEY, began BIGINT NOT NULL)"));

    private Schema() {}

    /** Brings the tables up to date, within the caller's transaction, and gives their version. */
    static int migrate(Connection connection, Database database) throws SQLException {
        database.lockSchema(connection);
        Sql.update(connection, "CREATE TABLE IF NOT EXISTS schema_version (version INTEGER PRIMARY KEY)");
        int version = Sql.query(connection, "SELECT MAX(version) FROM schema_version", row -> row.getInt(1))
                .get(0);
        if (version > MIGRATIONS.size()) {
            throw WORDS.refuse("store.newer", database.name(), version, MIGRATIONS.size());
        }
        for (; version < MIGRATIONS.size(); version++) {
            for (String sql : MIGRATIONS.get(version)) {
                Sql.update(
                        connection,
                        sql.replace("$SERIAL", database.serial()).replace("$CLUSTERED", database.clustered()));
            }
            Sql.update(connection, "INSERT INTO schema_version VALUES (?)", version + 1);
        }
        return version;
    }
}
