package org.parlour.launcher.play;

import java.util.stream.Stream;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.engine.Step.By;
import org.parlour.engine.coordinator.Alarm;
import org.parlour.engine.coordinator.Effect;

/**
 * A person is being called to the keyboard. It looks and lasts the same whatever they hold. The timer runs, so that
 * someone who has gone cannot stall the match, and starts afresh when they come.
 */
final class HandOver extends Wait {
    private final Runnable arrival;

    HandOver(LocalMatch local, Seat seat, Runnable arrival) {
        super(local, seat);
        this.arrival = arrival;
    }

    @Override
    Seats viewer() {
        return Seats.NONE;
    }

    @Override
    Text advice() {
        return Text.of("parlour.play.call", seat);
    }

    @Override
    boolean answer(String line) {
        // A move is what the last player was still typing, not the next one's arrival.
        if (line.isEmpty()) {
            arrival.run();
        }
        return line.isEmpty();
    }

    @Override
    Stream<Effect> effects() {
        return super.effects().filter(effect -> effect instanceof Alarm alarm && alarm.by() == By.TIMEOUT);
    }
}
