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
        if (question instanceof HelpQuestion help) {
            Player dying = table.at(help.attack().target());
            boolean willing = dying == player || Regard.of(table, player, dying).isFriendly();
            return List.of(willing ? legal.get(0) : CardsMove.PASS);
        }
        if (question instanceof EscapeQuestion || question instanceof TakeQuestion) {
            return List.of(legal.get(0));
        }
        Sense sense = new Sense(table, player, legal);
        if (question instanceof DiscardQuestion) {
            sense.discard();
        } else {
            sense.act();
        }
        return sense.chosen;
    }

    private void discard() {
        if (legal.contains(CardsMove.SKIP)) {
            chosen.add(CardsMove.SKIP);
        } else {
            int least = leastWorth();
            choose(Verb.DISCARD, move -> worth(move.requireCard()) == least);
        }
    }

    /** Draws, heals and drinks first, then strikes at the weakest of the worst, and then parts with what is left over. */
    private void act() {
        if (choose(Verb.PLAY, move -> move.target().isEmpty() && kind(move).isWorthPlaying(table.turn, player))) {
            return;
        }
        Regard worst = Regard.FRIEND;
        for (Player other : table.players) {
            if (other.alive && other != player) {
                Regard regard = Regard.of(table, player, other);
                worst = regard.compareTo(worst) > 0 ? regard : worst;
            }
        }
        Regard aim = worst;
        int weakest = leastHealth(aim);
        if (choose(
                Verb.PLAY,
                move -> move.target().isPresent()
                        && regard(move) == aim
                        && (kind(move) != Kind.ATTACK || target(move).health == weakest))) {
            // Holding back is an option when the target may be a friend, or when it lets Lu Meng keep his hand.
            if (!aim.isHostile() || player.hero.knows(Verb.SKIP)) {
                chosen.add(CardsMove.DONE);
            }
        } else if (!choose(Verb.EXCHANGE, move -> worth(move.requireCard()) == 0)) {
            give();
            chosen.add(CardsMove.DONE);
        }
    }

    private void give() {
        int given = table.turn.given;
        boolean heals = player.isHurt() && given < 2 && given + player.hand.size() >= 2;
        if (heals || player.hand.size() > player.health) {
            int least = leastWorth();
            Predicate<CardsMove> spare = move -> worth(move.requireCard()) == least;
            if (!choose(Verb.GIVE, spare.and(move -> regard(move).isFriendly())) && heals) {
                choose(Verb.GIVE, spare.and(move -> regard(move) != Regard.QUARRY));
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

    private Regard regard(CardsMove move) {
        return Regard.of(table, player, target(move));
    }

    private Player target(CardsMove move) {
        return table.playing(move.requireTarget());
    }

    private int leastHealth(Regard regarded) {
        int least = Integer.MAX_VALUE;
        for (Player other : table.players) {
            if (other.alive && other != player && Regard.of(table, player, other) == regarded) {
                least = Math.min(least, other.health);
            }
        }
        return least;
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

    private static Kind kind(CardsMove move) {
        return move.requireCard().kind();
    }
}
