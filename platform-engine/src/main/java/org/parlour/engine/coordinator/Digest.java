package org.parlour.engine.coordinator;

import java.util.List;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.Text;
import org.parlour.engine.Match;

/**
 * Sums up how a match has gone: the numbers in its log, who had to decide, and how it ended. A game that replays the
 * same moves to another sum has changed its rules without saying so. Words are left out, so that they can be improved.
 *
 * <p>The sum is stored, so the way in which it is made must never change.
 */
final class Digest {
    private static final long PRIME = 0x100000001b3L;

    private long sum;

    private Digest(long sum) {
        this.sum = sum;
    }

    /** The sum after the match's latest step or its setup, given the sum before. */
    static long after(Match match, long before) {
        Digest digest = new Digest(before);
        int step = match.steps().size();
        match.events(match.seats(), step - 1, step).forEach(event -> digest.addNumbers(event.text()));
        for (Seat seat : match.seats()) {
            digest.add(match.phase().acting().contains(seat) ? 1 : 0);
            match.phase().outcome().ifPresent(outcome -> digest.add(outcome, seat));
        }
        return digest.sum;
    }

    private void add(Outcome outcome, Seat seat) {
        add(outcome.rank(seat));
        outcome.score(seat).ifPresent(this::add);
    }

    private void addNumbers(Object told) {
        if (told instanceof Number number) {
            add(number.longValue());
        } else if (told instanceof Text text) {
            addNumbers(text.args());
        } else if (told instanceof List<?> items) {
            items.forEach(this::addNumbers);
        }
    }

    private void add(long number) {
        sum = (sum + number + 1) * PRIME;
    }
}
