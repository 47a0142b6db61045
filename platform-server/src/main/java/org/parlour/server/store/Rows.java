package org.parlour.server.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.parlour.engine.Step;
import tools.jackson.databind.json.JsonMapper;

/** Reads and writes the tables of matches and steps. */
final class Rows {
    private static final JsonMapper JSON = new JsonMapper();
    private static final String ADD_STEP = """
            INSERT INTO steps (match_number, step, player, move, chance, made_by, played_at)
            VALUES (?, ?, ?, ?, ?, ?, ?)""";
    private static final int STEPS_AT_ONCE = 1000;

    private Rows() {}

    /** The match as it is stored. What is known of it is not parsed again. */
    static Optional<Row> find(Connection connection, String id, @Nullable Row known) throws SQLException {
        if (known != null && isCurrent(connection, known)) {
            return Optional.of(known);
        }
        return Sql.query(
                        connection,
                        "SELECT version, number, terms, chairs, steps, digest, standing, since, missed FROM matches WHERE id = ?",
                        row -> row(id, row),
                        id)
                .stream()
                .findFirst();
    }

    /** Every look at a match asks this, so it goes by the primary key and fetches nothing. */
    private static boolean isCurrent(Connection connection, Row known) throws SQLException {
        String sql = "SELECT 1 FROM matches WHERE number = ? AND version = ? AND id = ?";
        return !Sql.query(connection, sql, row -> true, known.number(), known.version(), known.id())
                .isEmpty();
    }

    private static Row row(String id, ResultSet row) throws SQLException {
        return new Row(
                row.getLong("number"),
                id,
                JSON.readValue(row.getString("terms"), Terms.class),
                List.of(JSON.readValue(row.getString("chairs"), Chair[].class)),
                row.getLong("version"),
                row.getInt("steps"),
                row.getLong("digest"),
                Standing.valueOf(row.getString("standing")),
                row.getLong("since"),
                row.getInt("missed"));
    }

    /** Steps never change, so these agree with the row though they are read later. */
    static List<Played> steps(Connection connection, Row match, int after) throws SQLException {
        return Sql.query(
                connection,
                """
                SELECT player, move, chance, made_by, played_at FROM steps
                WHERE match_number = ? AND step > ? AND step <= ? ORDER BY step""",
                row -> new Played(
                        new Step(
                                row.getString(1),
                                row.getString(2),
                                List.of(JSON.readValue(row.getString(3), String[].class)),
                                Step.By.valueOf(row.getString(4))),
                        row.getLong(5)),
                match.number(),
                after,
                match.steps());
    }

    static Row insert(Connection connection, Row row, List<Played> steps, OptionalLong due) throws SQLException {
        long number;
        try (PreparedStatement insert = connection.prepareStatement("""
                INSERT INTO matches (
                    id, version, steps, digest, standing, since, missed, due_at, changed_at, chairs, terms)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING number""")) {
            Sql.bind(
                    insert,
                    row.id(),
                    row.version(),
                    row.steps(),
                    row.digest(),
                    row.standing().name(),
                    row.since(),
                    row.missed(),
                    orNull(due),
                    row.since(),
                    JSON.writeValueAsString(row.chairs()),
                    JSON.writeValueAsString(row.terms()));
            try (ResultSet key = insert.executeQuery()) {
                key.next();
                number = key.getLong(1);
            }
        }
        try (PreparedStatement add = connection.prepareStatement(ADD_STEP)) {
            for (int step = 1; step <= steps.size(); step++) {
                addStep(add, number, step, steps.get(step - 1));
                if (step % STEPS_AT_ONCE == 0 || step == steps.size()) {
                    add.executeBatch();
                }
            }
        }
        return row.numbered(number);
    }

    /** Makes the changes whose matches are still as they were, and says which those are. */
    static List<Boolean> change(Connection connection, List<Change> changes) throws SQLException {
        int[] counts;
        try (PreparedStatement update = connection.prepareStatement("""
                UPDATE matches SET version = ?, steps = ?, digest = ?, standing = ?, since = ?, missed = ?,
                    due_at = ?, changed_at = ?, chairs = COALESCE(?, chairs)
                WHERE number = ? AND version = ?""")) {
            for (Change change : changes) {
                Row row = change.after();
                String chairs =
                        row.chairs().equals(change.before().chairs()) ? null : JSON.writeValueAsString(row.chairs());
                Sql.bind(
                        update,
                        row.version(),
                        row.steps(),
                        row.digest(),
                        row.standing().name(),
                        row.since(),
                        row.missed(),
                        orNull(change.due()),
                        change.at(),
                        chairs,
                        row.number(),
                        change.before().version());
                update.addBatch();
            }
            counts = update.executeBatch();
        }
        List<Boolean> made = new ArrayList<>();
        try (PreparedStatement add = connection.prepareStatement(ADD_STEP)) {
            for (int index = 0; index < counts.length; index++) {
                Change change = changes.get(index);
                made.add(counts[index] == 1);
                if (counts[index] == 1 && change.played() != null) {
                    addStep(add, change.after().number(), change.after().steps(), change.played());
                }
            }
            add.executeBatch();
        }
        return made;
    }

    private static void addStep(PreparedStatement add, long match, int number, Played played) throws SQLException {
        Step step = played.step();
        String chance = step.chance().isEmpty() ? "[]" : JSON.writeValueAsString(step.chance());
        Sql.bind(
                add,
                match,
                number,
                step.player(),
                step.move(),
                chance,
                step.by().name(),
                played.at());
        add.addBatch();
    }

    private static @Nullable Long orNull(OptionalLong time) {
        return time.isPresent() ? time.getAsLong() : null;
    }
}
