package org.parlour.server.store;

import java.util.List;

/** Deletes old matches with all that is kept for them, a few in each commit. The methods wait for the database. */
public record OldMatches(Store store) {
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
            List<Long> numbers = store.read(connection -> Sql.query(
                    connection,
                    "SELECT number FROM matches WHERE number > ? AND " + old + " ORDER BY number LIMIT 50",
                    row -> row.getLong(1),
                    after,
                    time));
            if (numbers.isEmpty()) {
                return deleted;
            }
            deleted += store.write(connection -> {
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
}
