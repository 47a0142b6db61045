package org.parlour.api.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;

/** One thing that a seat can tell of a step. Those that are equal look the same to it. */
sealed interface Observation {
    record Told(Text line) implements Observation {}

    record Changed(Change seen) implements Observation {}

    record Rolled(int count, int outcome) implements Observation {}

    /** A question, with the seat's own moves if it is asked. */
    record Asked(String name, Seats acting, Seats optional, Text prompt, List<String> moves) implements Observation {
        static Asked of(Asking asking, Seat seat) {
            List<Move> moves = new ArrayList<>();
            List<String> texts = new ArrayList<>();
            for (Offer offer : asking.seats.contains(seat) ? asking.offers(seat) : List.<Offer>of()) {
                offer.list(moves);
                // Not every way to choose several is listed.
                IntStream.range(0, offer.most > 1 ? offer.items.size() : 0)
                        .mapToObj(offer::word)
                        .forEach(texts::add);
            }
            moves.forEach(move -> texts.add(move.text()));
            return new Asked(
                    asking.phase.name(),
                    asking.phase.acting(),
                    asking.phase.optionalSeats(),
                    asking.phase.prompt(),
                    texts);
        }
    }

    /**
     * An answer.
     *
     * @param words those of the things chosen, or null if the seat knows only their count
     * @param made a move that the game's own compound made
     */
    record Answered(
            Seat seat,
            String verb,
            int count,
            @Nullable List<String> words,
            @Nullable String target,
            @Nullable Move made)
            implements Observation {
        static Answered of(Driver.Answer answer, Seat observer) {
            Choice choice = answer.choice();
            boolean hidden = answer.seat() != observer && choice.offer.isHiddenFrom(observer.index());
            return new Answered(
                    answer.seat(),
                    choice.verb(),
                    choice.picks.length,
                    hidden ? null : choice.words(),
                    choice.target().map(Names::word).orElse(null),
                    hidden ? null : choice.made());
        }
    }

    /** The seat's version of a line, if it hears one. */
    static Optional<Told> heard(Seat seat, Seats audience, Text secret, Text others) {
        return Optional.of(audience.contains(seat) ? secret : others)
                .filter(line -> !line.equals(Text.NONE))
                .map(Told::new);
    }
}
