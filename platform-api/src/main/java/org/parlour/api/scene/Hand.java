package org.parlour.api.scene;

import java.util.List;
import org.parlour.api.Text;

/** A row of cards or tiles under a title: a hand, a rack, or what lies on the table. */
public final class Hand extends Part {
    private final Text title;
    private final List<Card> cards;

    private Hand(String id, Text title, List<Card> cards) {
        super(id);
        this.title = title;
        this.cards = List.copyOf(cards);
    }

    /** The cards, from left to right. */
    public static Hand of(String id, Text title, List<Card> cards) {
        return new Hand(id, title, cards);
    }

    /** What the row is called. */
    public Text title() {
        return title;
    }

    /** The cards, from left to right. */
    public List<Card> cards() {
        return cards;
    }

    @Override
    public List<Element<?>> elements() {
        return List.copyOf(cards);
    }

    @Override
    List<Object> content() {
        return List.of(title, cards);
    }
}
