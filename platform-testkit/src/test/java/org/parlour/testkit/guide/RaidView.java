package org.parlour.testkit.guide;

import java.util.ArrayList;
import java.util.List;
import org.parlour.api.Seat;
import org.parlour.api.Text;
import org.parlour.api.scene.Card;
import org.parlour.api.scene.Drawable;
import org.parlour.api.scene.Hand;
import org.parlour.api.scene.Panel;
import org.parlour.api.scene.Scene;
import org.parlour.api.scene.Seating;

public record RaidView(List<Villager> villagers, List<Gear> hand, boolean raided) implements Drawable {
    public record Villager(Seat seat, int coins, int handSize, List<Gear> shown) {}

    @Override
    public Scene scene() {
        List<Panel> panels = villagers.stream()
                .map(each -> Panel.of(each.seat())
                        .fact(Text.of("coins", each.coins()))
                        .fact(Text.of("cards", each.handSize())))
                .toList();
        List<Card> cards = new ArrayList<>();
        for (Gear gear : hand) {
            Card card = Card.of("card-" + cards.size(), gear.label());
            boolean playable = gear == (raided ? Gear.SHIELD : Gear.SWORD);
            cards.add(playable ? card.choosing(raided ? Action.DEFEND : Action.RAID) : card);
        }
        return Scene.of(Seating.of(panels), Hand.of("hand", Text.of("hand"), cards));
    }
}
