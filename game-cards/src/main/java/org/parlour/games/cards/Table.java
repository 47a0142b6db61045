package org.parlour.games.cards;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Context;
import org.parlour.api.Outcome;
import org.parlour.api.Phase;
import org.parlour.api.Seat;

/** The players, where every card lies, and the question that is waiting for an answer. */
final class Table {
    final Player[] players = new Player[Cards.PLAYERS];
    final int maxTurns;
    final Bag pile;
    final Bag discards;
    /** An unsettled Attack, and this turn's Wealth. A reshuffle leaves them out. */
    final Bag inPlay;
    /** Cards that were in some hand at the last reshuffle and have not been seen since, so are not in the pile. */
    final Bag heldBack;

    Turn turn;
    private final Seat king;
    private Question question;
    private @Nullable Phase ending;

    /** A table before the deal. */
    Table(List<Role> roles, List<Hero> heroes, int maxTurns) {
        Arrays.setAll(players, index -> new Player(new Actor(Seat.of(index), heroes.get(index)), roles.get(index)));
        this.maxTurns = maxTurns;
        pile = Deck.full();
        discards = new Bag();
        inPlay = new Bag();
        heldBack = new Bag();
        king = Seat.of(roles.indexOf(Role.KING));
        turn = new Turn(1, king);
        question = new ActionQuestion(players[king.index()].actor);
    }

    Table(Table other) {
        for (int index = 0; index < players.length; index++) {
            players[index] = new Player(other.players[index]);
        }
        maxTurns = other.maxTurns;
        pile = other.pile.copy();
        discards = other.discards.copy();
        inPlay = other.inPlay.copy();
        heldBack = other.heldBack.copy();
        king = other.king;
        turn = new Turn(other.turn);
        question = other.question;
        ending = other.ending;
    }

    Player at(Seat seat) {
        return players[seat.index()];
    }

    Player at(Actor actor) {
        return at(actor.seat());
    }

    Player playing(Hero hero) {
        for (Player player : players) {
            if (player.hero == hero) {
                return player;
            }
        }
        throw new IllegalArgumentException("Nobody plays " + hero);
    }

    /** Whom a move with a target is aimed at. */
    Player target(CardsMove move) {
        return playing(move.requireTarget());
    }

    Player king() {
        return at(king);
    }

    /** Whose turn it is. */
    Player current() {
        return at(turn.seat);
    }

    /** The next living player round the table. */
    Player after(Player player) {
        Player next = player;
        do {
            next = at(next.seat().next(players.length));
        } while (!next.alive);
        return next;
    }

    /** How many living players have the role. That is public, though who they are is not. */
    int living(Role role) {
        int living = 0;
        for (Player player : players) {
            living += player.alive && player.role == role ? 1 : 0;
        }
        return living;
    }

    Phase phase() {
        return ending != null ? ending : question;
    }

    boolean isOver() {
        return ending != null;
    }

    /** The latest question, which nobody answers once the game is over. */
    Question question() {
        return question;
    }

    void ask(Question next) {
        question = next;
    }

    void end(Outcome outcome) {
        ending = Phase.over(outcome);
    }

    /** Takes a card from the pile, into which the discards go first if it is empty. Null if both are. */
    @Nullable
    Card pick(Context context) {
        if (pile.isEmpty()) {
            if (discards.isEmpty()) {
                return null;
            }
            reshuffle(context);
        }
        return pile.draw(context);
    }

    /** Draws so many cards, or as many as there are. */
    void draw(Player player, int count, Context context) {
        Bag drawn = new Bag();
        for (int left = count; left > 0; left--) {
            Card card = pick(context);
            if (card != null) {
                player.hand.add(card);
                drawn.add(card);
            }
        }
        Narrator.draw(context, player, drawn);
    }

    /** Takes a card out of a hand while everyone watches. */
    void reveal(Player player, Card card) {
        player.hand.remove(card);
        player.shown.remove(card);
        player.knownToGiver.remove(card);
        heldBack.remove(card);
    }

    void discard(Player player, Card card) {
        reveal(player, card);
        discards.add(card);
    }

    void discardHand(Player player, Context context) {
        List<Card> cards = player.hand.toList();
        cards.forEach(card -> discard(player, card));
        if (!cards.isEmpty()) {
            Narrator.tell(context, "discards", player, cards);
        }
    }

    private void reshuffle(Context context) {
        pile.addAll(discards);
        discards.clear();
        heldBack.clear();
        for (Player player : players) {
            heldBack.addAll(player.hand);
        }
        Narrator.tell(context, "reshuffle", pile.size());
    }
}
