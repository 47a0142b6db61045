package org.parlour.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.parlour.api.Compound;
import org.parlour.api.Context;
import org.parlour.api.Move;
import org.parlour.api.Option;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.State;
import org.parlour.api.Text;
import org.parlour.engine.input.Compounds;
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

    /** Why a move is too much to take in, after so many steps. Moves that have been played are held to no limit. */
    static Optional<Text> pastLimit(int steps, String typed) {
        if (Limit.STEPS.isExceededBy(steps + 1L)) {
            return Optional.of(Text.of("parlour.refusal.steps", Limit.STEPS.notice()));
        }
        return Limit.MOVE_TEXT.isExceededBy(typed.length())
                ? Optional.of(Text.of("parlour.refusal.long", Limit.MOVE_TEXT.notice()))
                : Optional.empty();
    }

    static <M extends Move> Ruling rule(State<M> state, Phase phase, Seat seat, String typed) {
        if (phase.isOver()) {
            return refused("parlour.refusal.over");
        }
        if (!phase.acting().contains(seat)) {
            return refused("parlour.refusal.turn", seat, phase.acting());
        }
        List<M> moves = state.moves(seat);
        List<M> meant = find(state, seat, moves, typed);
        if (meant.size() == 1) {
            return new Allowed<>(state, seat, meant.get(0));
        }
        if (!meant.isEmpty()) {
            return refused("parlour.refusal.ambiguous", Spelling.echo(typed.strip()), meant);
        }
        List<Compound<M>> compounds = state.compounds(seat);
        Optional<Compound<M>> compound = Compounds.meant(compounds, typed);
        Optional<M> built = Compounds.find(compounds, typed);
        if (built.isPresent()) {
            return new Allowed<>(state, seat, built.get());
        }
        return new Refused(state.refusal(seat, Spelling.tidy(typed))
                .or(() -> compound.map(kind ->
                        Text.of("parlour.refusal.compound", Spelling.echo(typed.strip()), Compounds.describe(kind))))
                .orElseGet(() -> notAMove(typed, moves, compounds)));
    }

    /** A move's own text comes before its other spellings, and among those the case that was typed comes first. */
    private static <M extends Move> List<M> find(State<M> state, Seat seat, List<M> moves, String typed) {
        for (M move : moves) {
            if (move.text().equals(typed)) {
                return List.of(move);
            }
        }
        String exact = Option.tidy(typed);
        String loose = Spelling.tidy(typed);
        List<M> exactly = new ArrayList<>();
        List<M> loosely = new ArrayList<>();
        for (M move : List.copyOf(moves)) {
            if (Spelling.tidy(move.text()).equals(loose)) {
                return List.of(move);
            }
            List<String> spellings = state.spellings(seat, move);
            if (spellings.contains(exact)) {
                exactly.add(move);
            } else if (spellings.stream().map(Spelling::tidy).anyMatch(loose::equals)) {
                loosely.add(move);
            }
        }
        return exactly.isEmpty() ? loosely : exactly;
    }

    private static Text notAMove(String typed, List<? extends Move> moves, List<? extends Compound<?>> compounds) {
        List<Object> legal = new ArrayList<>();
        compounds.forEach(compound -> legal.add(Compounds.describe(compound)));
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
