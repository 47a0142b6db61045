package org.parlour.engine.coordinator;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;

/** Who was asked after each step, and which question each step answered. Only the rules know it, and all of it is public. */
final class Questions {
    /**
     * What the setup or a step left.
     *
     * @param mover whose move it was. None for the setup, and for a resignation or an early end, which answer nothing
     * @param asked after how many steps the mover had been asked
     * @param wording a hash of the question that follows
     */
    private record Mark(Seats mover, int asked, Seats acting, Seats optional, int wording) {}

    private final List<Mark> marks = new ArrayList<>();

    /** Notes the setup, or the next step, and the phase after it. */
    void add(Seats mover, int asked, Phase next) {
        int wording = Objects.hash(next.name(), next.prompt().key());
        marks.add(new Mark(mover, asked, next.acting(), next.optionalSeats(), wording));
    }

    void clear() {
        marks.clear();
    }

    void rewindTo(int count) {
        marks.subList(count + 1, marks.size()).clear();
    }

    /** Removes the seat's step at the index, so that it has been deciding ever since. */
    void withdraw(Seat seat, int index) {
        marks.remove(index + 1);
        marks.subList(index + 1, marks.size())
                .replaceAll(mark -> new Mark(
                        mark.mover(),
                        mark.asked() > index ? mark.asked() - 1 : mark.asked(),
                        mark.acting().with(seat),
                        mark.optional().without(seat),
                        mark.wording()));
    }

    /** After how many steps the question was put that the step at the index answered. */
    int askedAt(int index) {
        return marks.get(index + 1).asked();
    }

    /** Whether, after so many steps, the seat had to decide and nobody else even might move. */
    boolean askedOnly(Seat seat, int count) {
        Mark mark = marks.get(count);
        return mark.acting().equals(Seats.of(seat)) && mark.optional().isEmpty();
    }

    /** Whether the step at the index is a move that the match waited for. */
    boolean wasWaitedFor(int index) {
        return marks.get(index).acting().overlaps(marks.get(index + 1).mover());
    }

    /** The index of the seat's move in answer to what it was asked after so many steps. */
    OptionalInt answer(Seat seat, int asked) {
        for (int index = asked; index < steps(); index++) {
            if (marks.get(index + 1).mover().contains(seat)) {
                return askedAt(index) == asked ? OptionalInt.of(index) : OptionalInt.empty();
            }
        }
        return OptionalInt.empty();
    }

    /** The index of another's move that ended the seat's question before it had answered. */
    OptionalInt overtakenBy(Seat seat, int asked) {
        for (int index = asked; index < steps(); index++) {
            Mark before = marks.get(index);
            Mark after = marks.get(index + 1);
            Seats mover = after.mover();
            boolean optional = before.optional().contains(seat);
            if (mover.contains(seat) || !(optional || before.acting().contains(seat))) {
                break;
            } else if (!mover.isEmpty()
                    && (optional
                            || !wasWaitedFor(index)
                            || !after.acting().contains(seat)
                            || after.wording() != before.wording())) {
                return OptionalInt.of(index);
            }
        }
        return OptionalInt.empty();
    }

    /** How often the seat has interrupted the open question, since those whom it waits for last got to answer it. */
    int interruptions(Seat seat) {
        Mark open = marks.get(steps());
        int count = 0;
        for (int index = steps() - 1; index >= 0; index--) {
            Mark then = marks.get(index);
            if (then.wording() == open.wording()
                    && then.acting().equals(open.acting())
                    && !then.optional().isEmpty()) {
                if (wasWaitedFor(index)) {
                    break;
                }
                count += marks.get(index + 1).mover().contains(seat) ? 1 : 0;
            }
        }
        return count;
    }

    private int steps() {
        return marks.size() - 1;
    }
}
