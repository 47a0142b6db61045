package org.parlour.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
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
import org.parlour.engine.step.MoveParts;

/**
 * The one place that decides whether a move is allowed.
 *
 * @param players whose names people type where a script's move has a seat's number
 */
record Referee(List<String> players) {
    private static final int MOST_LISTED = 12;
    private static final Pattern SEMICOLON = Pattern.compile("[;；]");

    /** A legal move that has yet to be played, or the reason why there is none. */
    sealed interface Ruling {}

    record Refused(Text reason) implements Ruling {}

    record Allowed<M extends Move>(State<M> state, Seat seat, List<M> parts) implements Ruling {
        void play(Context context) {
            parts.forEach(part -> state.play(seat, part, context));
        }

        String text() {
            return MoveParts.text(parts);
        }

        Move move() {
            return parts.size() == 1 ? parts.get(0) : Move.of(text());
        }
    }

    /** Why a move is too much to take in, after so many steps. Moves that have been played are held to no limit. */
    static Optional<Text> pastLimit(int steps, String typed) {
        if (Limit.STEPS.isExceededBy(steps + 1L)) {
            return Optional.of(Text.of("parlour.refusal.steps", Limit.STEPS.notice()));
        }
        return Limit.MOVE_TEXT.isExceededBy(typed.length()) ? Optional.of(tooLong()) : Optional.empty();
    }

    /** Why the seat can make no move at all. One that is optional and has no moves hears the same as any other. */
    static Optional<Text> outOfTurn(State<?> state, Phase phase, Seat seat) {
        if (phase.isOver()) {
            return Optional.of(Text.of("parlour.refusal.over"));
        }
        boolean mayMove = phase.acting().contains(seat)
                || (phase.optionalSeats().contains(seat)
                        && !(state.moves(seat).isEmpty()
                                && state.compounds(seat).isEmpty()));
        return mayMove ? Optional.empty() : Optional.of(Text.of("parlour.refusal.turn", seat, phase.acting()));
    }

    <M extends Move> Ruling rule(State<M> state, Phase phase, Seat seat, String typed) {
        MoveParts<M> move = new MoveParts<>(state, seat);
        Optional<Text> refusal = outOfTurn(state, phase, seat).or(() -> read(move, seat, typed));
        if (refusal.isPresent()) {
            return new Refused(refusal.get());
        } else if (!move.isComplete()) {
            move.finish();
            if (Limit.MOVE_TEXT.isExceededBy(move.text().length())) {
                return new Refused(tooLong());
            }
        }
        return new Allowed<>(state, seat, move.parts());
    }

    /** Adds the parts that the text spells, up to any that is refused. A semicolon counts only after a part of a draft. */
    <M extends Move> Optional<Text> read(MoveParts<M> move, Seat seat, String typed) {
        for (String left = typed; ; ) {
            State<M> position = move.position();
            String[] split = SEMICOLON.split(left, 2);
            List<M> first = find(position, seat, split[0]);
            boolean isPart = first.size() == 1 && first.get(0).isDraftPart();
            List<M> meant = isPart || split.length == 1 ? first : find(position, seat, left);
            if (meant.size() != 1) {
                return Optional.of(
                        first.size() == 1 && !move.parts().isEmpty()
                                ? Text.of(
                                        "parlour.refusal.draft.over",
                                        first.get(0).text())
                                : refusal(position, seat, hasDrafts(position, seat) ? split[0] : left, meant));
            } else if (!isPart && meant.get(0).isDraftPart()) {
                return Optional.of(Text.of("parlour.refusal.draft.semicolon"));
            }
            move.add(meant.get(0));
            if (!isPart || split.length == 1 || split[1].isBlank()) {
                return Optional.empty();
            } else if (move.isComplete()) {
                return Optional.of(
                        Text.of("parlour.refusal.draft.over", meant.get(0).text()));
            }
            left = split[1].strip();
        }
    }

    private static boolean hasDrafts(State<?> state, Seat seat) {
        return state.moves(seat).stream().anyMatch(Move::isDraftPart);
    }

    /** The moves that the text could be. Free text is read before any loose spelling, which would lose its case. */
    private <M extends Move> List<M> find(State<M> state, Seat seat, String typed) {
        List<M> moves = state.moves(seat);
        for (M move : moves) {
            if (move.text().equals(typed)) {
                return List.of(move);
            }
        }
        List<M> listed = List.copyOf(moves);
        List<Compound<M>> compounds = state.compounds(seat);
        if (Compounds.meant(compounds, typed).stream().anyMatch(Compounds::takesText)) {
            return Compounds.find(compounds, typed).map(List::of).orElseGet(() -> spelled(state, seat, listed, typed));
        }
        for (String text : withSeatNumbers(typed)) {
            List<M> meant = spelled(state, seat, listed, text);
            meant = meant.isEmpty()
                    ? Compounds.find(compounds, text).map(List::of).orElse(meant)
                    : meant;
            if (!meant.isEmpty()) {
                return meant;
            }
        }
        return List.of();
    }

    /** The text, and then the same with each player's name that it holds written as their seat. */
    private List<String> withSeatNumbers(String typed) {
        List<String> texts = new ArrayList<>(List.of(typed));
        String text = " " + Spelling.tidy(typed) + " ";
        for (int index = 0; index < players.size(); index++) {
            String name = " " + Spelling.tidy(players.get(index)) + " ";
            if (text.contains(name)) {
                texts.add(text.replace(name, " seat" + (index + 1) + " "));
            }
        }
        return texts;
    }

    /** A move's own text comes before its other spellings, and among those the case that was typed comes first. */
    private static <M extends Move> List<M> spelled(State<M> state, Seat seat, List<M> moves, String typed) {
        String exact = Option.tidy(typed);
        String loose = Spelling.tidy(typed);
        boolean anyCase = !state.caseMatters(seat, exact);
        List<M> exactly = new ArrayList<>();
        List<M> loosely = new ArrayList<>();
        for (M move : moves) {
            if (anyCase ? Spelling.tidy(move.text()).equals(loose) : move.text().equals(exact)) {
                return List.of(move);
            }
            List<String> spellings = state.spellings(seat, move);
            if (spellings.contains(exact)) {
                exactly.add(move);
            } else if (anyCase && spellings.stream().map(Spelling::tidy).anyMatch(loose::equals)) {
                loosely.add(move);
            }
        }
        return exactly.isEmpty() ? loosely : exactly;
    }

    private static <M extends Move> Text refusal(State<M> state, Seat seat, String typed, List<M> ambiguous) {
        String echo = Spelling.echo(typed.strip());
        if (!ambiguous.isEmpty()) {
            return Text.of("parlour.refusal.ambiguous", echo, ambiguous);
        }
        List<Compound<M>> compounds = state.compounds(seat);
        List<Compound<M>> meant = Compounds.meant(compounds, typed);
        return meant.stream()
                .flatMap(compound -> compound.refusal(typed).stream())
                .findFirst()
                .or(() -> state.refusal(seat, Spelling.tidy(typed)))
                .or(() -> meant.stream()
                        .findFirst()
                        .map(kind -> Text.of("parlour.refusal.compound", echo, Compounds.describe(kind))))
                .orElseGet(() -> notAMove(echo, state.moves(seat), compounds));
    }

    private static <M extends Move> Text notAMove(String echo, List<M> moves, List<Compound<M>> compounds) {
        List<Object> legal = new ArrayList<>();
        compounds.forEach(compound -> legal.add(Compounds.describe(compound)));
        List<? extends Move> listed = Compounds.notBuiltBy(compounds, moves);
        listed.stream().limit(MOST_LISTED).forEach(move -> legal.add(move.text()));
        if (listed.size() > MOST_LISTED) {
            legal.add("…");
        }
        return Text.of("parlour.refusal.move", echo, legal);
    }

    private static Text tooLong() {
        return Text.of("parlour.refusal.long", Limit.MOVE_TEXT.notice());
    }
}
