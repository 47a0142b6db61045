package org.parlour.games.cards;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;

/** The 68 cards, as each {@link Kind} lists them. */
final class Deck {
    static final List<Card> CARDS = print();

    private Deck() {}

    private static List<Card> print() {
        List<Card> cards = new ArrayList<>();
        int index = 0;
        for (Kind kind : Kind.values()) {
            List<String> corners = List.of(kind.corners.split(" ", -1));
            for (String corner : new LinkedHashSet<>(corners)) {
                String rank = corner.substring(0, corner.length() - 1);
                Suit suit = Suit.of(corner.charAt(rank.length()));
                Card card = new Card(index++, kind.word() + "-" + corner, kind, rank, suit);
                cards.addAll(Collections.nCopies(Collections.frequency(corners, corner), card));
            }
        }
        return List.copyOf(cards);
    }
}
