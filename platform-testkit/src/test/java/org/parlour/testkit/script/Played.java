package org.parlour.testkit.script;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.parlour.api.Dice;
import org.parlour.api.Game;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.State;
import org.parlour.api.internal.script.Scripted;
import org.parlour.engine.Chance;
import org.parlour.engine.Settings;
import org.parlour.engine.step.LogLine;
import org.parlour.engine.step.StepRecorder;
import org.parlour.engine.text.Words;

/** A state that is being played, with all that it has told. */
final class Played {
    final State<Move> state;
    final Seats seats;
    final List<LogLine> lines = new ArrayList<>();
    final Map<Seat, List<String>> made = new HashMap<>();
    private final Words words;

    private Played(State<Move> state, Seats seats, Words words) {
        this.state = state;
        this.seats = seats;
        this.words = words;
    }

    @SuppressWarnings("unchecked")
    static Played start(Game game, int players, Dice dice) {
        StepRecorder recorder = new StepRecorder(dice, true);
        Played played = new Played(
                (State<Move>) game.start(Settings.of(game, players, Map.of()), recorder),
                Seats.all(players),
                Words.of(game));
        played.lines.addAll(recorder.lines());
        return played;
    }

    Played copy() {
        return new Played(state.copy(), seats, words);
    }

    Played sample(Seat seat, long seed) {
        return new Played(state.resample(seat, Chance.seeded(seed)), seats, words);
    }

    boolean isOver() {
        return state.phase().isOver();
    }

    void play(Seat seat, Move move, Dice dice) {
        StepRecorder recorder = new StepRecorder(dice, true);
        state.play(seat, move, recorder);
        lines.addAll(recorder.lines());
    }

    void playAtRandom(Dice dice) {
        List<Seat> movers = new ArrayList<>(state.phase().acting().toList());
        state.phase().optionalSeats().toList().stream()
                .filter(other -> !state.moves(other).isEmpty())
                .forEach(movers::add);
        Seat seat = dice.pick(movers, Seat::toString);
        List<Move> moves = new ArrayList<>(state.moves(seat));
        state.compounds(seat).forEach(compound -> compound.sample(dice).ifPresent(moves::add));
        Move move = dice.pick(moves, Move::text);
        made.computeIfAbsent(seat, any -> new ArrayList<>()).add(move.text());
        play(seat, move, dice);
    }

    /** The log that a match played on from here at random has, secrets and all. */
    List<String> ending(long seed) {
        Played copy = copy();
        Dice dice = Chance.seeded(seed);
        while (!copy.isOver()) {
            copy.playAtRandom(dice);
        }
        return copy.log(seats);
    }

    List<String> log(Seats viewer) {
        return lines.stream()
                .flatMap(line -> line.heardBy(viewer).stream())
                .map(words::say)
                .toList();
    }

    /** The viewer's scene, prompt and moves. */
    List<Object> shown(Seats viewer) {
        List<Object> shown = new ArrayList<>(List.of(
                state.view(viewer), state.phase().acting(), state.phase().prompt()));
        for (Seat seat : state.phase().acting()) {
            if (viewer.contains(seat)) {
                shown.add(List.copyOf(state.moves(seat)));
            }
        }
        return shown;
    }

    <T> T script(Class<T> type) {
        return type.cast(((Scripted) state).script());
    }
}
