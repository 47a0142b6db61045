package org.parlour.engine;

import java.util.List;
import java.util.Optional;
import org.parlour.api.Compound;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.State;
import org.parlour.api.Text;
import org.parlour.api.View;
import org.parlour.api.scene.Scene;
import org.parlour.engine.step.MoveParts;

/**
 * A move that a seat is putting together, and what the seat would see if it played those parts. To go on, add "; " and
 * one of its {@code moves} to its {@code text}. Unless it is complete, {@link Match#play} fills in the rest as a timer would.
 *
 * @param refusal why the text does not make a draft, or only in part. The rest is then of the parts before the fault
 * @param complete whether it is a whole move. Its last part is not tried, so it has only its parts
 * @param lines what the parts would add to the seat's log
 */
public record Draft(
        Optional<Refusal> refusal,
        List<Move> parts,
        boolean complete,
        View view,
        Text prompt,
        List<Move> moves,
        List<Compound<?>> compounds,
        List<Text> lines) {

    /** It is made on a sample, so that it shows no secret even if the rules would. */
    static <M extends Move> Draft of(State<M> state, Referee referee, Seat seat, String typed, boolean secrets) {
        MoveParts<M> move = new MoveParts<>(state, seat);
        Optional<Refusal> refusal = referee.read(move, seat, typed).map(Refusal::new);
        if (secrets && move.parts().stream().anyMatch(Move::isDraftPart)) {
            move = new MoveParts<>(state.resample(seat, Chance.secure()), seat);
            refusal = referee.read(move, seat, typed).map(Refusal::new);
        }
        if (move.isComplete()) {
            return none(refusal, List.copyOf(move.parts()));
        }
        State<M> position = move.position();
        return new Draft(
                refusal,
                List.copyOf(move.parts()),
                false,
                position.view(Seats.of(seat)),
                position.phase().prompt(),
                List.copyOf(position.moves(seat)),
                List.copyOf(position.compounds(seat)),
                move.lines());
    }

    /** One that has nothing to show. */
    static Draft none(Optional<Refusal> refusal, List<Move> parts) {
        return new Draft(refusal, parts, refusal.isEmpty(), Scene.of(), Text.NONE, List.of(), List.of(), List.of());
    }

    /** The parts, as they are written. */
    public String text() {
        return MoveParts.text(parts);
    }
}
