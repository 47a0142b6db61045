package org.parlour.examples.skerries;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.parlour.api.Cell;
import org.parlour.api.Hex;
import org.parlour.api.Hex.Edge;
import org.parlour.api.Seat;

/**
 * The isles that have been found, and the routes along their shores. It never changes: a new route makes a new sea.
 *
 * @param shores the owner of each route round a hex
 */
record Sea(Map<Hex, Isle> isles, Map<Edge, Seat> routes, Map<Hex, List<Seat>> shores) {
    static final Sea UNKNOWN = new Sea(Map.of(), Map.of(), Map.of());

    /** Far enough from A1 that no isle's name is negative. */
    private static final Hex HARBOUR = new Hex(3, 3);

    /** The harbour's isle and the three that can be seen from it. */
    static final List<Hex> IN_SIGHT = Stream.concat(
                    Stream.of(HARBOUR), Stream.of(0, 2, 4).map(HARBOUR.neighbours()::get))
            .toList();

    private static final int FURTHEST = 2;

    /** Every edge on which a route can ever lie, with those that it meets at its ends. */
    private static final Map<Edge, List<Edge>> MEETING = new HashMap<>();

    static {
        for (Cell cell : Cell.grid(7, 7)) {
            Hex hex = new Hex(cell.column(), cell.row());
            hex.edges().stream()
                    .filter(any -> isCharted(hex))
                    .forEach(edge -> MEETING.put(
                            edge,
                            edge.corners().stream()
                                    .flatMap(corner -> corner.edges().stream())
                                    .filter(other ->
                                            !other.equals(edge) && (isCharted(other.one()) || isCharted(other.other())))
                                    .toList()));
        }
    }

    record Isle(Good good, int worth) {
        String name() {
            return good.text() + "-" + worth;
        }
    }

    private static boolean isCharted(Hex hex) {
        return hex.distance(HARBOUR) <= FURTHEST;
    }

    boolean isInFog(Hex hex) {
        return isCharted(hex) && !isles.containsKey(hex);
    }

    List<Isle> undiscovered() {
        List<Isle> left = new ArrayList<>();
        Good.ALL.forEach(good -> List.of(1, 2, 2, 3, 4).forEach(worth -> left.add(new Isle(good, worth))));
        isles.values().forEach(left::remove);
        return left;
    }

    Sea with(Hex hex, Isle isle) {
        Map<Hex, Isle> found = new LinkedHashMap<>(isles);
        found.put(hex, isle);
        return new Sea(found, routes, shores);
    }

    Sea with(Edge edge, Seat owner) {
        Map<Edge, Seat> laid = new LinkedHashMap<>(routes);
        laid.put(edge, owner);
        Map<Hex, List<Seat>> round = new HashMap<>(shores);
        for (Hex shore : List.of(edge.one(), edge.other())) {
            round.put(
                    shore,
                    Stream.concat(ownersRound(shore).stream(), Stream.of(owner)).toList());
        }
        return new Sea(isles, laid, round);
    }

    /** Where the seat may lay a route: at an end of one of its own, or on any shore if it has no such place. */
    Set<Edge> openTo(Seat seat) {
        Set<Edge> open = new LinkedHashSet<>();
        routes.forEach((edge, owner) -> open.addAll(owner == seat ? MEETING.getOrDefault(edge, List.of()) : List.of()));
        open.removeIf(routes::containsKey);
        if (open.isEmpty()) {
            isles.keySet().forEach(hex -> open.addAll(hex.edges()));
            open.removeIf(routes::containsKey);
        }
        return open;
    }

    /** How many isles of a good the seat's routes touch. */
    int touched(Seat seat, Good good) {
        int touched = 0;
        for (Map.Entry<Hex, Isle> isle : isles.entrySet()) {
            if (isle.getValue().good() == good && ownersRound(isle.getKey()).contains(seat)) {
                touched++;
            }
        }
        return touched;
    }

    /** Who has more routes round an isle than anyone else. */
    Optional<Seat> keeper(Hex hex) {
        List<Seat> round = ownersRound(hex);
        for (Seat seat : round) {
            int own = Collections.frequency(round, seat);
            if (round.stream().allMatch(other -> other == seat || Collections.frequency(round, other) < own)) {
                return Optional.of(seat);
            }
        }
        return Optional.empty();
    }

    private List<Seat> ownersRound(Hex hex) {
        return shores.getOrDefault(hex, List.of());
    }

    int worthKeptBy(Seat seat) {
        return isles.entrySet().stream()
                .filter(isle -> keeper(isle.getKey()).equals(Optional.of(seat)))
                .mapToInt(isle -> isle.getValue().worth())
                .sum();
    }
}
