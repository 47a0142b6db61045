package games.mygame;

import java.util.ArrayList;
import java.util.List;
import org.parlour.api.Context;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.State;
import org.parlour.api.Text;
import org.parlour.api.View;
import org.parlour.api.scene.Note;
import org.parlour.api.scene.Panel;
import org.parlour.api.scene.Roll;
import org.parlour.api.scene.Scene;
import org.parlour.api.scene.Seating;

/** One match: all that there is to know about it, and how it goes on. */
final class Rules implements State<Move> {
    private static final Move ROLL = Move.of("roll", Text.of("move.roll"));
    private static final Move BANK = Move.of("bank", Text.of("move.bank"));

    private final int target;
    private final int[] scores;
    private Seat turn = Seat.FIRST;
    private int pot;
    private int die;

    Rules(int target, int[] scores) {
        this.target = target;
        this.scores = scores;
    }

    @Override
    public Phase phase() {
        for (int score : scores) {
            if (score >= target) {
                return Phase.over(Outcome.highest(scores));
            }
        }
        return Phase.roll(turn);
    }

    @Override
    public List<Move> moves(Seat seat) {
        return pot == 0 ? List.of(ROLL) : List.of(BANK, ROLL);
    }

    @Override
    public void play(Seat seat, Move move, Context context) {
        if (move.equals(BANK)) {
            scores[seat.index()] += pot;
            context.tell("banks", seat, pot);
            endTurn();
            return;
        }
        die = context.roll(6);
        if (die == 1) {
            context.tell("busts", seat);
            endTurn();
        } else {
            pot += die;
            context.tell("rolls", seat, die);
        }
    }

    private void endTurn() {
        pot = 0;
        turn = turn.next(scores.length);
    }

    @Override
    public Rules copy() {
        Rules copy = new Rules(target, scores.clone());
        copy.turn = turn;
        copy.pot = pot;
        copy.die = die;
        return copy;
    }

    @Override
    public View view(Seats viewer) {
        List<Panel> panels = new ArrayList<>();
        for (Seat seat : Seats.all(scores.length)) {
            panels.add(Panel.of(seat).fact(Text.of("score", scores[seat.index()], target)));
        }
        return Scene.of(
                Seating.of(panels),
                Note.of("pot", Text.of("pot", pot)),
                Roll.of("die", die == 0 ? List.of() : List.of(die)));
    }
}
