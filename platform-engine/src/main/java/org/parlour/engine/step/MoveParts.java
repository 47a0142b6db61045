package org.parlour.engine.step;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.State;
import org.parlour.api.Text;
import org.parlour.engine.input.Limit;

/**
 * One seat's move, as it is put together from parts. Most have one. The parts of a {@linkplain Move#isDraftPart draft} are
 * played on a copy, to find what can follow them.
 */
public final class MoveParts<M extends Move> {
    private static final String SEPARATOR = "; ";

    /** An error, so that {@code catch (Exception e)} in the rules lets it pass. */
    private static final class Drew extends Error {
        Drew() {
            super("A part of a draft drew by chance", null, false, false);
        }
    }

    private final Seat seat;
    private final List<M> parts = new ArrayList<>();
    private final StepRecorder recorder = new StepRecorder(
            (count, name) -> {
                throw new Drew();
            },
            true);

    private State<M> position;
    private boolean complete;

    /** The state is left as it is. */
    public MoveParts(State<M> state, Seat seat) {
        this.position = state;
        this.seat = seat;
    }

    /** Whether the seat's move goes on after a part that has been played on the state. */
    public static boolean goesOn(State<?> after, Seat seat, Move part, StepRecorder recorder) {
        return part.isDraftPart()
                && recorder.chance().isEmpty()
                && after.phase().acting().contains(seat);
    }

    /** How a move of these parts is written. */
    public static String text(List<? extends Move> parts) {
        return parts.size() == 1
                ? parts.get(0).text()
                : parts.stream().map(Move::text).collect(Collectors.joining(SEPARATOR));
    }

    public static List<String> texts(List<? extends Move> parts) {
        return parts.stream().map(Move::text).toList();
    }

    /** The parts as one move, whose label has each of theirs. */
    public static Move whole(List<? extends Move> parts) {
        return parts.size() == 1
                ? parts.get(0)
                : Move.of(
                        text(parts), Text.plain(parts.stream().map(Move::label).toList()));
    }

    /** Adds one of the moves that are legal at the {@link #position}. One that draws ends the draft. */
    public void add(M part) {
        position = parts.isEmpty() && part.isDraftPart() ? position.copy() : position;
        parts.add(part);
        complete = true;
        if (part.isDraftPart()) {
            try {
                position.play(seat, part, recorder);
                complete = !goesOn(position, seat, part, recorder);
            } catch (Drew e) {
                // Nobody may choose a further part knowing what was drawn, and then drop the draft.
            }
        }
    }

    /** Adds the parts that are missing, as a timer would. It gives up once the move is too long to be played. */
    public void finish() {
        while (!complete && !Limit.MOVE_TEXT.isExceededBy(text().length())) {
            add(position.timeoutMove(seat));
        }
    }

    /** Where the next part is chosen. It means nothing once the move is complete. */
    public State<M> position() {
        return position;
    }

    public boolean isComplete() {
        return complete;
    }

    public List<M> parts() {
        return List.copyOf(parts);
    }

    public String text() {
        return text(parts);
    }

    /** What the parts so far would tell the seat. */
    public List<Text> lines() {
        return LogLine.heardBy(seat, recorder.lines().stream());
    }
}
