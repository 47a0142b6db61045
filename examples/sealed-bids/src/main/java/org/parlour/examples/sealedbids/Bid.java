package org.parlour.examples.sealedbids;

import org.parlour.api.Move;
import org.parlour.api.Text;

/** A card laid face down. */
record Bid(int card) implements Move {
    @Override
    public String text() {
        return "bid " + card;
    }

    @Override
    public Text label() {
        return Text.of("move.bid", card);
    }
}
