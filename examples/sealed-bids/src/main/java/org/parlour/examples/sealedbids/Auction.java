package org.parlour.examples.sealedbids;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.parlour.api.Context;
import org.parlour.api.Dice;
import org.parlour.api.Outcome;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.State;
import org.parlour.api.Text;

/** The rules. A bid stays in its hand until all are turned over, so the only secrets are in {@link #bids}. */
final class Auction implements State<Bid> {
    private final List<List<Integer>> hands = new ArrayList<>();
    private final Map<Seat, Integer> bids = new TreeMap<>();
    private final List<Integer> prizes;
    private final int[] scores;
    private Seats waiting = Seats.NONE;
    private int pot;

    Auction(int players, int cards, Context context) {
        prizes = new ArrayList<>(IntStream.rangeClosed(1, cards).boxed().toList());
        scores = new int[players];
        for (int seat = 0; seat < players; seat++) {
            hands.add(new ArrayList<>(prizes));
        }
        offerPrize(context);
    }

    private Auction(Auction other) {
        other.hands.forEach(hand -> hands.add(new ArrayList<>(hand)));
        bids.putAll(other.bids);
        prizes = new ArrayList<>(other.prizes);
        scores = other.scores.clone();
        waiting = other.waiting;
        pot = other.pot;
    }

    @Override
    public Phase phase() {
        return waiting.isEmpty() ? Phase.over(Outcome.highest(scores)) : Phase.of("bid", waiting);
    }

    @Override
    public List<Bid> moves(Seat seat) {
        return hand(seat).stream().map(Bid::new).toList();
    }

    @Override
    public void play(Seat seat, Bid bid, Context context) {
        bids.put(seat, bid.card());
        waiting = waiting.without(seat);
        context.tell(Seats.of(seat), Text.of("bids", seat, bid.card()), Text.of("bids.hidden", seat));
        if (waiting.isEmpty()) {
            settle(context);
            offerPrize(context);
        }
    }

    private void settle(Context context) {
        List<Text> shown = new ArrayList<>();
        bids.forEach((seat, card) -> {
            hand(seat).remove(card);
            shown.add(Text.of("shown", seat, card));
        });
        context.tell("reveal", List.copyOf(shown));
        Optional<Seat> winner = bids.entrySet().stream()
                .filter(bid -> Collections.frequency(bids.values(), bid.getValue()) == 1)
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
        bids.clear();
        if (winner.isPresent()) {
            context.tell("takes", winner.get(), pot);
            scores[winner.get().index()] += pot;
            pot = 0;
        } else {
            context.tell("tie");
        }
    }

    private void offerPrize(Context context) {
        if (!prizes.isEmpty()) {
            int prize = context.draw(prizes, String::valueOf);
            pot += prize;
            waiting = Seats.all(hands.size());
            context.tell("prize", prize, pot);
        }
    }

    @Override
    public Auction copy() {
        return new Auction(this);
    }

    @Override
    public Auction resample(Seat seat, Dice dice) {
        Auction sample = copy();
        sample.bids.replaceAll((bidder, card) -> bidder == seat ? card : dice.pick(hand(bidder), String::valueOf));
        return sample;
    }

    @Override
    public AuctionView view(Seats viewer) {
        List<AuctionView.Bidder> bidders = new ArrayList<>();
        for (Seat seat : Seats.all(hands.size())) {
            Optional<Integer> bid = viewer.contains(seat) ? Optional.ofNullable(bids.get(seat)) : Optional.empty();
            bidders.add(new AuctionView.Bidder(
                    seat, scores[seat.index()], List.copyOf(hand(seat)), bids.containsKey(seat), bid));
        }
        Optional<Seat> you = viewer.size() == 1 ? Optional.of(viewer.first()) : Optional.empty();
        return new AuctionView(you, pot, prizes.stream().sorted().toList(), List.copyOf(bidders));
    }

    private List<Integer> hand(Seat seat) {
        return hands.get(seat.index());
    }
}
