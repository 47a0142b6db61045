package org.parlour.examples.sealedbids;

import org.parlour.api.Context;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Option;
import org.parlour.api.Setup;
import org.parlour.api.State;

/** Everyone bids a card for each prize, at once and face down. Equal bids cancel each other. */
public final class SealedBids implements Game {
    private static final Option<Integer> CARDS = Option.range("cards", 3, 13, 7);

    /** The game. */
    public SealedBids() {}

    @Override
    public Info info() {
        return Info.of("sealed-bids", 2, 5).options(CARDS).withSecrets();
    }

    @Override
    public State<?> start(Setup setup, Context context) {
        return new Auction(setup.players(), setup.get(CARDS), context);
    }
}
