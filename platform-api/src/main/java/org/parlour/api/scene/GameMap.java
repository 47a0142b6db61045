package org.parlour.api.scene;

import java.util.List;
import java.util.Optional;

/**
 * A board of places at free coordinates: regions, cities and routes, or hexes with their edges and corners. It is
 * fitted to what it holds, so it may grow, and players can pan and zoom it.
 */
public final class GameMap extends Part {
    /**
     * One place. A route that holds a token is owned, and is drawn in that token's colour.
     *
     * @param name as moves write it, for terminals and screen readers. It is unique on the map
     */
    public record Place(String name, Shape shape, Spot spot) {}

    /** A picture that reaches from 0, 0 to this width and height. */
    public record Art(String picture, double width, double height) {}

    private final List<Place> places;
    private final Optional<Art> art;

    private GameMap(String id, List<Place> places, Optional<Art> art) {
        super(id);
        this.places = List.copyOf(places);
        this.art = art;
    }

    /** A map of these places. */
    public static GameMap of(String id, List<Place> places) {
        return new GameMap(id, places, Optional.empty());
    }

    /** This map over a picture from the game's folder. Areas with no colour let it show. */
    public GameMap over(String picture, double width, double height) {
        return new GameMap(id(), places, Optional.of(new Art(picture, width, height)));
    }

    /** The places. */
    public List<Place> places() {
        return places;
    }

    /** The picture under them. */
    public Optional<Art> art() {
        return art;
    }

    @Override
    public List<Element<?>> elements() {
        return Spot.withTokens(List.of(places.stream().map(Place::spot).toArray(Spot[]::new)));
    }

    @Override
    List<Object> content() {
        return List.of(places, art);
    }
}
