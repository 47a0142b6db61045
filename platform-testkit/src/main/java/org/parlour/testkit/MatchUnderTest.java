package org.parlour.testkit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.parlour.api.Dice;
import org.parlour.api.Game;
import org.parlour.api.Move;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.State;
import org.parlour.api.internal.script.Scripted;
import org.parlour.engine.Settings;
import org.parlour.engine.input.Compounds;
import org.parlour.engine.step.StepRecorder;
import org.parlour.engine.text.Words;

/** A match under test. Unlike the engine's, it lets the checks at its state, and goes on from copies and samples. */
final class MatchUnderTest {
    final Game game;
    final MatchConfig config;
    final Words words;
    final StepHistory history;
    private final Findings findings;
    private final State<Move> state;

    private MatchUnderTest(
            Game game, MatchConfig config, Words words, StepHistory history, Findings findings, State<Move> state) {
        this.game = game;
        this.config = config;
        this.words = words;
        this.history = history;
        this.findings = findings;
        this.state = state;
    }

    @SuppressWarnings("unchecked") // A state is only ever handed moves from its own list.
    static MatchUnderTest start(Game game, MatchConfig config, StepRecorder recorder, Findings findings) {
        StepHistory history = new StepHistory(game.info(), config, recorder);
        findings.enter(history);
        State<?> state = game.start(Settings.of(game, config.players(), config.options()), recorder);
        return new MatchUnderTest(
                game, config, Words.of(game).naming(config.names()), history, findings, (State<Move>) state);
    }

    /** The state, for one call. Asking for it tells the watchdog that the last call returned. */
    State<Move> state() {
        if (Thread.currentThread().isInterrupted()) {
            throw new Findings.Abandoned();
        }
        findings.enter(history);
        return state;
    }

    Phase phase() {
        return state().phase();
    }

    List<Move> moves(Seat seat) {
        List<Move> moves = List.copyOf(state().moves(seat));
        if (moves.isEmpty()) {
            throw findings.fatal("moves.none", MatchConfig.name(seat), phase().name());
        }
        return moves;
    }

    /** The listed moves, and one of each compound move. */
    List<Move> someMoves(Seat seat, Dice dice) {
        List<Move> moves = new ArrayList<>(moves(seat));
        moves.addAll(Compounds.sample(state().compounds(seat), 1, dice));
        return moves;
    }

    Optional<Move> find(Seat seat, String text) {
        return moves(seat).stream()
                .filter(move -> move.text().equals(text))
                .findFirst()
                .or(() -> Compounds.find(state().compounds(seat), text));
    }

    /** The seats that must decide in a match that is not over. */
    List<Seat> acting() {
        Phase phase = phase();
        List<Seat> acting = phase.acting().toList();
        if (acting.isEmpty() != phase.isOver() || !config.seats().toList().containsAll(acting)) {
            throw findings.fatal("phase.acting", phase.name(), acting.toString());
        }
        return acting;
    }

    void play(Seat seat, Move move, StepRecorder recorder) {
        history.add(seat, move.text(), recorder);
        state().play(seat, move, recorder);
    }

    /** Plays any legal move for any seat that must decide, or gives false at the end. */
    boolean playAtRandom(Dice dice, StepRecorder recorder) {
        List<Seat> acting = acting();
        if (!acting.isEmpty()) {
            Seat seat = dice.pick(acting, MatchConfig::name);
            play(seat, dice.pick(someMoves(seat, dice), Move::text), recorder);
        }
        return !acting.isEmpty();
    }

    void playAhead(int steps, Dice dice) {
        int played = 0;
        while (played < steps && playAtRandom(dice, new StepRecorder(dice, true))) {
            played++;
        }
    }

    MatchUnderTest copy() {
        return new MatchUnderTest(game, config, words, history.fork(), findings, state().copy());
    }

    MatchUnderTest sample(Seat seat, Dice dice) {
        // A script deals until a deal fits, and gives up by itself with a better reason than the recorder's limit.
        State<Move> sample = state().resample(seat, state instanceof Scripted ? dice : new StepRecorder(dice, false));
        return new MatchUnderTest(game, config, words, history.sampledFor(seat), findings, sample);
    }

    /** What the viewer was told in one step. */
    List<String> said(StepRecorder recorder, Seats viewer) {
        return recorder.lines().stream()
                .flatMap(line -> line.heardBy(viewer).stream())
                .map(words::say)
                .toList();
    }
}
