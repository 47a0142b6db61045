package org.parlour.engine.model;

import java.util.Map;
import org.parlour.api.Decision;
import org.parlour.api.Info;
import org.parlour.engine.features.Encoder;
import org.parlour.engine.features.Vocabulary;
import org.parlour.engine.playout.MatchKnowledge;
import org.parlour.engine.playout.StateDecision;

/** A model with its game, ready for any thread to use. */
public record Trained(Model model, Info game, Vocabulary vocabulary) {
    /** Any options that are secret are left out. */
    public Predictor predictor(int players, Map<String, String> options) {
        Map<String, String> open = MatchKnowledge.openOptions(game, options);
        return new Predictor(
                model,
                new Encoder(vocabulary, game.hasSecrets(), players, open),
                new Utility(game, players, model.scale()));
    }

    public Predictor predictor(Decision<?> decision) {
        return predictor(
                decision.players(),
                decision instanceof StateDecision<?> asked ? asked.knowledge().options() : Map.of());
    }

    /** Whether the model does more in a search than say where to look first. */
    public boolean leadsSearch() {
        return model.guidance() != Guidance.PRIORS;
    }

    public Trained with(Model other) {
        return new Trained(other, game, vocabulary);
    }
}
