package org.parlour.games.cards;

import org.parlour.api.Seat;
import org.parlour.api.Text;

/** A seat and its character: the part of a player that is public and never changes. */
record Actor(Seat seat, Hero hero) implements Named {
    @Override
    public Text label() {
        return Text.of("actor", hero.label(), seat);
    }
}
