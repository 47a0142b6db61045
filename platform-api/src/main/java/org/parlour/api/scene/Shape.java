package org.parlour.api.scene;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.parlour.api.Cell;
import org.parlour.api.Hex;

/**
 * Where something lies on a {@link GameMap}. Units are the game's own, since a map is fitted to what it holds.
 *
 * @param points an area's outline, a route's two ends or a dot's centre
 * @param size how wide a route or a dot is. An area's is the width of what can be written in it
 */
public record Shape(Kind kind, List<Point> points, double size) {
    private static final double ROW_HEIGHT = Math.sqrt(3) / 2;

    /** Later kinds are drawn over earlier ones. */
    public enum Kind {
        AREA,
        ROUTE,
        DOT
    }

    /** As in a picture, {@code x} grows to the right and {@code y} downwards. */
    public record Point(double x, double y) {}

    public Shape {
        points = List.copyOf(points);
        boolean counted = kind == Kind.AREA ? points.size() > 2 : points.size() == (kind == Kind.ROUTE ? 2 : 1);
        if (!counted || !(size > 0) || !points.stream().allMatch(point -> Double.isFinite(point.x + point.y + size))) {
            throw new IllegalArgumentException("No " + kind + " can be drawn of size " + size + " at " + points);
        }
    }

    /** A region with this outline. */
    public static Shape area(List<Point> outline) {
        DoubleSummaryStatistics xs = outline.stream().mapToDouble(Point::x).summaryStatistics();
        DoubleSummaryStatistics ys = outline.stream().mapToDouble(Point::y).summaryStatistics();
        return new Shape(Kind.AREA, outline, Math.min(xs.getMax() - xs.getMin(), ys.getMax() - ys.getMin()));
    }

    /** A straight link, such as a road between two cities. */
    public static Shape route(Point from, Point to, double width) {
        return new Shape(Kind.ROUTE, List.of(from, to), width);
    }

    /** A round place, such as a city. */
    public static Shape dot(Point centre, double width) {
        return new Shape(Kind.DOT, List.of(centre), width);
    }

    /** A square, which is 1 wide. Its corners go clockwise from the top left, and a higher row lies higher. */
    public static Shape of(Cell cell) {
        int x = cell.column();
        int y = -cell.row();
        return area(List.of(new Point(x, y), new Point(x + 1, y), new Point(x + 1, y + 1), new Point(x, y + 1)));
    }

    /** A hex, which is 1 wide. */
    public static Shape of(Hex hex) {
        return area(List.of(hex.corners().stream().map(Shape::point).toArray(Point[]::new)));
    }

    /** A route along the side of a hex. */
    public static Shape of(Hex.Edge edge) {
        return route(point(edge.corners().get(0)), point(edge.corners().get(1)), 0.16);
    }

    /** A dot on the corner of a hex. */
    public static Shape of(Hex.Corner corner) {
        return dot(point(corner), 0.4);
    }

    /** The mean of its points, where its words and tokens go. */
    public Point centre() {
        return mean(points);
    }

    private static Point point(Hex.Corner corner) {
        return mean(List.of(corner.hexes().stream()
                .map(hex -> new Point(hex.q() + hex.r() / 2.0, hex.r() * ROW_HEIGHT))
                .toArray(Point[]::new)));
    }

    private static Point mean(List<Point> points) {
        return new Point(
                points.stream().mapToDouble(Point::x).sum() / points.size(),
                points.stream().mapToDouble(Point::y).sum() / points.size());
    }
}
