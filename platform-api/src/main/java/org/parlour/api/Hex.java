package org.parlour.api;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A hexagon with a corner at its top, in axial coordinates: {@code q} grows to the right, and {@code r} down and to the
 * right. As a move it is written as the {@link Cell} of that column and row, or as {@code q:r} if one is negative.
 */
public record Hex(int q, int r) implements Move, Comparable<Hex> {
    private static final Comparator<Hex> BY_ROWS =
            Comparator.comparingInt(Hex::r).thenComparingInt(Hex::q);

    /** The side that two neighbours share, whichever is named first. As a move it is written {@code A1-B1}. */
    public record Edge(Hex one, Hex other) implements Move {
        public Edge {
            if (one.compareTo(other) > 0) {
                Hex later = one;
                one = other;
                other = later;
            }
        }

        /** Its two ends. */
        public List<Corner> corners() {
            int q = other.q - one.q;
            int r = other.r - one.r;
            return List.of(
                    new Corner(List.of(one, other, new Hex(one.q - r, one.r + q + r))),
                    new Corner(List.of(one, other, new Hex(one.q + q + r, one.r - q))));
        }

        @Override
        public String text() {
            return one.text() + "-" + other.text();
        }
    }

    /** The point where three hexes meet, in whichever order they are named. As a move it is written {@code A1-B1-A2}. */
    public record Corner(List<Hex> hexes) implements Move {
        public Corner {
            hexes = List.of(hexes.stream().sorted().toArray(Hex[]::new));
        }

        /** The three edges that end here. */
        public List<Edge> edges() {
            return List.of(
                    new Edge(hexes.get(0), hexes.get(1)),
                    new Edge(hexes.get(0), hexes.get(2)),
                    new Edge(hexes.get(1), hexes.get(2)));
        }

        @Override
        public String text() {
            return hexes.stream().map(Hex::text).collect(Collectors.joining("-"));
        }
    }

    /** The six round it, clockwise from the right. */
    public List<Hex> neighbours() {
        return List.of(
                new Hex(q + 1, r),
                new Hex(q, r + 1),
                new Hex(q - 1, r + 1),
                new Hex(q - 1, r),
                new Hex(q, r - 1),
                new Hex(q + 1, r - 1));
    }

    /** Its six sides, in the order of its neighbours. */
    public List<Edge> edges() {
        return List.of(neighbours().stream()
                .map(neighbour -> new Edge(this, neighbour))
                .toArray(Edge[]::new));
    }

    /** Its six corners, clockwise from the lower right. */
    public List<Corner> corners() {
        List<Hex> round = neighbours();
        return List.of(IntStream.range(0, 6)
                .mapToObj(side -> new Corner(List.of(this, round.get(side), round.get((side + 1) % 6))))
                .toArray(Corner[]::new));
    }

    /** How many steps from neighbour to neighbour lead to the other. */
    public int distance(Hex other) {
        return (Math.abs(q - other.q) + Math.abs(r - other.r) + Math.abs(q + r - other.q - other.r)) / 2;
    }

    /** Row by row from the top, and from the left in a row. */
    @Override
    public int compareTo(Hex other) {
        return BY_ROWS.compare(this, other);
    }

    @Override
    public String text() {
        return q < 0 || r < 0 ? q + ":" + r : new Cell(q, r).text();
    }
}
