package org.parlour.games.cards;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Narrows a player's legal moves to those that a person would think about, for bots. It uses only what they know. */
final class Sense {
    private final Table table;
    private final Player player;
    private final List<CardsMove> legal;
    private final List<CardsMove> chosen = new ArrayList<>();

    private Sense(Table table, Player player, List<CardsMove> legal) {
        this.table = table;
        this.player = player;
        this.legal = legal;
    }

    static List<CardsMove> of(Table table, Player player, List<CardsMove> legal) {
        if (legal.size() == 1) {
            return legal;
        }
        Question question = table.question();
        Sense sense = new Sense(table, player, legal);
        if (question instanceof HelpQuestion help) {
            sense.help(table.at(help.attack().target()));
        } else if (question instanceof EscapeQuestion escape) {
            sense.escape(escape.attack());
        } else if (question instanceof TakeQuestion) {
            sense.chosen.add(legal.get(0));
        } else if (question instanceof DiscardQuestion) {
            sense.discard();
        } else {
            sense.act();
        }
        return sense.chosen;
    }

    /** Wine goes before a Peach, which can do more. */
    private void help(Player dying) {
        if (dying != player && !regard(dying).isFriendly()) {
            chosen.add(CardsMove.PASS);
        } else if (!choose(Verb.PLAY, move -> move.plays(Kind.WINE))) {
            chosen.add(legal.get(0));
        }
    }

    /** Taking a wound is an option if it leaves some health to spare. */
    private void escape(Attack attack) {
        chosen.add(legal.get(0));
        if (attack.damage() == 1 && player.health > 2) {
            chosen.add(CardsMove.PASS);
        }
    }

    private void discard() {
        if (legal.contains(CardsMove.SKIP)) {
            chosen.add(CardsMove.SKIP);
        } else {
            int least = leastWorth();
            choose(Verb.DISCARD, move -> worth(move.requireCard()) == least);
        }
    }

    /** Draws and heals first, then strikes at the worst, and then parts with what is left over. */
    private void act() {
        if (choose(
                Verb.PLAY,
                move -> move.target().isEmpty() && doesGood(move.requireCard().kind()))) {
            return;
        }
        Regard aim = worstRegard();
        if (choose(Verb.PLAY, move -> move.target().isPresent() && regard(table.target(move)) == aim)) {
            if (player.count(Kind.ATTACK) > 0 && Kind.ATTACK.objection(table.turn, player) == null) {
                choose(Verb.PLAY, move -> move.plays(Kind.WINE));
            }
            // Holding back is an option when the target may be a friend, or when it lets Lu Meng keep his hand.
            if (table.turn.damage == 1 && (!aim.isHostile() || player.hero.knows(Verb.SKIP))) {
                chosen.add(CardsMove.DONE);
            }
        } else if (!choose(Verb.EXCHANGE, move -> isSpare(move.requireCard()))) {
            give();
            chosen.add(CardsMove.DONE);
        }
    }

    /** Whether a card with no target is worth playing for its own sake. */
    private boolean doesGood(Kind kind) {
        return kind == Kind.PEACHGARDEN ? hurtFriendsLessFoes() > 0 : kind != Kind.WINE;
    }

    private int hurtFriendsLessFoes() {
        int balance = 0;
        for (Player other : table.players) {
            if (other.alive && other.isHurt()) {
                Regard regard = other == player ? Regard.FRIEND : regard(other);
                balance += regard.isFriendly() ? 1 : regard.isHostile() ? -1 : 0;
            }
        }
        return balance;
    }

    /** Never that of a friend. */
    private Regard worstRegard() {
        Regard worst = Regard.UNSURE;
        for (Player other : table.players) {
            if (other.alive && other != player && regard(other).compareTo(worst) > 0) {
                worst = regard(other);
            }
        }
        return worst;
    }

    private boolean isSpare(Card card) {
        return worth(card) == 0 || (card.kind().escapes() && player.count(card.kind()) > 1);
    }

    private void give() {
        int given = table.turn.given;
        boolean heals = player.isHurt() && given < 2 && given + player.hand.size() >= 2;
        if (heals || player.hand.size() > player.health) {
            int least = leastWorth();
            Predicate<CardsMove> spare = move -> worth(move.requireCard()) == least;
            if (!choose(Verb.GIVE, spare.and(move -> regard(table.target(move)).isFriendly())) && heals) {
                choose(Verb.GIVE, spare.and(move -> regard(table.target(move)) != Regard.QUARRY));
            }
        }
    }

    /** Adds the verb's moves that pass the test, with only one card of each kind, and says whether there are any. */
    private boolean choose(Verb verb, Predicate<CardsMove> test) {
        Card last = null;
        for (CardsMove move : legal) {
            if (move.verb() == verb) {
                Card card = move.requireCard();
                boolean twin = last != null && last.kind() == card.kind() && last.index() != card.index();
                if (!twin && test.test(move)) {
                    chosen.add(move);
                    last = card;
                }
            }
        }
        return !chosen.isEmpty();
    }

    private Regard regard(Player other) {
        return Regard.of(table, player, other);
    }

    private int leastWorth() {
        int least = Integer.MAX_VALUE;
        for (Card card : player.hand.faces()) {
            least = Math.min(least, worth(card));
        }
        return least;
    }

    /** How much a card is worth keeping through the other players' turns. */
    private static int worth(Card card) {
        Kind kind = card.kind();
        if (kind.rescues(false)) {
            return 2;
        }
        return kind.escapes() || kind.rescues(true) ? 1 : 0;
    }
}
