package org.parlour.server.store;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The reviews that are made or being made, by their matches' numbers. The methods wait for the database. */
public record StoredReviews(Store store) {
    /** In place of a percentage. */
    public static final int FAILED = -1;

    /** One server is making it until the claim ends, unless it has the review already. */
    public record Row(
            long claimedUntil, int percent, @Nullable String review) {}

    public Optional<Row> find(long match) {
        return store
                .read(connection -> Sql.query(
                        connection,
                        "SELECT claimed_until, percent, review FROM reviews WHERE match_number = ?",
                        row -> new Row(row.getLong(1), row.getInt(2), row.getString(3)),
                        match))
                .stream()
                .findFirst();
    }

    /** Says whether this server may make it: nobody has, and nobody is at it. */
    public boolean claim(long match, long now, long until) {
        return store.write(connection -> Sql.update(connection, """
                INSERT INTO reviews VALUES (?, ?, 0, NULL) ON CONFLICT (match_number) DO UPDATE
                SET claimed_until = excluded.claimed_until, percent = 0 WHERE reviews.review IS NULL AND reviews.claimed_until < ?""", match, until, now)) == 1;
    }

    public void notePercent(long match, int percent) {
        store.write(connection ->
                Sql.update(connection, "UPDATE reviews SET percent = ? WHERE match_number = ?", percent, match));
    }

    public void finish(long match, String review) {
        store.write(connection -> Sql.update(
                connection, "UPDATE reviews SET review = ? WHERE match_number = ? AND review IS NULL", review, match));
    }
}
