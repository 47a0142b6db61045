package org.parlour.examples.guilds;

import static org.parlour.examples.guilds.Card.*;
import static org.parlour.testkit.Scenario.scenario;

import java.util.Collections;
import java.util.List;
import org.parlour.api.Seat;
import org.parlour.api.Setup;
import org.parlour.api.script.ScriptedGame;
import org.parlour.testkit.Scenario;

/** A match of Ann and Bob that begins with chosen cards. Decks are listed from the top, and lie on ten Pennies. */
final class Position {
    private final List<Card> hand;
    private List<Card> deck = List.of();
    private List<Card> discards = List.of();
    private List<Card> bobsHand = List.of(PENNY, PENNY, GROAT, STALL, STALL);
    private List<Card> bobsDeck = List.of();
    private List<Card> sold = List.of();
    private List<Card> below = Collections.nCopies(10, PENNY);

    private Position(List<Card> hand) {
        this.hand = hand;
    }

    static Position annHolds(Card... cards) {
        return new Position(List.of(cards));
    }

    Position deck(Card... cards) {
        deck = List.of(cards);
        return this;
    }

    /** Shuffled cards in place of the Pennies. Unlike the others, nobody knows where they lie. */
    Position below(Card... cards) {
        below = List.of(cards);
        return this;
    }

    Position discards(Card... cards) {
        discards = List.of(cards);
        return this;
    }

    Position bobHolds(Card... cards) {
        bobsHand = List.of(cards);
        return this;
    }

    Position bobsDeck(Card... cards) {
        bobsDeck = List.of(cards);
        return this;
    }

    /** Takes so many of each kind out of the supply. */
    Position sold(int copies, Card... kinds) {
        sold = Collections.nCopies(copies, List.of(kinds)).stream()
                .flatMap(List::stream)
                .toList();
        return this;
    }

    Scenario start() {
        return scenario(new ScriptedGame(new Guilds().info(), Arranged::new) {}).players("Ann", "Bob");
    }

    Scenario play(String... moves) {
        return start().play(moves);
    }

    private final class Arranged extends Rules {
        Arranged(Setup setup) {
            super(setup);
        }

        @Override
        protected void setUp() {
            quietly(() -> {
                super.setUp();
                supply.move(sold, trash);
                guilds.of(Seat.FIRST).discards.add(discards);
            });
        }

        @Override
        void dealFirstCards(Guild guild) {
            boolean ann = guild.seat == Seat.FIRST;
            guild.hand.add(ann ? hand : bobsHand);
            guild.deck.add(below);
            guild.aside.add(ann ? deck : bobsDeck);
            while (!guild.aside.isEmpty()) {
                guild.aside.move(guild.aside.top(), guild.deck);
            }
        }
    }
}
