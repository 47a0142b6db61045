package org.parlour.table;

import java.util.List;
import java.util.Optional;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.Step.By;
import org.parlour.engine.coordinator.Alarm;
import org.parlour.engine.coordinator.Coordinator;
import org.parlour.engine.coordinator.Effect;

/** Whose turn it is at a screen. Several people take it one at a time, also when they all must decide at once. */
final class SharedScreen {
    private final Coordinator coordinator;
    private final boolean inSeatOrder;
    private Seats seats;
    private Optional<Seat> turn = Optional.empty();
    private boolean hasCome;
    private boolean isCovered;

    /** @param inSeatOrder false if whoever has uncovered the screen keeps it for as long as they must decide */
    SharedScreen(Coordinator coordinator, Seats seats, boolean inSeatOrder) {
        this.coordinator = coordinator;
        this.seats = seats;
        this.inSeatOrder = inSeatOrder;
    }

    Seats seats() {
        return seats;
    }

    void remove(Seat seat) {
        if (!seats.contains(seat)) {
            throw new IllegalArgumentException("No person at this screen has " + seat);
        }
        seats = seats.without(seat);
    }

    /** Gives the person whose turn has just come. */
    Optional<Seat> update() {
        List<Seat> deciding = people().size() > 1
                ? people().toList().stream()
                        .filter(coordinator.match().phase().acting()::contains)
                        .toList()
                : List.of();
        Optional<Seat> next = turn.filter(seat -> hidesSecrets() && !inSeatOrder && deciding.contains(seat))
                .or(() -> deciding.stream().findFirst());
        if (next.equals(turn)) {
            return Optional.empty();
        }
        turn = next;
        isCovered = hidesSecrets();
        hasCome = !isCovered;
        return turn;
    }

    /** Says whether the seat's person has only now come to the screen. */
    boolean cover(Seat seat, boolean up) {
        if (!hidesSecrets() || !turn.equals(Optional.of(seat))) {
            return false;
        }
        boolean comes = !up && !hasCome;
        isCovered = up;
        hasCome |= comes;
        return comes;
    }

    /** Whose secrets it shows. */
    Seats viewer() {
        if (people().size() > 1) {
            return turn.filter(any -> !isCovered).map(Seats::of).orElse(Seats.NONE);
        }
        // One who has left their seat to a bot still sees it, and can take it back.
        return seats.size() == 1 ? seats : people();
    }

    /** Whom it is covered for. */
    Optional<Seat> handOver() {
        return turn.filter(any -> isCovered);
    }

    /** Nothing is played for those who are waiting for the screen. Whoever has been called can only run out of time. */
    boolean holdsBack(Effect effect) {
        boolean automatic = effect instanceof Alarm alarm && alarm.by() == By.AUTO;
        return people().size() > 1
                && people().contains(effect.seat())
                && (!turn.equals(Optional.of(effect.seat())) || (automatic && !hasCome));
    }

    boolean hidesSecrets() {
        return people().size() > 1 && coordinator.match().game().info().hasSecrets();
    }

    /** Whether nobody is playing at another screen. */
    boolean hasEveryone() {
        return people().equals(coordinator.state().seating().people());
    }

    /** Those here whose seats no bot plays. */
    private Seats people() {
        Seats playing = coordinator.state().seating().people();
        return coordinator.state().seating().where(seat -> seats.contains(seat) && playing.contains(seat));
    }
}
