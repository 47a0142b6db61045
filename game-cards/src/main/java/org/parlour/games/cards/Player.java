package org.parlour.games.cards;

import org.parlour.api.Seat;
import org.parlour.api.Text;
import org.parlour.api.script.Counter;
import org.parlour.api.script.Script;
import org.parlour.api.script.Value;
import org.parlour.api.script.Zone;

/** What one seat has. */
final class Player {
    private static final int HEALTH = 4;

    final Seat seat;
    final Value<Hero> hero;

    /** A hand of one card, so that only its holder sees it until it is revealed. */
    final Zone<Role> role;

    final Zone<Card> hand;

    /** Delayed tools, in the order in which they will be judged. */
    final Zone<Card> tools;

    final Counter health;
    final Value<Boolean> alive;

    /** How far their open deeds have been against the king, or for him if negative. Only bots read it. */
    final Value<Integer> treason;

    private final Value<Boolean> king;

    Player(Script script, Seat seat) {
        this.seat = seat;
        hero = script.value(Hero.ALL.get(seat.index()));
        role = script.hand("role");
        hand = script.hand("hand");
        tools = script.row("tools");
        health = script.counter("health", HEALTH);
        alive = script.value(true);
        treason = script.value(0);
        king = script.value(false);
    }

    /** Shows everyone that this is the king, who has 1 more health. */
    void crown() {
        role.reveal();
        king.set(true);
        health.add(1);
    }

    Hero hero() {
        return hero.get();
    }

    Role role() {
        return role.top();
    }

    Text label() {
        return hero().label();
    }

    int maxHealth() {
        return isKing() ? HEALTH + 1 : HEALTH;
    }

    int count(Kind kind) {
        return hand.count(card -> card.is(kind));
    }

    boolean is(Hero character) {
        return hero() == character;
    }

    boolean isKing() {
        return king.get();
    }

    boolean isAlive() {
        return alive.get();
    }

    boolean isHurt() {
        return health.get() < maxHealth();
    }

    boolean isDying() {
        return health.get() <= 0;
    }

    /** Notes that everyone saw this player harm another. A rebel would rather have harmed the king. */
    void seenHarming(Player other) {
        if (other.isKing()) {
            treason.set(Math.max(0, treason.get()) + other.loyalty());
        } else if (treason.get() <= 0 || other.treason.get() > 0) {
            treason.set(treason.get() - 1);
        }
    }

    /** Notes that everyone saw this player help another. */
    void seenHelping(Player other) {
        if (other != this) {
            treason.set(treason.get() - other.loyalty());
        }
    }

    /** How much helping this player speaks for the helper's loyalty. */
    private int loyalty() {
        return isKing() ? 2 : -Integer.signum(treason.get());
    }
}
