package org.parlour.server.store;

import static org.parlour.server.problem.Problem.WORDS;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;

/** The tables, as a list of migrations. Add to the end, and never change one that has been released. */
final class Schema {
    private interface Migration {
        void run(Schema schema) throws SQLException;
    }

    private static final List<Migration> MIGRATIONS = List.of(
            Schema::createTables, Schema::addJournal, Schema::allowNewEntries, Schema::addPinsNoticesAndReviews);

    private final Connection connection;
    private final Database database;

    private Schema(Connection connection, Database database) {
        this.connection = connection;
        this.database = database;
    }

    /** Brings the tables up to date, and gives their version. It is all in the caller's transaction, so a kill loses nothing. */
    static int migrate(Connection connection, Database database) throws SQLException {
        database.lockSchema(connection);
        Sql.update(connection, "CREATE TABLE IF NOT EXISTS schema_version (version INTEGER PRIMARY KEY)");
        int version = Sql.query(connection, "SELECT MAX(version) FROM schema_version", row -> row.getInt(1))
                .get(0);
        if (version > MIGRATIONS.size()) {
            throw WORDS.refuse("store.newer", database.name(), version, MIGRATIONS.size());
        }
        for (; version < MIGRATIONS.size(); version++) {
            MIGRATIONS.get(version).run(new Schema(connection, database));
            Sql.update(connection, "INSERT INTO schema_version VALUES (?)", version + 1);
        }
        return version;
    }

    private void createTables() throws SQLException {
        database.checkEncoding(connection);
        execute(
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
                "CREATE TABLE outages (ended BIGINT PRIMARY KEY, began BIGINT NOT NULL)");
    }

    private void addJournal() throws SQLException {
        execute("""
                CREATE TABLE journal (
                    match_number BIGINT NOT NULL,
                    sequence BIGINT NOT NULL,
                    nonce BIGINT NOT NULL,
                    made_at BIGINT NOT NULL,
                    kind TEXT NOT NULL,
                    entry TEXT NOT NULL,
                    PRIMARY KEY (match_number, sequence)) $CLUSTERED""");
        JournalMigration.run(connection);
        for (String column : List.of("terms", "chairs", "steps", "digest", "standing", "since", "missed")) {
            execute("ALTER TABLE matches DROP COLUMN " + column);
        }
        execute(
                "ALTER TABLE matches ADD COLUMN nonce BIGINT NOT NULL DEFAULT 0",
                "ALTER TABLE matches ADD COLUMN presence TEXT NOT NULL DEFAULT ''",
                "DROP TABLE steps",
                // Logical replication refuses to update a table that has no primary key.
                "ALTER TABLE pulse RENAME TO old_pulse",
                "CREATE TABLE pulse (id INTEGER PRIMARY KEY, beat_at BIGINT NOT NULL)",
                "INSERT INTO pulse SELECT 1, MAX(beat_at) FROM old_pulse",
                "DROP TABLE old_pulse");
    }

    /** No table changes. The new version keeps out releases that would misread the entries that are written from now on. */
    private void allowNewEntries() {}

    /** The matches that are there already never expire. */
    private void addPinsNoticesAndReviews() throws SQLException {
        execute(
                "ALTER TABLE matches ADD COLUMN devices TEXT NOT NULL DEFAULT ''",
                "ALTER TABLE matches ADD COLUMN expires_at BIGINT NOT NULL DEFAULT 0",
                """
                CREATE TABLE wrong_pins (
                    pin_hash TEXT NOT NULL,
                    number INTEGER NOT NULL,
                    match_number BIGINT NOT NULL,
                    tried_at BIGINT NOT NULL,
                    PRIMARY KEY (pin_hash, number))""",
                "CREATE INDEX wrong_pins_match ON wrong_pins (match_number)",
                """
                CREATE TABLE reviews (
                    match_number BIGINT PRIMARY KEY,
                    claimed_until BIGINT NOT NULL,
                    percent INTEGER NOT NULL,
                    review TEXT)""",
                "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)");
    }

    private void execute(String... statements) throws SQLException {
        for (String sql : statements) {
            Sql.update(
                    connection, sql.replace("$SERIAL", database.serial()).replace("$CLUSTERED", database.clustered()));
        }
    }
}
