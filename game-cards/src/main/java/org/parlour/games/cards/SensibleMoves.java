package org.parlour.games.cards;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.parlour.api.Seats;
import org.parlour.api.script.Choice;

/** Narrows a player's legal moves to those that a person would think about, for bots. It uses only what they know. */
final class SensibleMoves {
    private final Rules rules;
    private final Player player;

    /** The word that declines, if there is one, is the last. */
    private final List<Choice> legal;

    private final List<Choice> chosen = new ArrayList<>();
    private final Map<Hero, Attitude> attitudes = new EnumMap<>(Hero.class);

    SensibleMoves(Rules rules, Player player) {
        this.rules = rules;
        this.player = player;
        this.legal = rules.choices(Seats.of(player.seat));
    }

    List<Choice> find() {
        if (legal.size() == 1) {
            return legal;
        }
        switch (rules.phase().name()) {
            case "help" ->
                help(rules.players.of(rules.attack.get().orElseThrow().target()));
            case "escape" -> escape(rules.attack.get().orElseThrow().damage());
            case "take" -> chosen.add(legal.get(0));
            case "discard" -> discard();
            default -> act();
        }
        return chosen;
    }

    /** Wine goes before a Peach, which can do more. */
    private void help(Player dying) {
        if (!attitude(dying.hero()).isFriendly()) {
            decline();
        } else if (!choose("play", card -> card.is(Kind.WINE))) {
            chosen.add(legal.get(0));
        }
    }

    /** Taking a wound is an option if it leaves some health to spare. */
    private void escape(int damage) {
        chosen.add(legal.get(0));
        if (damage == 1 && player.health.get() > 2) {
            decline();
        }
    }

    private void discard() {
        if (legal.get(legal.size() - 1).verb().equals("skip")) {
            decline();
        } else {
            choose("discard", leastWorth());
        }
    }

    /** Draws and heals first, then strikes at the worst, and then parts with what is left over. */
    private void act() {
        if (choose("play", this::doesGood)) {
            return;
        }
        Attitude aim = worstAttitude();
        if (choose("play", card -> card.kind().needsTarget(), target -> target == aim)) {
            if (player.count(Kind.ATTACK) > 0 && rules.mayAttack(player)) {
                choose("play", card -> card.is(Kind.WINE));
            }
            // Holding back is an option when the target may be a friend, or when it lets Lu Meng keep his hand.
            if (rules.turn.damage.get() == 1 && (!aim.isHostile() || player.is(Hero.LU_MENG))) {
                decline();
            }
        } else if (!choose("exchange", this::isSpare)) {
            give();
            decline();
        }
    }

    /** Whether a card is worth playing for its own sake. */
    private boolean doesGood(Card card) {
        return card.is(Kind.PEACH) || card.is(Kind.WEALTH) || (card.is(Kind.PEACHGARDEN) && hurtFriendsLessFoes() > 0);
    }

    private int hurtFriendsLessFoes() {
        int balance = 0;
        for (Player other : rules.players.living()) {
            if (other.isHurt()) {
                Attitude attitude = attitude(other.hero());
                balance += attitude.isFriendly() ? 1 : attitude.isHostile() ? -1 : 0;
            }
        }
        return balance;
    }

    /** The most hostile attitude to any living player, or {@code UNSURE} if all are friends. */
    private Attitude worstAttitude() {
        Attitude worst = Attitude.UNSURE;
        for (Player other : rules.players.living()) {
            if (attitude(other.hero()).compareTo(worst) > 0) {
                worst = attitude(other.hero());
            }
        }
        return worst;
    }

    private boolean isSpare(Card card) {
        return worth(card) == 0 || (card.is(Kind.ESCAPE) && player.count(Kind.ESCAPE) > 1);
    }

    /** Liu Bei gives a friend what he cannot keep, and almost anyone the two cards that heal him. */
    private void give() {
        int given = rules.turn.given.get();
        boolean heals = player.isHurt() && given < 2 && given + player.hand.size() >= 2;
        if (!player.is(Hero.LIU_BEI) || (!heals && player.hand.size() <= player.health.get())) {
            return;
        }
        if (!choose("give", leastWorth(), Attitude::isFriendly) && heals) {
            choose("give", leastWorth(), target -> target != Attitude.MAIN_FOE);
        }
    }

    private void decline() {
        chosen.add(legal.get(legal.size() - 1));
    }

    private boolean choose(String verb, Predicate<Card> cards) {
        return choose(verb, cards, target -> true);
    }

    /** Adds the verb's moves with such cards and targets, for one card of each kind. Says whether any move is chosen. */
    private boolean choose(String verb, Predicate<Card> cards, Predicate<Attitude> targets) {
        Card last = null;
        for (Choice move : legal) {
            if (move.verb().equals(verb)) {
                Card card = (Card) move.items().get(0);
                boolean sameKind = last != null && card.is(last.kind()) && !card.equals(last);
                Hero target = (Hero) move.target().orElse(player.hero());
                if (!sameKind && cards.test(card) && targets.test(attitude(target))) {
                    chosen.add(move);
                    last = card;
                }
            }
        }
        return !chosen.isEmpty();
    }

    private Attitude attitude(Hero hero) {
        return player.is(hero)
                ? Attitude.FRIEND
                : attitudes.computeIfAbsent(
                        hero, other -> Attitude.of(rules.players, player, rules.players.playing(other)));
    }

    /** A test for the cards of the hand that are least worth keeping. */
    private Predicate<Card> leastWorth() {
        int least = worth(Collections.min(player.hand.cards(), Comparator.comparingInt(SensibleMoves::worth)));
        return card -> worth(card) == least;
    }

    /** How much a card is worth keeping through the other players' turns. */
    private static int worth(Card card) {
        return switch (card.kind()) {
            case PEACH -> 2;
            case ESCAPE, WINE -> 1;
            default -> 0;
        };
    }
}
