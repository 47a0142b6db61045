package lanterns;

import java.util.ArrayList;
import java.util.List;
import org.parlour.api.Seat;
import org.parlour.api.Text;
import org.parlour.api.scene.Card;
import org.parlour.api.scene.Colour;
import org.parlour.api.scene.Drawable;
import org.parlour.api.scene.GameMap;
import org.parlour.api.scene.Hand;
import org.parlour.api.scene.Note;
import org.parlour.api.scene.Panel;
import org.parlour.api.scene.Scene;
import org.parlour.api.scene.Seating;
import org.parlour.api.scene.Shape;
import org.parlour.api.scene.Spot;
import org.parlour.api.scene.Token;

/** @param picking whether the viewer can light a lane now */
public record NightView(String town, List<Keeper> keepers, int store, boolean picking) implements Drawable {
    public record Keeper(Seat seat, List<Lane> lanes, int cards, List<Oil> hand) {}

    @Override
    public Scene scene() {
        return Scene.of(
                map(),
                Note.hint(Text.of("hint")),
                Seating.of(keepers.stream().map(NightView::panel).toList()),
                Hand.of("hand", Text.of("oil"), cards()));
    }

    private GameMap map() {
        List<GameMap.Place> places = new ArrayList<>();
        places.add(new GameMap.Place("green", Shape.of(Lane.GREEN), Spot.empty().colour(Colour.GREEN)));
        Lane.ALL.forEach(lane -> places.add(new GameMap.Place(lane.text(), Shape.of(lane.edge()), spot(lane))));
        Shape gate = Shape.dot(new Shape.Point(1.5, 1.7), 0.25);
        places.add(new GameMap.Place("gate", gate, Spot.of(Text.plain(town))));
        return GameMap.of("town", places);
    }

    private Spot spot(Lane lane) {
        return keepers.stream()
                .filter(keeper -> keeper.lanes().contains(lane))
                .map(keeper -> Spot.empty().holding(Token.disc(keeper.seat())))
                .findFirst()
                .orElse(picking ? Spot.empty().choosing(lane) : Spot.empty());
    }

    private static Panel panel(Keeper keeper) {
        return Panel.of(keeper.seat())
                .counter(Spot.of(Text.plain(keeper.lanes().size())).picture("lantern.svg"))
                .cards(List.of(Card.pile("held-" + keeper.seat().index(), Text.of("oil"), keeper.cards())));
    }

    private List<Card> cards() {
        List<Card> cards = new ArrayList<>();
        for (Keeper keeper : keepers) {
            for (Oil oil : keeper.hand()) {
                Card card = Card.of("oil-" + cards.size(), Text.of(oil.text()))
                        .cost(Text.plain(1))
                        .text(Text.of("hint"));
                cards.add(picking ? card.choosing(oil) : card);
            }
        }
        cards.add(Card.pile("store", Text.of("store"), store));
        return cards;
    }
}
