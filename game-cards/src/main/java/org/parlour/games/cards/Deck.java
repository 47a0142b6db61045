package org.parlour.games.cards;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The 68 cards, as each {@link Kind} lists them. Every face is made once. */
final class Deck {
    private static final Bag ALL = new Bag();
    private static final Map<Kind, Bag> BY_KIND = new EnumMap<>(Kind.class);
    private static final Card[] FACES = print();

    private Deck() {}

    /** A new bag of all the cards. */
    static Bag full() {
        return ALL.copy();
    }

    /** The faces of that kind, lent for reading. */
    static Bag all(Kind kind) {
        return Objects.requireNonNull(BY_KIND.get(kind));
    }

    static List<Card> faces() {
        return List.of(FACES);
    }

    static Card face(int index) {
        return FACES[index];
    }

    /** The card with that text, in any case. */
    static Optional<Card> find(String text) {
        return Arrays.stream(FACES)
                .filter(card -> card.text().equalsIgnoreCase(text))
                .findFirst();
    }

    private static Card[] print() {
        List<Card> faces = new ArrayList<>();
        for (Kind kind : Kind.values()) {
            List<String> corners = kind.corners();
            for (String corner : corners.stream().distinct().toArray(String[]::new)) {
                int copies = Collections.frequency(corners, corner);
                if (faces.size() == Bag.MOST_FACES || copies > Bag.MOST_COPIES) {
                    throw new IllegalStateException("A bag has no room for " + kind + " " + corner);
                }
                int suit = corner.length() - 1;
                String text = kind.word() + "-" + corner;
                Card card = new Card(faces.size(), text, kind, corner.substring(0, suit), Suit.of(corner.charAt(suit)));
                faces.add(card);
                BY_KIND.computeIfAbsent(kind, unused -> new Bag()).add(card);
                Collections.nCopies(copies, card).forEach(ALL::add);
            }
        }
        return faces.toArray(new Card[0]);
    }
}
