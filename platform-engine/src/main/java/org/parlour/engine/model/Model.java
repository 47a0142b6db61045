package org.parlour.engine.model;

import java.util.List;
import java.util.stream.Stream;

/**
 * What has been learnt of one game.
 *
 * @param fingerprint of the rules that it was learnt from: see {@link Fit#fingerprint}
 * @param scale for {@link Utility}
 * @param foresight the log-odds that a move gains for each unit of value that it leads to, or 0 if that does not help
 * @param networks one for each {@link Layer}
 */
public record Model(
        String game, long fingerprint, double scale, double foresight, Guidance guidance, List<Network> networks) {
    /** One that knows nothing, and so plays at random. */
    public static Model blank(String game) {
        return new Model(game, 0, 1, 0, Guidance.PRIORS, blankNetworks());
    }

    static List<Network> blankNetworks() {
        return List.of(Stream.of(Layer.values()).map(any -> new Network()).toArray(Network[]::new));
    }

    @SuppressWarnings("EnumOrdinal") // It is read at every move of a playout.
    public Network network(Layer layer) {
        return networks.get(layer.ordinal());
    }

    public Model withWeights(List<Network> weights, double margin) {
        return new Model(game, fingerprint, margin, foresight, guidance, weights);
    }

    public Model withUse(double logOdds, Guidance use) {
        return new Model(game, fingerprint, scale, logOdds, use, networks);
    }

    public Model forRules(long rules) {
        return new Model(game, rules, scale, foresight, guidance, networks);
    }
}
