package org.parlour.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.parlour.api.Context;
import org.parlour.api.Move;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.State;
import org.parlour.api.Text;
import org.parlour.engine.input.Limit;
import org.parlour.engine.input.Spelling;

/** The one place that decides whether a move is allowed. */
final class Referee {
    private static final int MOST_LISTED = 12;

    /** A legal move that has yet to be played, or the reason why there is none. */
    sealed interface Ruling {}

    record Refused(Text reason) implements Ruling {}

    record Allowed<M extends Move>(State<M> state, Seat seat, M move) implements Ruling {
        void play(Context context) {
            state.play(seat, move, context);
        }
    }

    private Referee() {}

    static <M extends Move> Ruling rule(State<M> state, int steps, Seat seat, String typed) {
        Phase phase = state.phase();
        if (phase.isOver()) {
            return refused("parlour.refusal.over");
        }
        if (!phase.acting().contains(seat)) {
            return refused("parlour.refusal.turn", seat, phase.acting());
        }
        if (Limit.STEPS.isExceededBy(steps + 1L)) {
            return refused("parlour.refusal.steps", Limit.STEPS.notice());
        }
        if (Limit.MOVE_TEXT.isExceededBy(typed.length())) {
            return refused("parlour.refusal.long", Limit.MOVE_TEXT.notice());
        }
        List<M> moves = state.moves(seat);
        Optional<M> move = find(moves, typed);
        if (move.isPresent()) {
            return new Allowed<>(state, seat, move.get());
        }
        return new Refused(state.refusal(seat, Spelling.tidy(typed)).orElseGet(() -> notAMove(typed, moves)));
    }

    private static <M extends Move> Optional<M> find(List<M> moves, String typed) {
        for (M move : moves) {
            if (move.text().equals(typed)) {
                return Optional.of(move);
            }
        }
        String wanted = Spelling.tidy(typed);
        return moves.stream()
                .filter(move -> Spelling.tidy(move.text()).equals(wanted))
                .findFirst();
    }

    private static Text notAMove(String typed, List<? extends Move> moves) {
        List<String> legal = new ArrayList<>();
        moves.stream().limit(MOST_LISTED).forEach(move -> legal.add(move.text()));
        if (moves.size() > MOST_LISTED) {
            legal.add("…");
        }
        return Text.of("parlour.refusal.move", Spelling.echo(typed.strip()), legal);
    }

    private static Refused refused(String key, Object... args) {
        return new Refused(Text.of(key, args));
    }
}
