package org.parlour.examples.skerries;

import java.util.List;
import org.parlour.api.Context;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Option;
import org.parlour.api.Setup;
import org.parlour.api.State;

/** Skerries, for two to four. */
public final class Skerries implements Game {
    private static final Option<Integer> ROUNDS = Option.range("rounds", 2, 20, 10);
    private static final Option<Integer> HEAD_START = Option.range("head-start", 0, 4, 1);

    private final List<Deed> cards = CardFile.load();

    @Override
    public Info info() {
        return Info.of("skerries", 2, 4).options(ROUNDS, HEAD_START).withSecrets();
    }

    @Override
    public State<?> start(Setup setup, Context context) {
        return new Voyage(
                new Table(setup.players(), setup.get(ROUNDS), setup.get(HEAD_START), cards, context), context);
    }
}
