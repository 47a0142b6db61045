package org.parlour.examples.skerries;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ToIntFunction;
import org.parlour.api.Deck;
import org.parlour.api.Dice;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.Seats;

/** All the pieces, and the count at the end. */
final class Table {
    private static final int MARKET = 3;

    final int rounds;
    final Sea sea;
    final Deck<Deed> stock;
    final Deck<Deed> chest;
    final List<Deed> market = new ArrayList<>();
    private final List<Skipper> skippers = new ArrayList<>();

    /** Each seat has so many more fish than the one before it, to make up for coming later. */
    Table(int players, int rounds, int headStart, List<Deed> cards, Dice dice) {
        this.rounds = rounds;
        sea = new Sea(dice);
        stock = Deck.of(cards.stream().filter(card -> !card.cost().isEmpty()).toList(), Deed::text);
        chest = Deck.of(cards.stream().filter(card -> card.cost().isEmpty()).toList(), Deed::text);
        for (Seat seat : Seats.all(players)) {
            skippers.add(new Skipper());
            of(seat).gain(List.of(Good.TIMBER, Good.TIMBER, Good.WOOL, Good.WOOL));
            of(seat).gain(headStart * seat.index(), Good.FISH);
        }
        fillMarket(dice);
    }

    /** A copy, with this chest. */
    Table(Table original, Deck<Deed> chest) {
        this.chest = chest;
        rounds = original.rounds;
        sea = new Sea(original.sea);
        stock = original.stock.copy();
        market.addAll(original.market);
        original.skippers.forEach(skipper -> skippers.add(skipper.copy()));
    }

    Seats seats() {
        return Seats.all(skippers.size());
    }

    Skipper of(Seat seat) {
        return skippers.get(seat.index());
    }

    void fillMarket(Dice dice) {
        for (int gaps = MARKET - market.size(); gaps > 0; gaps--) {
            stock.draw(dice).ifPresent(market::add);
        }
    }

    /** What some cards are worth to a seat at the end. */
    int worth(Seat seat, List<Deed> cards) {
        return cards.stream()
                .mapToInt(card -> switch (card.effect()) {
                    case POINTS -> card.amount();
                    case CHARTER -> card.amount() * sea.touched(seat, card.good());
                    default -> 0;
                })
                .sum();
    }

    /** The score that everyone can see. */
    int openScore(Seat seat) {
        return sea.worthKeptBy(seat) + worth(seat, of(seat).holdings);
    }

    Outcome outcome() {
        return Outcome.highest(each(seat -> openScore(seat) + worth(seat, chest.hand(seat))))
                .tieBreak(each(seat -> Collections.frequency(sea.routes.values(), seat)))
                .tieBreak(each(seat -> of(seat).goods.size()));
    }

    private int[] each(ToIntFunction<Seat> number) {
        return seats().toList().stream().mapToInt(number).toArray();
    }
}
