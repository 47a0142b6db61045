package org.parlour.engine.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Game;
import org.parlour.api.Move;
import org.parlour.api.State;
import org.parlour.engine.Settings;
import org.parlour.engine.model.Trained;
import org.parlour.engine.playout.Deadline;
import org.parlour.engine.playout.MatchKnowledge;
import org.parlour.engine.playout.SeededDice;
import org.parlour.engine.thinking.Odds;

/** Plays a game's moves again, to see each seat's chances along the way. */
final class ArcTracer {
    private final Settings settings;
    private final Optional<Trained> model;
    private final Game game;
    private Odds.@Nullable Traits traits;

    ArcTracer(Game game, Settings settings, Optional<Trained> model) {
        this.game = game;
        this.settings = settings;
        this.model = model;
    }

    /** At each of the {@link Arc}'s stages. */
    List<double[]> chances(GameSpec spec, List<RecordRebuilder.Turn> turns, MatchKnowledge knowledge) {
        if (traits == null) {
            // From one fixed deal, so that it does not matter which thread plays which game.
            traits = Odds.study(game.start(settings, new SeededDice(0)), knowledge, model, Deadline.none());
        }
        SeededDice dice = spec.gameDice();
        return trace(game.start(settings, dice), dice, turns, new Odds(knowledge, model, traits, spec.number()));
    }

    @SuppressWarnings("unchecked") // They are the moves of the same game, on the same dice.
    private static <M extends Move> List<double[]> trace(
            State<M> state, SeededDice dice, List<RecordRebuilder.Turn> turns, Odds odds) {
        List<double[]> chances = new ArrayList<>();
        for (int played = 0; chances.size() < Arc.STAGES; chances.add(odds.glance(state))) {
            for (; played < turns.size() * chances.size() / Arc.STAGES; played++) {
                state.play(turns.get(played).seat(), (M) turns.get(played).move(), dice);
            }
        }
        return chances;
    }
}
