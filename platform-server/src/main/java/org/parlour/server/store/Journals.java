package org.parlour.server.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.parlour.engine.Step;
import org.parlour.engine.coordinator.Entry;
import org.parlour.engine.coordinator.MatchState;

/** Reads and writes the tables of matches and their journals. */
final class Journals {
    private static final String ADD_ENTRY =
            "INSERT INTO journal (match_number, sequence, nonce, made_at, kind, entry) VALUES (?, ?, ?, ?, ?, ?)";

    /** So that a long journal is never in memory as text. */
    static final int AT_ONCE = 1000;

    private record Row(long sequence, long at, Entry entry) {}

    private Journals() {}

    static Optional<Head> head(Connection connection, String id) throws SQLException {
        return Sql.query(
                        connection,
                        "SELECT number, version, nonce, presence, devices, expires_at FROM matches WHERE id = ?",
                        row -> new Head(
                                row.getLong(1),
                                id,
                                row.getLong(2),
                                row.getLong(3),
                                new Metadata(row.getString(4), row.getString(5), row.getLong(6))),
                        id)
                .stream()
                .findFirst();
    }

    /** The match as it is stored. If its journal goes on from the known one, the known state is brought up to date. */
    static Optional<StoredMatch> read(Connection connection, String id, @Nullable StoredMatch known)
            throws SQLException {
        Head head = head(connection, id).orElse(null);
        if (head == null) {
            return Optional.empty();
        }
        if (known != null && known.head().equals(head)) {
            return Optional.of(known);
        }
        return known != null && known.head().number() == head.number() && contains(connection, known.head())
                ? fold(connection, head, known.head().version(), known.state())
                : fold(connection, head, 0, null);
    }

    private static boolean contains(Connection connection, Head earlier) throws SQLException {
        String sql = "SELECT 1 FROM journal WHERE match_number = ? AND sequence = ? AND nonce = ?";
        return !Sql.query(connection, sql, row -> true, earlier.number(), earlier.version(), earlier.nonce())
                .isEmpty();
    }

    /** Entries never change, so they agree with the head though they are read later, unless the match is deleted. */
    private static Optional<StoredMatch> fold(Connection connection, Head head, long after, @Nullable MatchState known)
            throws SQLException {
        MatchState state = known;
        // A long match repeats its steps, and one copy of each is enough.
        Map<Step, Step> steps = new HashMap<>();
        for (long sequence = after; sequence < head.version(); ) {
            List<Row> rows = Sql.query(
                    connection,
                    """
                    SELECT sequence, made_at, kind, entry FROM journal
                    WHERE match_number = ? AND sequence > ? AND sequence <= ? ORDER BY sequence LIMIT ?""",
                    row -> new Row(row.getLong(1), row.getLong(2), EntryJson.read(row.getString(3), row.getString(4))),
                    head.number(),
                    sequence,
                    head.version(),
                    AT_ONCE);
            if (rows.isEmpty()) {
                return Optional.empty();
            }
            for (Row row : rows) {
                if (state == null) {
                    state = new MatchState((Entry.Created) row.entry(), row.at());
                } else if (row.entry() instanceof Entry.Played played) {
                    state.apply(played.with(steps.computeIfAbsent(played.step(), step -> step)), row.at());
                } else {
                    state.apply(row.entry(), row.at());
                }
                sequence = row.sequence();
            }
        }
        Objects.requireNonNull(state).seating().presence().load(head.metadata().presence());
        return Optional.of(new StoredMatch(head, state));
    }

    /** Makes the appends whose journals still end at their heads, and gives the new head of each that was made. */
    static List<Optional<Head>> append(Connection connection, List<Append> appends) throws SQLException {
        List<Optional<Head>> heads = new ArrayList<>();
        try (PreparedStatement update = connection.prepareStatement("""
UPDATE matches SET version = ?, nonce = ?, presence = ?, devices = ?, expires_at = ?,
    due_at = ?, changed_at = COALESCE(?, changed_at)
WHERE number = ? AND version = ? AND nonce = ? AND presence = ? AND devices = ?""")) {
            for (Append append : appends) {
                Head before = append.head().isStored()
                        ? append.head()
                        : insert(connection, append.head().id());
                Head after = before.after(append);
                Long due = append.due().isPresent() ? append.due().getAsLong() : null;
                Sql.bind(
                        update,
                        after.version(),
                        after.nonce(),
                        after.metadata().presence(),
                        after.metadata().devices(),
                        after.metadata().expires(),
                        due,
                        append.entries().isEmpty() ? null : Long.valueOf(append.at()),
                        before.number(),
                        before.version(),
                        before.nonce(),
                        before.metadata().presence(),
                        before.metadata().devices());
                update.addBatch();
                heads.add(Optional.of(after));
            }
            int[] counts = update.executeBatch();
            for (int index = 0; index < counts.length; index++) {
                if (counts[index] != 1) {
                    heads.set(index, Optional.empty());
                }
            }
        }
        addEntries(connection, appends, heads);
        return heads;
    }

    /** If the id is taken, it gives a head that no match has, so that the append is refused. */
    private static Head insert(Connection connection, String id) throws SQLException {
        String sql =
                "INSERT INTO matches (id, version, nonce, changed_at) VALUES (?, 0, 0, 0) ON CONFLICT DO NOTHING RETURNING number";
        return Sql.query(connection, sql, row -> new Head(row.getLong(1), id, 0, 0, Metadata.NONE), id).stream()
                .findFirst()
                .orElse(Head.unstored(id));
    }

    private static void addEntries(Connection connection, List<Append> appends, List<Optional<Head>> heads)
            throws SQLException {
        try (PreparedStatement add = connection.prepareStatement(ADD_ENTRY)) {
            for (int index = 0; index < appends.size(); index++) {
                Append append = appends.get(index);
                Head head = heads.get(index).orElse(null);
                if (head == null) {
                    continue;
                }
                long sequence = append.head().version();
                for (Entry entry : append.entries()) {
                    Sql.bind(
                            add,
                            head.number(),
                            ++sequence,
                            head.nonce(),
                            append.at(),
                            EntryJson.kind(entry),
                            EntryJson.write(entry));
                    add.addBatch();
                    if (sequence % AT_ONCE == 0) {
                        add.executeBatch();
                    }
                }
            }
            add.executeBatch();
        }
    }
}
