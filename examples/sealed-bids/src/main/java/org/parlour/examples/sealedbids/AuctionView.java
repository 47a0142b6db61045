package org.parlour.examples.sealedbids;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.parlour.api.Seat;
import org.parlour.api.Text;
import org.parlour.api.scene.Card;
import org.parlour.api.scene.Drawable;
import org.parlour.api.scene.Element.Emphasis;
import org.parlour.api.scene.Hand;
import org.parlour.api.scene.Note;
import org.parlour.api.scene.Panel;
import org.parlour.api.scene.Part;
import org.parlour.api.scene.Scene;
import org.parlour.api.scene.Seating;

/**
 * What one viewer sees of Sealed Bids.
 *
 * @param you the viewer, if that is one seat
 * @param pot the points that this round's winner takes
 * @param prizes those still to come, from the lowest
 */
public record AuctionView(Optional<Seat> you, int pot, List<Integer> prizes, List<Bidder> bidders) implements Drawable {
    /**
     * One seat.
     *
     * @param cards those that it has not yet shown, which anyone can work out
     * @param bid the card that it has laid face down, if the viewer may see it
     */
    public record Bidder(Seat seat, int score, List<Integer> cards, boolean hasBid, Optional<Integer> bid) {}

    @Override
    public Scene scene() {
        List<Part> parts = new ArrayList<>();
        parts.add(Seating.of(bidders.stream().map(AuctionView::panel).toList()));
        parts.add(Note.of("pot", prizes.isEmpty() ? Text.of("pot.last", pot) : Text.of("pot", pot, prizes)));
        you.map(seat -> bidders.get(seat.index())).ifPresent(bidder -> {
            parts.add(hand(bidder));
            if (bidder.cards().size() == 1 && !bidder.hasBid()) {
                parts.add(Note.hint(Text.of("last-card")));
            }
        });
        return Scene.of(parts);
    }

    private static Panel panel(Bidder bidder) {
        Panel panel = Panel.of(bidder.seat()).label(Text.of("points", bidder.score()));
        if (!bidder.cards().isEmpty()) {
            panel = panel.fact(Text.of("holds", bidder.cards()));
        }
        Text face = bidder.bid().map(Text::plain).orElse(Text.plain("?"));
        return bidder.hasBid() ? panel.cards(List.of(Card.of("bid", face).about(Text.of("sealed")))) : panel;
    }

    private static Hand hand(Bidder you) {
        List<Card> cards = you.cards().stream()
                .map(card -> Card.of("card-" + card, Text.plain(card))
                        .emphasis(you.bid().equals(Optional.of(card)) ? Emphasis.MARKED : Emphasis.PLAIN)
                        .choosing(new Bid(card)))
                .toList();
        return Hand.of("hand", Text.of("hand"), cards);
    }
}
