package org.parlour.api.script;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Compound;
import org.parlour.api.Move;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;

/** A question as it is put to one or more seats, with each one's answers. It belongs to one run of a step. */
final class Asking {
    /**
     * The question's phase, which everyone sees and front ends may keep.
     *
     * @param own the prompt that the rules set, if any
     */
    record Waiting(
            String name,
            Seats acting,
            Seats optionalSeats,
            List<Object> args,
            @Nullable Text own,
            boolean waitsForPlayer)
            implements Phase {
        @Override
        public Text prompt() {
            if (own != null) {
                return own;
            }
            List<Object> all = Names.shown(args);
            all.add(0, acting);
            return new Text("ask." + name, all).or(Text.of("parlour.script.ask", acting, Names.spelled(name)));
        }
    }

    /** The capacity of a new list of moves, so that it seldom grows. */
    private static final int USUAL_MOVES = 16;

    final Waiting phase;

    /** Those that must decide, and those that may. */
    final Seats seats;

    /** Whether it comes from a {@link Poll}, even if only one seat has yet to answer. */
    boolean isPoll;

    /** For each of the seats, in seat order. */
    private final List<List<Offer>> offers;

    private List<List<Move>> moves = List.of();

    Asking(Waiting phase, List<List<Offer>> offers) {
        this.phase = phase;
        this.offers = offers;
        Seats all = phase.acting();
        for (Seats left = phase.optionalSeats(); !left.isEmpty(); left = left.without(left.first())) {
            all = all.with(left.first());
        }
        seats = all;
    }

    /** A prompt's arguments, with a copy of any that could change. */
    static List<Object> frozen(Object[] args) {
        for (Object arg : args) {
            if (arg instanceof Counter
                    || (!(arg instanceof Enum<?> || arg instanceof Number) && arg instanceof Iterable<?>)) {
                return Names.shown(Arrays.asList(args));
            }
        }
        return Arrays.asList(args);
    }

    /** Lists the moves. It is done only where they are needed, and while the step is at this question. */
    void listMoves() {
        if (!moves.isEmpty()) {
            return;
        } else if (offers.size() == 1) {
            moves = List.of(list(offers.get(0), true));
            return;
        }
        moves = new ArrayList<>();
        seats.forEach(seat -> moves.add(list(offers(seat), phase.acting().contains(seat))));
    }

    private List<Move> list(List<Offer> own, boolean mustDecide) {
        List<Move> listed = new ArrayList<>(USUAL_MOVES);
        for (int index = 0; index < own.size(); index++) {
            own.get(index).list(listed);
        }
        for (int index = 0; index < own.size() && listed.isEmpty(); index++) {
            own.get(index).asCompound().flatMap(Compound::first).ifPresent(listed::add);
        }
        if (listed.isEmpty() && mustDecide) {
            throw new IllegalStateException("The question \"" + phase.name()
                    + "\" has no answer to choose. Ask it with maybe, or offer a word such as pass");
        }
        return listed;
    }

    List<Offer> offers(Seat seat) {
        return offers.get(place(seat));
    }

    List<Move> moves(Seat seat) {
        return moves.get(place(seat));
    }

    List<Compound<Move>> compounds(Seat seat) {
        List<Compound<Move>> compounds = List.of();
        List<Offer> own = offers(seat);
        for (int index = 0; index < own.size(); index++) {
            if (own.get(index).isCompound()) {
                compounds = new ArrayList<>(compounds);
                own.get(index).asCompound().ifPresent(compounds::add);
            }
        }
        return compounds;
    }

    /** The last word that stands alone, such as {@code pass}, or else the first move. */
    Move timeoutMove(Seat seat) {
        return moves(seat).stream()
                .filter(move -> ((Choice) move).offer.isWord())
                .reduce((earlier, later) -> later)
                .orElse(moves(seat).get(0));
    }

    /** The choice that a move stands for. It may have come from another copy of the match. */
    Choice find(Seat seat, Move move) {
        List<Offer> own = offers(seat);
        if (move instanceof Choice choice
                && choice.offer.number < own.size()
                && own.get(choice.offer.number) == choice.offer) {
            return choice;
        }
        Choice found = move instanceof Choice choice && choice.made() == null
                ? find(
                        seat,
                        choice.verb(),
                        choice.words(),
                        choice.target().map(Names::word).orElse(null))
                : findByText(seat, move instanceof Choice choice ? Objects.requireNonNull(choice.made()) : move);
        if (found == null) {
            throw new IllegalArgumentException(move.text() + " is no answer to \"" + phase.name() + "\"");
        }
        return found;
    }

    @Nullable
    Choice find(Seat seat, String verb, List<String> words, @Nullable String target) {
        for (Offer offer : offers(seat)) {
            Choice choice = offer.verb.equals(verb) ? offer.find(words, target) : null;
            if (choice != null) {
                return choice;
            }
        }
        return null;
    }

    /** For a move of the game's own: one that its compound made, or one from its view. */
    @Nullable
    Choice findByText(Seat seat, Move move) {
        for (Offer offer : offers(seat)) {
            if (offer.compound != null && move.text().split(" ", 2)[0].equals(offer.verb)) {
                return offer.made(move);
            }
        }
        List<Move> listed = new ArrayList<>();
        offers(seat).forEach(offer -> offer.list(listed));
        return (Choice) listed.stream()
                .filter(each -> each.text().equals(move.text()))
                .findFirst()
                .orElse(null);
    }

    /** Says which things the verb takes, if the text begins with one that takes some. */
    Optional<Text> refusal(Seat seat, String typed) {
        String[] words = typed.split(" ", 2);
        List<String> allowed = new ArrayList<>();
        for (Move move : moves(seat)) {
            Choice choice = (Choice) move;
            if (choice.verb().equals(words[0])
                    && choice.offer.most == 1
                    && choice.target().isEmpty()) {
                allowed.addAll(choice.words());
            }
        }
        boolean refused =
                words.length > 1 && !allowed.isEmpty() && allowed.stream().noneMatch(words[1]::equalsIgnoreCase);
        return refused ? Optional.of(Text.of("parlour.script.refusal", words[0], words[1], allowed)) : Optional.empty();
    }

    private int place(Seat seat) {
        if (!seats.contains(seat)) {
            throw new IllegalArgumentException(seat + " is not asked");
        }
        return offers.size() == 1 ? 0 : seats.toList().indexOf(seat);
    }
}
