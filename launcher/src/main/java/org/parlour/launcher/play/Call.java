package org.parlour.launcher.play;

import java.util.Optional;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.engine.Step.By;

/**
 * A person is being called to the keyboard. It looks and lasts the same whatever they hold. The timer runs, so that
 * someone who has gone cannot stall the match, and starts afresh when they come.
 */
final class Call implements Wait {
    private final Table table;
    private final Seat seat;
    private final Runnable arrival;
    private final Optional<Deadline> timer;

    Call(Table table, Seat seat, Runnable arrival) {
        this.table = table;
        this.seat = seat;
        this.arrival = arrival;
        this.timer = table.timer();
    }

    @Override
    public Seats viewer() {
        return Seats.NONE;
    }

    @Override
    public Text advice() {
        return Text.of("parlour.play.call", seat);
    }

    @Override
    public Optional<Long> secondsLeft() {
        return timer.map(Deadline::secondsLeft);
    }

    @Override
    public boolean answer(String line) {
        // A move is what the last player was still typing, not the next one's arrival.
        if (line.isEmpty()) {
            arrival.run();
        }
        return line.isEmpty();
    }

    @Override
    public boolean isDue() {
        return timer.filter(Deadline::hasPassed).isPresent();
    }

    @Override
    public void expire() {
        table.playFor(seat, table.match().timeoutMove(seat), By.TIMEOUT);
    }
}
