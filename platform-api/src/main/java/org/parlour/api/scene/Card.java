package org.parlour.api.scene;

import java.util.List;
import java.util.OptionalInt;
import org.parlour.api.Text;

/** A card or a tile, in a {@link Hand} or on a {@link Panel}. Its label is its name, and its symbol is in its corner. */
public final class Card extends Element<Card> {
    private final String id;

    private final Text cost;
    private final Text text;
    private final OptionalInt pile;
    private final OptionalInt count;

    private Card(Look look, String id, Text cost, Text text, OptionalInt pile, OptionalInt count) {
        super(look);
        this.id = id;
        this.cost = cost;
        this.text = text;
        this.pile = pile;
        this.count = count;
    }

    /** A card with an id that is unique where it lies, stays the same from step to step and tells no secret. */
    public static Card of(String id, Text label) {
        return new Card(Look.BLANK.label(label), id, Text.NONE, Text.NONE, OptionalInt.empty(), OptionalInt.empty());
    }

    /** A face-down pile of so many cards. Its picture is their back. */
    public static Card pile(String id, Text label, int count) {
        return new Card(Look.BLANK.label(label), id, Text.NONE, Text.NONE, OptionalInt.of(count), OptionalInt.empty());
    }

    /** Writes a price on it. */
    public Card cost(Text cost) {
        return new Card(look, id, cost, text, pile, count);
    }

    /** Its price, or {@link Text#NONE}. */
    public Text cost() {
        return cost;
    }

    /** Writes a short sentence on its face, such as its effect. */
    public Card text(Text text) {
        return new Card(look, id, cost, text, pile, count);
    }

    /** The sentence on its face, or {@link Text#NONE}. */
    public Text text() {
        return text;
    }

    /** Makes it the top of a face-up heap of so many cards. */
    public Card count(int count) {
        if (count < 0) {
            throw new IllegalArgumentException("A heap cannot have " + count + " cards");
        }
        return new Card(look, id, cost, text, OptionalInt.empty(), OptionalInt.of(count));
    }

    /** How many cards it stands for, if it is a face-up heap. */
    public OptionalInt count() {
        return count;
    }

    /** How many cards it stands for, if it is a face-down pile. */
    public OptionalInt pileSize() {
        return pile;
    }

    /** What identifies it from step to step. */
    public String id() {
        return id;
    }

    @Override
    Card with(Look look) {
        return new Card(look, id, cost, text, pile, count);
    }

    @Override
    List<Object> content() {
        return List.of(id, cost, text, pile, count);
    }
}
