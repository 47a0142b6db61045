package org.parlour.examples.chess;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Context;
import org.parlour.api.Evaluable;
import org.parlour.api.Outcome;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.State;
import org.parlour.api.Text;
import org.parlour.api.View;

/** A game in progress. As on most chess sites, repetition and the fifty-move rule draw without a claim. */
final class ChessState implements State<Ply>, Evaluable {
    private Line line;
    private @Nullable List<Ply> legal;

    ChessState(Line line) {
        this.line = line;
    }

    static Seat seat(boolean white) {
        return Seat.of(white ? 0 : 1);
    }

    @Override
    public Phase phase() {
        Position position = line.position();
        if (legal().isEmpty()) {
            return position.isInCheck(position.whiteToMove)
                    ? Phase.over(Outcome.win(seat(!position.whiteToMove)).because(Text.of("end.mate")))
                    : draw("end.stalemate");
        } else if (position.isDead()) {
            return draw("end.material");
        } else if (position.quietPlies >= 100) {
            return draw("end.fifty");
        } else if (line.occurrences() >= 3) {
            return draw("end.repetition");
        }
        return Phase.turn(seat(position.whiteToMove));
    }

    @Override
    public List<Ply> moves(Seat seat) {
        return legal();
    }

    @Override
    public List<String> spellings(Seat seat, Ply ply) {
        return Algebraic.spellings(line.position(), ply);
    }

    @Override
    public boolean caseMatters(Seat seat, String typed) {
        return Algebraic.caseMatters(line.position(), typed);
    }

    @Override
    public void play(Seat seat, Ply ply, Context context) {
        Position position = line.position();
        if (context.heard()) {
            context.tell(
                    position.whiteToMove ? "log.white" : "log.black",
                    seat,
                    position.moveNumber,
                    Algebraic.of(position, legal(), ply));
        }
        line = line.then(ply);
        legal = null;
    }

    @Override
    public boolean canWin(Seat seat) {
        return line.position().canMate(seat.equals(seat(true)));
    }

    @Override
    public State<Ply> copy() {
        ChessState copy = new ChessState(line);
        copy.legal = legal;
        return copy;
    }

    @Override
    public View view(Seats viewer) {
        return Diagram.of(
                line, viewer.overlaps(phase().acting()) ? legal() : List.of(), viewer.equals(Seats.of(seat(false))));
    }

    @Override
    public double evaluate(Seat seat) {
        int lead = Judgement.lead(line.position());
        // A curve from 0 to 1, on which four pawns ahead is three quarters.
        return 0.5 + (seat.equals(Seat.FIRST) ? 0.5 : -0.5) * lead / (400.0 + Math.abs(lead));
    }

    @Override
    public long key() {
        return line.key();
    }

    private List<Ply> legal() {
        if (legal == null) {
            legal = Rules.moves(line.position());
        }
        return legal;
    }

    private static Phase draw(String reason) {
        return Phase.over(Outcome.draw().because(Text.of(reason)));
    }
}
