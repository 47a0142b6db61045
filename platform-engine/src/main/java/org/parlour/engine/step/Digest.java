package org.parlour.engine.step;

import java.util.List;
import org.parlour.api.Outcome;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;

/**
 * Sums up how a match has gone: the numbers in its log, who had to decide, and how it ended. A game that replays the
 * same moves to another sum has changed its rules without saying so. Words are left out, so that they can be improved.
 *
 * <p>Journals and records store the sum, so the way in which it is made must never change. A stronger check needs a
 * field of its own in both.
 */
public final class Digest {
    private static final long PRIME = 0x100000001b3L;

    private long sum;

    private Digest(long sum) {
        this.sum = sum;
    }

    /** The sum after a step or the setup, given the sum before, what was told, and the phase that followed. */
    public static long after(long before, List<LogLine> told, Phase phase, Seats seats) {
        Digest digest = new Digest(before);
        told.forEach(line -> line.heardBy(seats).ifPresent(digest::addNumbers));
        for (Seat seat : seats) {
            digest.add(phase.acting().contains(seat) ? 1 : 0);
            phase.outcome().ifPresent(outcome -> digest.add(outcome, seat));
        }
        return digest.sum;
    }

    /** The sum's short form, which a record keeps with each step. */
    public static String check(long sum) {
        return Integer.toHexString(Long.hashCode(sum));
    }

    private void add(Outcome outcome, Seat seat) {
        add(outcome.rank(seat));
        outcome.score(seat).ifPresent(this::add);
    }

    private void addNumbers(Object told) {
        if (told instanceof Number number) {
            add(number.longValue());
        } else if (told instanceof Text text) {
            // Alternatives are words too, so only the first counts.
            addNumbers(text.key().equals("parlour.or") ? text.args().get(0) : text.args());
        } else if (told instanceof List<?> items) {
            items.forEach(this::addNumbers);
        }
    }

    private void add(long number) {
        sum = (sum + number + 1) * PRIME;
    }
}
