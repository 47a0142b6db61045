package org.parlour.server.store;

import java.time.Duration;
import org.parlour.engine.input.Limit;

/** Counts the guesses at each pin. A rematch has the same hash, and so the same count. The methods wait for the database. */
public record WrongPins(Store store) {
    /** Whether a guess may be checked. */
    public enum Verdict {
        ALLOWED,
        /** It is the last that ever will be. */
        LAST,
        NOT_NOW,
        NEVER
    }

    /** A verdict, with the number by which an allowed guess is forgiven. */
    public record Guess(Verdict verdict, int number) {}

    private record Counts(int all, int lastHour, int highest) {}

    /** Counts a guess as wrong before it is checked, so that neither a crash nor many at once can give a free one. */
    public Guess begin(String pinHash, long match, long now) {
        return store.write(connection -> {
            Counts counts = Sql.query(
                            connection,
                            "SELECT COUNT(*), COUNT(CASE WHEN tried_at > ? THEN 1 END), MAX(number) FROM wrong_pins WHERE pin_hash = ?",
                            row -> new Counts(row.getInt(1), row.getInt(2), row.getInt(3)),
                            now - Duration.ofHours(1).toMillis(),
                            pinHash)
                    .get(0);
            int number = counts.highest + 1;
            if (Limit.WRONG_PINS.isExceededBy(counts.all + 1)) {
                return new Guess(Verdict.NEVER, 0);
            }
            // Of two servers that count at once, only one gets the number.
            if (Limit.WRONG_PINS_AN_HOUR.isExceededBy(counts.lastHour + 1)
                    || Sql.update(
                                    connection,
                                    "INSERT INTO wrong_pins VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
                                    pinHash,
                                    number,
                                    match,
                                    now)
                            == 0) {
                return new Guess(Verdict.NOT_NOW, 0);
            }
            return new Guess(Limit.WRONG_PINS.isExceededBy(counts.all + 2) ? Verdict.LAST : Verdict.ALLOWED, number);
        });
    }

    /** The guess was right. Earlier wrong ones still count. */
    public void forgive(String pinHash, Guess guess) {
        store.write(connection -> Sql.update(
                connection, "DELETE FROM wrong_pins WHERE pin_hash = ? AND number = ?", pinHash, guess.number()));
    }
}
