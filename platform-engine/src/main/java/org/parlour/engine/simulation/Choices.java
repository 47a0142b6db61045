package org.parlour.engine.simulation;

import java.io.Serializable;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.State;

/**
 * What the players could choose from, in a simulation's first {@value #GAMES} games. Reading every move's text would slow
 * the rest down many times.
 */
public final class Choices implements Serializable {
    static final int GAMES = 200;

    /**
     * A kind of move.
     *
     * @param open in how many decisions one was legal beside a move of another kind
     * @param taken in how many of those one was played
     */
    public record Kind(long open, long taken) {}

    private static final class Times implements Serializable {
        long open;
        long taken;

        void add(Times other) {
            open += other.open;
            taken += other.taken;
        }
    }

    private final Distribution widths = new Distribution();
    private final FirstKeys<Times> kinds = new FirstKeys<>();

    Choices() {}

    /** How many moves each decision listed. */
    public Distribution widths() {
        return widths;
    }

    /** By {@link Move#moveKind}. A decision with moves of only one kind shows no preference, and is left out. */
    public Map<String, Kind> kinds() {
        return kinds.map(times -> new Kind(times.open, times.taken));
    }

    void add(int width, Set<String> open, String chosen) {
        widths.add(width);
        if (open.size() > 1) {
            open.forEach(kind -> kinds.get(kind, Times::new).open++);
            kinds.get(chosen, Times::new).taken++;
        }
    }

    void add(Choices other) {
        widths.add(other.widths);
        kinds.add(other.kinds, Times::new, Times::add);
    }

    /** The kinds of all that the seat could play in place of that move, and its own. */
    static <M extends Move> Set<String> open(State<M> state, Seat seat, M taken) {
        Set<String> open = new HashSet<>(List.of(taken.moveKind()));
        state.moves(seat).forEach(move -> open.add(move.moveKind()));
        state.compounds(seat)
                .forEach(compound -> compound.first().map(Move::moveKind).ifPresent(open::add));
        return open;
    }
}
