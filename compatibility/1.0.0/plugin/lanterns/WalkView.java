package lanterns;

import java.util.ArrayList;
import java.util.List;
import org.parlour.api.Cell;
import org.parlour.api.Seat;
import org.parlour.api.Text;
import org.parlour.api.scene.Card;
import org.parlour.api.scene.Colour;
import org.parlour.api.scene.Drawable;
import org.parlour.api.scene.Element.Emphasis;
import org.parlour.api.scene.Grid;
import org.parlour.api.scene.Hand;
import org.parlour.api.scene.Link;
import org.parlour.api.scene.Note;
import org.parlour.api.scene.Panel;
import org.parlour.api.scene.Part;
import org.parlour.api.scene.Roll;
import org.parlour.api.scene.Scene;
import org.parlour.api.scene.Seating;
import org.parlour.api.scene.Spot;
import org.parlour.api.scene.Table;
import org.parlour.api.scene.Token;

/** What a viewer sees. Its scene has a part of every kind. */
public record WalkView(int length, List<Walker> walkers, List<Integer> gust) implements Drawable {
    /** One seat, with its lanterns if the viewer may see them. */
    public record Walker(Seat seat, int place, List<Light> hand) {}

    @Override
    public Scene scene() {
        List<Part> parts = new ArrayList<>();
        Link way = new Link(Link.Style.ARROW, new Cell(0, 0), new Cell(1, 0));
        parts.add(Grid.track("path", Cell.grid(length + 1, 1), this::spot).links(List.of(way)));
        parts.add(Seating.of(walkers.stream().map(this::panel).toList()));
        parts.add(Table.of("goal", List.of(Spot.of(Text.of("home")))).row(List.of(Spot.of(Text.plain(length)))));
        parts.add(Roll.of("gust", gust));
        parts.add(Note.of("summary", Text.of("summary")));
        walkers.stream().filter(walker -> !walker.hand().isEmpty()).forEach(walker -> parts.add(hand(walker)));
        return Scene.of(parts);
    }

    private Spot spot(int place) {
        Spot spot = Spot.of(Text.plain(place));
        for (Walker walker : walkers) {
            spot = walker.place() == place ? spot.holding(Token.pawn(walker.seat())) : spot;
        }
        return place == length ? spot.emphasis(Emphasis.MARKED).about(Text.of("home")) : spot;
    }

    private Panel panel(Walker walker) {
        return Panel.of(walker.seat()).meter(walker.place(), length).fact(Text.of("stands", walker.place()));
    }

    private static Hand hand(Walker walker) {
        List<Card> cards = walker.hand().stream()
                .map(light -> Card.of(light.text(), light.label())
                        .symbol(Text.plain(light.shine()))
                        .colour(Colour.YELLOW)
                        .picture("lantern.svg")
                        .choosing(light))
                .toList();
        return Hand.of("hand-" + walker.seat().index(), Text.plain(walker.seat()), cards);
    }
}
