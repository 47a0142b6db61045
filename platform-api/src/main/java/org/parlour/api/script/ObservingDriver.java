package org.parlour.api.script;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;

/** Drives a step through its trail, and notes what one seat can tell of it. */
final class ObservingDriver implements Driver {
    final List<Observation> observations = new ArrayList<>();
    private final Seat seat;
    private final Trail trail;

    ObservingDriver(Seat seat, Trail trail) {
        this.seat = seat;
        this.trail = new Trail(trail);
    }

    @Override
    public int roll(int count, IntFunction<String> name) {
        int outcome = trail.nextOutcome(count);
        observations.add(new Observation.Rolled(count, outcome));
        return outcome;
    }

    @Override
    public int draw(Object[] cards) {
        return trail.nextOutcome(cards.length);
    }

    @Override
    public @Nullable Answer answer(Asking asking) {
        observations.add(Observation.Asked.of(asking, seat));
        if (!trail.hasNext()) {
            return null;
        }
        Answer answer = trail.nextAnswer(asking);
        observations.add(Observation.Answered.of(answer, seat));
        return answer;
    }

    @Override
    public void record(Change change) {
        observations.add(new Observation.Changed(change.seenBy(seat.index())));
    }

    @Override
    public boolean heard() {
        return true;
    }

    @Override
    public void tell(Seats audience, Text secret, Text others) {
        Observation.heard(seat, audience, secret, others).ifPresent(observations::add);
    }
}
