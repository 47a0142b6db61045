package org.parlour.engine.simulation;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.parlour.api.Game;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.State;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Settings;
import org.parlour.engine.Step;
import org.parlour.engine.playout.Witness;

/** Makes the record of a simulated game by playing its choices again with the same dice. For one use. */
final class Transcript {
    private final Game game;
    private final Settings settings;
    private final int[] choices;
    private final Witness dice;
    private final List<String> players = new ArrayList<>();
    private final Map<String, String> bots = new LinkedHashMap<>();
    private final List<Step> steps = new ArrayList<>();
    private List<String> setupChance = List.of();

    Transcript(Game game, Settings settings, List<Entrant> entrants, Lineup lineup, int[] choices) {
        this.game = game;
        this.settings = settings;
        this.choices = choices;
        this.dice = new Witness(lineup.gameDice());
        for (int seat = 0; seat < entrants.size(); seat++) {
            Entrant entrant = entrants.get(lineup.botIn(seat));
            players.add(entrant.name());
            bots.put(entrant.name(), entrant.kind());
        }
    }

    MatchRecord whole() {
        replay(start());
        return record();
    }

    /** The record of a game that is known to throw, with the step that does and the outcomes that it had drawn. */
    MatchRecord upToFault() {
        try {
            return whole();
        } catch (RuntimeException | StackOverflowError | LinkageError | AssertionError expected) {
            return record();
        }
    }

    private State<?> start() {
        try {
            return game.start(settings, dice);
        } finally {
            setupChance = dice.take();
        }
    }

    private <M extends Move> void replay(State<M> state) {
        for (int choice : choices) {
            Seat seat = state.phase().acting().first();
            M move = state.moves(seat).get(choice);
            try {
                state.play(seat, move, dice);
            } finally {
                steps.add(new Step(players.get(seat.index()), move.text(), dice.take(), Step.By.PLAYER));
            }
        }
    }

    private MatchRecord record() {
        return new MatchRecord(
                game.info().id(), settings.rules(), players, bots, settings.options(), setupChance, steps);
    }
}
