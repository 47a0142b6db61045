package org.parlour.games.cards;

import java.util.ArrayList;
import java.util.List;
import org.parlour.api.Context;
import org.parlour.api.Seat;
import org.parlour.api.Text;

/** How one seat stands. */
final class Player implements Named {
    private static final int HEALTH = 4;

    final Actor actor;
    final Hero hero;
    final int maxHealth;
    final Bag hand;
    /** The part of the hand that everyone saw arrive and has not seen leave. */
    final Bag shown;
    /** The same for the character who gives cards, who also knows his gifts. */
    final Bag knownToGiver;

    Role role;
    int health;
    boolean alive = true;
    /** How far their open deeds have been against the king, or for him if negative. Only bots read it. */
    int treason;
    /** Delayed tools, the latest first. The list is immutable, so copies share it. */
    List<Card> tools = List.of();

    Player(Actor actor, Role role) {
        this.actor = actor;
        this.role = role;
        hero = actor.hero();
        maxHealth = role == Role.KING ? HEALTH + 1 : HEALTH;
        health = maxHealth;
        hand = new Bag();
        shown = new Bag();
        knownToGiver = new Bag();
    }

    Player(Player other) {
        actor = other.actor;
        role = other.role;
        hero = other.hero;
        maxHealth = other.maxHealth;
        health = other.health;
        hand = other.hand.copy();
        shown = other.shown.copy();
        knownToGiver = other.knownToGiver.copy();
        alive = other.alive;
        treason = other.treason;
        tools = other.tools;
    }

    Seat seat() {
        return actor.seat();
    }

    @Override
    public Text label() {
        return hero.label();
    }

    boolean isRoleShown() {
        return role == Role.KING || !alive;
    }

    boolean isHurt() {
        return health < maxHealth;
    }

    /** Heals 1, up to the maximum. */
    void heal(Context context) {
        if (isHurt()) {
            health++;
            Narrator.tell(context, "heals", this, health);
        }
    }

    /** Notes that everyone saw this player harm another. A rebel would rather have harmed the king. */
    void seenHarming(Player other) {
        if (other.role == Role.KING) {
            treason = Math.max(0, treason) + other.standing();
        } else if (treason <= 0 || other.treason > 0) {
            treason--;
        }
    }

    /** Notes that everyone saw this player help another. */
    void seenHelping(Player other) {
        treason -= other == this ? 0 : other.standing();
    }

    private int standing() {
        return role == Role.KING ? 2 : -Integer.signum(treason);
    }

    void give(Card card, Player receiver) {
        seenHelping(receiver);
        hand.remove(card);
        receiver.hand.add(card);
        receiver.knownToGiver.add(card);
    }

    /** Adds a card to the hand while everyone watches. */
    void takeOpenly(Card card) {
        hand.add(card);
        shown.add(card);
        knownToGiver.add(card);
    }

    int count(Kind kind) {
        return hand.sizeAmong(Deck.all(kind));
    }

    boolean hasTool(Kind kind) {
        for (int index = 0; index < tools.size(); index++) {
            if (tools.get(index).kind() == kind) {
                return true;
            }
        }
        return false;
    }

    void addTool(Card tool) {
        List<Card> all = new ArrayList<>(tools);
        all.add(0, tool);
        tools = List.copyOf(all);
    }
}
