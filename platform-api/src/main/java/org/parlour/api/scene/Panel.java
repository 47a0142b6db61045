package org.parlour.api.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.parlour.api.Seat;
import org.parlour.api.Text;

/**
 * How one seat stands. The renderer adds the player's name and mark, and shows whether they must decide. The label
 * goes beside the name, and the picture is a portrait.
 */
public final class Panel extends Element<Panel> {
    /** So many hearts out of so many. */
    public record Meter(int value, int max) {}

    private final Seat seat;
    private final Optional<Meter> meter;
    private final List<Text> facts;
    private final List<Card> cards;
    private final List<Spot> counters;

    private Panel(
            Look look, Seat seat, Optional<Meter> meter, List<Text> facts, List<Card> cards, List<Spot> counters) {
        super(look);
        this.counters = List.copyOf(counters);
        this.seat = seat;
        this.meter = meter;
        this.facts = List.copyOf(facts);
        this.cards = List.copyOf(cards);
    }

    /** A panel in the seat's colour. */
    public static Panel of(Seat seat) {
        return new Panel(Look.BLANK.colour(Colour.of(seat)), seat, Optional.empty(), List.of(), List.of(), List.of());
    }

    /** Shows health or lives, as hearts. */
    public Panel meter(int value, int max) {
        return new Panel(look, seat, Optional.of(new Meter(value, max)), facts, cards, counters);
    }

    /** Its health or lives. */
    public Optional<Meter> meter() {
        return meter;
    }

    /** Adds a few words, such as "3 cards". */
    public Panel fact(Text fact) {
        List<Text> all = new ArrayList<>(facts);
        all.add(fact);
        return new Panel(look, seat, meter, all, cards, counters);
    }

    /** Its facts, in order. */
    public List<Text> facts() {
        return facts;
    }

    /** Sets the cards that lie in front of the seat. */
    public Panel cards(List<Card> cards) {
        return new Panel(look, seat, meter, facts, cards, counters);
    }

    /** The cards that lie in front of the seat. */
    public List<Card> cards() {
        return cards;
    }

    /**
     * Adds a counter, such as of coins: the spot's picture or symbol is its icon, its label the amount, and its
     * {@code about} what is counted.
     */
    public Panel counter(Spot counter) {
        List<Spot> all = new ArrayList<>(counters);
        all.add(counter);
        return new Panel(look, seat, meter, facts, cards, all);
    }

    /** Its counters, in order. */
    public List<Spot> counters() {
        return counters;
    }

    /** Whose it is. */
    public Seat seat() {
        return seat;
    }

    @Override
    Panel with(Look look) {
        return new Panel(look, seat, meter, facts, cards, counters);
    }

    @Override
    List<Object> content() {
        return List.of(seat, meter, facts, cards, counters);
    }
}
