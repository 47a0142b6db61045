package org.parlour.server.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Turns schema 1's matches and steps into journals. It writes JSON by hand, so that it stays the same whatever the
 * entries' classes gain.
 */
final class JournalMigration {
    private record OldMatch(
            long number,
            long version,
            int steps,
            long digest,
            String standing,
            long since,
            int missed,
            JsonNode chairs,
            JsonNode terms) {}

    private record OldStep(ObjectNode step, long at) {}

    private final Connection connection;
    private final PreparedStatement add;
    private final OldMatch match;
    private long sequence;

    private JournalMigration(Connection connection, PreparedStatement add, OldMatch match) {
        this.connection = connection;
        this.add = add;
        this.match = match;
    }

    static void run(Connection connection) throws SQLException {
        try (PreparedStatement add = connection.prepareStatement(
                "INSERT INTO journal (match_number, sequence, nonce, made_at, kind, entry) VALUES (?, ?, 0, ?, ?, ?)")) {
            List<OldMatch> some = matchesAfter(connection, 0);
            for (;
                    !some.isEmpty();
                    some = matchesAfter(connection, some.get(some.size() - 1).number())) {
                for (OldMatch match : some) {
                    new JournalMigration(connection, add, match).convert();
                }
            }
        }
    }

    private static List<OldMatch> matchesAfter(Connection connection, long number) throws SQLException {
        return Sql.query(
                connection,
                """
                SELECT number, version, steps, digest, standing, since, missed, chairs, terms FROM matches
                WHERE number > ? ORDER BY number LIMIT 100""",
                row -> new OldMatch(
                        row.getLong(1),
                        row.getLong(2),
                        row.getInt(3),
                        row.getLong(4),
                        row.getString(5),
                        row.getLong(6),
                        row.getInt(7),
                        EntryJson.MAPPER.readTree(row.getString(8)),
                        EntryJson.MAPPER.readTree(row.getString(9))),
                number);
    }

    /** Schema 1 kept only the latest digest and seats, and the time from which timers run. */
    private void convert() throws SQLException {
        boolean live = match.standing().equals("LIVE");
        int entries = 1 + match.steps() + (live && match.missed() == 0 ? 0 : 1);
        // Clients hold the version, which must not fall: so the numbering may begin above 1.
        sequence = Math.max(0, match.version() - entries);
        add("Created", match.since(), created());
        for (int done = 0; done < match.steps(); done += Journals.AT_ONCE) {
            for (OldStep old : stepsAfter(done)) {
                add("Played", old.at(), object().put("digest", match.digest()).set("step", old.step()));
            }
            add.executeBatch();
        }
        if (match.standing().equals("OVER")) {
            add("Finished", match.since(), object().set("outcome", EntryJson.MAPPER.createArrayNode()));
        } else if (!live) {
            add("Suspended", match.since(), object().put("reason", match.standing()));
        } else if (match.missed() > 0) {
            add("Missed", match.since(), object().put("count", match.missed()));
        }
        add.executeBatch();
        Sql.update(connection, "UPDATE matches SET version = ? WHERE number = ?", sequence, match.number());
    }

    private ObjectNode created() {
        JsonNode old = match.terms();
        ObjectNode created = object().put("digest", match.digest());
        created.set("terms", ((ObjectNode) old.deepCopy()).retain("game", "rules", "options", "chance"));
        created.putObject("pace")
                .put("timer", old.path("timer").longValue())
                .put("clock", 0)
                .put("increment", 0)
                .put("auto", old.path("auto").booleanValue())
                .put("seed", old.path("jitter").longValue());
        created.putObject("admission")
                .putNull("invitation")
                .put("lot", false)
                .put("language", "en")
                .set("options", old.path("options"))
                .putArray("awaited");
        ArrayNode seats = created.putArray("seats");
        for (JsonNode chair : match.chairs()) {
            ObjectNode seat = ((ObjectNode) chair).retain("name", "bot", "tokenHash");
            // An open seat had a placeholder for a name.
            seats.add(seat.hasNonNull("bot") || seat.hasNonNull("tokenHash") ? seat : seat.putNull("name"));
        }
        return created;
    }

    private List<OldStep> stepsAfter(int done) throws SQLException {
        return Sql.query(
                connection,
                """
                SELECT player, move, chance, made_by, played_at FROM steps
                WHERE match_number = ? AND step > ? AND step <= ? ORDER BY step""",
                row -> new OldStep(
                        object().put("player", row.getString(1))
                                .put("move", row.getString(2))
                                .put("by", row.getString(4))
                                .set("chance", EntryJson.MAPPER.readTree(row.getString(3))),
                        row.getLong(5)),
                match.number(),
                done,
                done + Journals.AT_ONCE);
    }

    private void add(String kind, long at, JsonNode entry) throws SQLException {
        Sql.bind(add, match.number(), ++sequence, at, kind, EntryJson.MAPPER.writeValueAsString(entry));
        add.addBatch();
    }

    private static ObjectNode object() {
        return EntryJson.MAPPER.createObjectNode();
    }
}
