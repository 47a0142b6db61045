package games.mygame;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.parlour.api.Context;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.State;
import org.parlour.api.Text;
import org.parlour.api.View;
import org.parlour.api.scene.GameMap;
import org.parlour.api.scene.GameMap.Place;
import org.parlour.api.scene.Panel;
import org.parlour.api.scene.Scene;
import org.parlour.api.scene.Seating;
import org.parlour.api.scene.Shape;
import org.parlour.api.scene.Shape.Point;
import org.parlour.api.scene.Spot;
import org.parlour.api.scene.Token;

/** The rules, as a state that is written by hand. All that changes is who owns each road. */
record Rules(int players, Map<Road, Seat> owners) implements State<Rules.Road> {
    enum Town {
        ASH(0, 0),
        BAY(4, 0),
        COVE(8, 1),
        DALE(1, 3),
        ELM(5, 3),
        FORD(8, 5),
        GLEN(3, 6);

        final Point at;

        Town(int x, int y) {
            at = new Point(x, y);
        }
    }

    record Road(Town from, Town to) implements Move {
        boolean reaches(Town town) {
            return from == town || to == town;
        }

        @Override
        public String text() {
            return from + "-" + to;
        }
    }

    private static final List<Road> ROADS = List.of(
            new Road(Town.ASH, Town.BAY),
            new Road(Town.ASH, Town.DALE),
            new Road(Town.BAY, Town.COVE),
            new Road(Town.BAY, Town.DALE),
            new Road(Town.BAY, Town.ELM),
            new Road(Town.COVE, Town.ELM),
            new Road(Town.COVE, Town.FORD),
            new Road(Town.DALE, Town.ELM),
            new Road(Town.DALE, Town.GLEN),
            new Road(Town.ELM, Town.FORD),
            new Road(Town.ELM, Town.GLEN),
            new Road(Town.FORD, Town.GLEN));

    @Override
    public Phase phase() {
        if (owners.size() < ROADS.size()) {
            return Phase.turn(Seat.of(owners.size() % players));
        }
        int[] scores = seats().stream().mapToInt(this::towns).toArray();
        return Phase.over(Outcome.highest(scores));
    }

    private List<Seat> seats() {
        return Seats.all(players).toList();
    }

    /** The seat's score: the towns where it has more roads than anyone else. */
    private int towns(Seat seat) {
        return (int) Stream.of(Town.values()).filter(town -> leads(seat, town)).count();
    }

    private boolean leads(Seat seat, Town town) {
        return seats().stream().allMatch(other -> other == seat || roads(seat, town) > roads(other, town));
    }

    private long roads(Seat seat, Town town) {
        return ROADS.stream()
                .filter(road -> owners.get(road) == seat && road.reaches(town))
                .count();
    }

    @Override
    public List<Road> moves(Seat seat) {
        return ROADS.stream().filter(road -> !owners.containsKey(road)).toList();
    }

    @Override
    public void play(Seat seat, Road road, Context context) {
        owners.put(road, seat);
        context.tell("claims", seat, road);
    }

    @Override
    public Rules copy() {
        return new Rules(players, new LinkedHashMap<>(owners));
    }

    @Override
    public View view(Seats viewer) {
        List<Place> places = new ArrayList<>();
        for (Town town : Town.values()) {
            places.add(new Place(town.name(), Shape.dot(town.at, 0.7), Spot.of(Text.plain(town))));
        }
        for (Road road : ROADS) {
            Seat owner = owners.get(road);
            Spot spot = owner == null ? Spot.empty().choosing(road) : Spot.empty().holding(Token.disc(owner));
            places.add(new Place(road.text(), Shape.route(road.from().at, road.to().at, 0.25), spot));
        }
        List<Panel> panels = seats().stream()
                .map(seat -> Panel.of(seat).fact(Text.of("towns", towns(seat))))
                .toList();
        return Scene.of(GameMap.of("map", places), Seating.of(panels));
    }
}
