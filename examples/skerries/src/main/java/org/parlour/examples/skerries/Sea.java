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
import java.util.stream.IntStream;
import org.parlour.api.Cell;
import org.parlour.api.Dice;
import org.parlour.api.Hex;
import org.parlour.api.Hex.Edge;
import org.parlour.api.Seat;

/** The isles that have been found, the routes along their shores, and the isles that are still in the fog. */
final class Sea {
    /** Far enough from A1 that no isle's name is negative. */
    static final Hex HARBOUR = new Hex(3, 3);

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

    final Map<Hex, Isle> isles = new LinkedHashMap<>();
    final Map<Edge, Seat> routes = new LinkedHashMap<>();
    /** Its lists are immutable, so copies share them. */
    private final Map<Hex, List<Seat>> shores = new HashMap<>();

    private final List<Isle> fog = new ArrayList<>();

    /** The harbour's isle and the three that can be seen from it. */
    Sea(Dice dice) {
        Good.ALL.forEach(good -> IntStream.of(1, 2, 2, 3, 4).forEach(worth -> fog.add(new Isle(good, worth))));
        discover(HARBOUR, dice);
        IntStream.of(0, 2, 4).forEach(side -> discover(HARBOUR.neighbours().get(side), dice));
    }

    Sea(Sea original) {
        isles.putAll(original.isles);
        routes.putAll(original.routes);
        shores.putAll(original.shores);
        fog.addAll(original.fog);
    }

    static boolean isCharted(Hex hex) {
        return hex.distance(HARBOUR) <= FURTHEST;
    }

    /** Draws the isle that lies there, unless it is known or off the chart. */
    Optional<Isle> discover(Hex hex, Dice dice) {
        if (isles.containsKey(hex) || !isCharted(hex)) {
            return Optional.empty();
        }
        Isle isle = dice.draw(fog, Isle::name);
        isles.put(hex, isle);
        return Optional.of(isle);
    }

    void lay(Seat seat, Edge edge) {
        routes.put(edge, seat);
        for (Hex shore : List.of(edge.one(), edge.other())) {
            List<Seat> owners = new ArrayList<>(ownersRound(shore));
            owners.add(seat);
            shores.put(shore, List.copyOf(owners));
        }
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

    /** The owner of each route along an isle's shore. */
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
