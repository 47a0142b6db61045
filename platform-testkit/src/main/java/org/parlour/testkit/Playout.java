package org.parlour.testkit;

import java.util.List;
import org.parlour.api.Dice;
import org.parlour.api.Game;
import org.parlour.api.Move;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.State;
import org.parlour.engine.Settings;
import org.parlour.engine.step.Recorder;
import org.parlour.engine.text.Words;

/** A match under test. Unlike the engine's, it lets the checks at its state, and goes on from copies and samples. */
final class Playout {
    final Game game;
    final Lineup lineup;
    final Words words;
    final Trail trail;
    private final Findings findings;
    private final State<Move> state;

    private Playout(Game game, Lineup lineup, Words words, Trail trail, Findings findings, State<Move> state) {
        this.game = game;
        this.lineup = lineup;
        this.words = words;
        this.trail = trail;
        this.findings = findings;
        this.state = state;
    }

    @SuppressWarnings("unchecked") // A state is only ever handed moves from its own list.
    static Playout start(Game game, Lineup lineup, Recorder recorder, Findings findings) {
        Trail trail = new Trail(game.info(), lineup, recorder);
        findings.enter(trail);
        State<?> state = game.start(Settings.of(game, lineup.players(), lineup.options()), recorder);
        return new Playout(game, lineup, Words.of(game).naming(lineup.names()), trail, findings, (State<Move>) state);
    }

    /** The state, for one call. Asking for it tells the watchdog that the last call returned. */
    State<Move> state() {
        if (Thread.currentThread().isInterrupted()) {
            throw new Findings.Abandoned();
        }
        findings.enter(trail);
        return state;
    }

    Phase phase() {
        return state().phase();
    }

    List<Move> moves(Seat seat) {
        List<Move> moves = List.copyOf(state().moves(seat));
        if (moves.isEmpty()) {
            throw findings.fatal("moves.none", Lineup.name(seat), phase().name());
        }
        return moves;
    }

    /** The seats that must decide in a match that is not over. */
    List<Seat> acting() {
        Phase phase = phase();
        List<Seat> acting = phase.acting().toList();
        if (acting.isEmpty() != phase.isOver() || !lineup.seats().toList().containsAll(acting)) {
            throw findings.fatal("phase.acting", phase.name(), acting.toString());
        }
        return acting;
    }

    void play(Seat seat, Move move, Recorder recorder) {
        trail.add(seat, move.text(), recorder);
        state().play(seat, move, recorder);
    }

    /** Plays any legal move for any seat that must decide, or gives false at the end. */
    boolean playAtRandom(Dice dice) {
        List<Seat> acting = acting();
        if (!acting.isEmpty()) {
            Seat seat = dice.pick(acting, Lineup::name);
            play(seat, dice.pick(moves(seat), Move::text), new Recorder(dice, true));
        }
        return !acting.isEmpty();
    }

    void playAhead(int steps, Dice dice) {
        int played = 0;
        while (played < steps && playAtRandom(dice)) {
            played++;
        }
    }

    Playout copy() {
        return new Playout(game, lineup, words, trail.fork(), findings, state().copy());
    }

    Playout sample(Seat seat, Dice dice) {
        State<Move> sample = state().resample(seat, new Recorder(dice, false));
        return new Playout(game, lineup, words, trail.sampledFor(seat), findings, sample);
    }

    /** What the viewer was told in one step. */
    List<String> said(Recorder recorder, Seats viewer) {
        return recorder.lines().stream()
                .flatMap(line -> line.heardBy(viewer).stream())
                .map(words::say)
                .toList();
    }
}
