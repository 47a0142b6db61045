package org.parlour.games.goose;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.parlour.api.Context;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.State;
import org.parlour.api.Text;

/** Solves the two-player classic game as a Markov chain. A slip in almost any rule would change the published figures. */
class ClassicOddsTest {
    private static final int ROLLS = 36;

    private final List<State<Move>> positions = new ArrayList<>();
    private final Map<List<Object>, Integer> numbers = new HashMap<>();

    /** For each position, where each roll leads: nowhere if the game is over. */
    private final List<int[]> successors = new ArrayList<>();

    @Test
    void theOddsAreThoseOfGrooteWiedijkAndZantema() {
        number(new GooseState(Variant.CLASSIC, new int[2]));
        while (successors.size() < positions.size()) {
            successors.add(afterEachRoll(positions.get(successors.size())));
        }
        double[] visits = expectedVisits();

        double rolls = 0;
        Map<Outcome.Result, Double> firstPlayer = new EnumMap<>(Outcome.Result.class);
        for (int position = 0; position < visits.length; position++) {
            Optional<Outcome> outcome = positions.get(position).phase().outcome();
            if (outcome.isPresent()) {
                firstPlayer.merge(outcome.get().result(Seat.FIRST).orElseThrow(), visits[position], Double::sum);
            } else {
                rolls += visits[position];
            }
        }
        assertThat(firstPlayer.get(Outcome.Result.WIN)).isCloseTo(0.393625, within(1e-6));
        assertThat(firstPlayer.get(Outcome.Result.LOSS)).isCloseTo(0.379985, within(1e-6));
        assertThat(firstPlayer.get(Outcome.Result.DRAW)).isCloseTo(0.226390, within(1e-6));
        assertThat(rolls).isCloseTo(29.065, within(1e-3));
    }

    private int[] afterEachRoll(State<Move> position) {
        int[] after = new int[position.phase().isOver() ? 0 : ROLLS];
        for (int roll = 0; roll < after.length; roll++) {
            State<Move> next = position.copy();
            Seat mover = next.phase().acting().first();
            next.play(mover, next.moves(mover).get(0), new Loaded(new ArrayDeque<>(List.of(roll / 6, roll % 6))));
            after[roll] = number(next);
        }
        return after;
    }

    private int number(State<Move> position) {
        GooseView view = (GooseView) position.view(Seats.NONE);
        List<Object> standing = new ArrayList<>(List.of(view.turn()));
        view.pawns().forEach(pawn -> standing.addAll(List.of(pawn.square(), pawn.status())));
        return numbers.computeIfAbsent(standing, unseen -> {
            positions.add(position);
            return positions.size() - 1;
        });
    }

    /** Pours one game's worth of probability in at the start, and passes it on until next to none is still playing. */
    private double[] expectedVisits() {
        double[] visits = new double[positions.size()];
        double[] arriving = new double[positions.size()];
        arriving[0] = 1;
        while (Arrays.stream(arriving).sum() > 1e-10) {
            for (int position = 0; position < visits.length; position++) {
                double share = arriving[position];
                arriving[position] = 0;
                visits[position] += share;
                for (int next : successors.get(position)) {
                    arriving[next] += share / ROLLS;
                }
            }
        }
        return visits;
    }

    private record Loaded(Deque<Integer> picks) implements Context {
        @Override
        public int pick(int count, IntFunction<String> name) {
            return picks.remove();
        }

        @Override
        public void tell(Text line) {}

        @Override
        public void tell(Seats audience, Text secret, Text others) {}

        @Override
        public void tag(Seat seat, String name, String value) {}

        @Override
        public void count(Seat seat, String name, int amount) {}

        @Override
        public boolean heard() {
            return false;
        }
    }
}
