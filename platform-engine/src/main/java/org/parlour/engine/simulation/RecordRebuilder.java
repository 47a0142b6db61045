package org.parlour.engine.simulation;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.parlour.api.Dice;
import org.parlour.api.Game;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.State;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Placing;
import org.parlour.engine.Settings;
import org.parlour.engine.Step;
import org.parlour.engine.step.Digest;
import org.parlour.engine.step.MoveParts;
import org.parlour.engine.step.StepRecorder;

/** Makes the record of a simulated game by playing its moves again with the same dice. For one use. */
final class RecordRebuilder {
    /** A move, or a part of a draft. */
    record Turn(Seat seat, Move move) {}

    private final Game game;
    private final Settings settings;
    private final List<Turn> turns;
    private final Dice dice;
    private final List<String> players = new ArrayList<>();
    private final Map<String, String> bots = new LinkedHashMap<>();
    private final List<Step> steps = new ArrayList<>();
    private List<String> setupChance = List.of();
    private final List<String> checks = new ArrayList<>();
    private List<Placing> outcome = List.of();
    private long digest;

    RecordRebuilder(Game game, Settings settings, List<BotSpec> botSpecs, GameSpec spec, List<Turn> turns) {
        this.game = game;
        this.settings = settings;
        this.turns = turns;
        this.dice = spec.gameDice();
        for (int seat = 0; seat < botSpecs.size(); seat++) {
            BotSpec botSpec = botSpecs.get(spec.botIn(seat));
            players.add(botSpec.name());
            bots.put(botSpec.name(), botSpec.kind());
        }
    }

    MatchRecord whole(boolean checked) {
        State<?> state = start(checked);
        replay(state, checked);
        outcome = state.phase()
                .outcome()
                .map(ending -> Placing.of(players, ending))
                .orElse(List.of());
        return record();
    }

    /** The record of a game that is known to throw, with the step that does. It has no checks, so that mended rules open it. */
    MatchRecord upToFault() {
        try {
            return whole(false);
        } catch (Throwable expected) {
            return record();
        }
    }

    private State<?> start(boolean checked) {
        StepRecorder recorder = new StepRecorder(dice, checked);
        try {
            State<?> state = game.start(settings, recorder);
            addCheck(state, recorder);
            return state;
        } finally {
            setupChance = recorder.chance();
        }
    }

    @SuppressWarnings("unchecked") // The moves are those of another state of the game.
    private <M extends Move> void replay(State<M> state, boolean checked) {
        for (Iterator<Turn> left = turns.iterator(); left.hasNext(); ) {
            StepRecorder recorder = new StepRecorder(dice, checked);
            List<Move> parts = new ArrayList<>();
            Turn turn = left.next();
            try {
                while (true) {
                    parts.add(turn.move());
                    state.play(turn.seat(), (M) turn.move(), recorder);
                    if (!MoveParts.goesOn(state, turn.seat(), turn.move(), recorder) || !left.hasNext()) {
                        break;
                    }
                    turn = left.next();
                }
                addCheck(state, recorder);
            } finally {
                steps.add(new Step(
                        players.get(turn.seat().index()), MoveParts.text(parts), recorder.chance(), Step.By.PLAYER));
            }
        }
    }

    private void addCheck(State<?> state, StepRecorder recorder) {
        if (recorder.heard()) {
            digest = Digest.after(digest, recorder.lines(), state.phase(), Seats.all(players.size()));
            checks.add(Digest.check(digest));
        }
    }

    private MatchRecord record() {
        return new MatchRecord(
                game.info().id(),
                settings.rules(),
                players,
                bots,
                settings.options(),
                setupChance,
                steps,
                outcome,
                checks);
    }
}
