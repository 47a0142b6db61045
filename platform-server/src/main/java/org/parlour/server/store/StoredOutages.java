package org.parlour.server.store;

import java.util.List;
import org.parlour.engine.coordinator.Outage;

/** The heartbeat that all servers share, and the gaps in it. The methods wait for the database. */
public record StoredOutages(Store store) {
    /**
     * Notes that a server can write now. If none had for longer than the gap, that was an outage.
     *
     * @return the outages that ended after a time, in order
     */
    public List<Outage> beat(long now, long gap, long after) {
        return store.write(connection -> {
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
    public int deleteBefore(long time) {
        return store.write(connection -> Sql.update(connection, "DELETE FROM outages WHERE ended < ?", time));
    }
}
