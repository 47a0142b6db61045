package org.parlour.terminal.draw;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import org.parlour.api.scene.Element;
import org.parlour.api.scene.GameMap;
import org.parlour.api.scene.GameMap.Place;
import org.parlour.api.scene.Shape;
import org.parlour.api.scene.Shape.Point;
import org.parlour.api.scene.Spot;

/** Draws a map in characters: each place's words at its centre, and routes as lines between them. */
final class MapPainter {
    private static final int TALLEST = 40;
    private static final int NARROWEST_LIST = 30;
    private static final int LOSS_OF_A_LIST = 20;
    private static final int LOSS_OF_NAMES = 40;
    private static final int LOSS_OF_A_PLACE = 60;

    private final List<Place> places;
    private final ElementFormatter formatter;
    private final boolean hasAreas;
    private final Axis across;
    private final Axis down;

    /** The span of the places' centres, and how many different ones there are. A regular map is drawn in whole steps. */
    private record Axis(double least, double span, int steps) {
        static Axis of(DoubleStream centres) {
            long[] sorted = centres.mapToLong(at -> Math.round(at * 1000))
                    .distinct()
                    .sorted()
                    .toArray();
            long span = sorted[sorted.length - 1] - sorted[0];
            long closest = IntStream.range(1, sorted.length)
                    .mapToLong(at -> sorted[at] - sorted[at - 1])
                    .filter(gap -> gap > 2)
                    .min()
                    .orElse(1);
            return new Axis(
                    sorted[0] / 1000.0, span / 1000.0, (int) Math.min(TALLEST, Math.round((double) span / closest)));
        }

        int at(double coordinate, int length) {
            return span == 0 ? 0 : (int) Math.round((coordinate - least) / span * length);
        }
    }

    private MapPainter(GameMap map, ElementFormatter formatter) {
        this.places = map.places();
        this.formatter = formatter;
        List<Place> anchors = places.stream()
                .filter(place -> place.shape().kind() == Shape.Kind.AREA)
                .toList();
        hasAreas = !anchors.isEmpty();
        anchors = hasAreas ? anchors : places;
        across = Axis.of(
                anchors.stream().mapToDouble(place -> place.shape().centre().x()));
        down = Axis.of(
                anchors.stream().mapToDouble(place -> place.shape().centre().y()));
    }

    static List<Rendering> renderings(GameMap map, ElementFormatter formatter, int columns) {
        if (map.places().isEmpty()) {
            return List.of(new Rendering(List.of(), 0));
        }
        MapPainter painter = new MapPainter(map, formatter);
        List<Rendering> renderings = new ArrayList<>();
        int rows = painter.down.steps();
        for (int height : new TreeSet<>(List.of(
                Math.min(rows, 12),
                Math.min(rows, 20),
                rows,
                Math.min(TALLEST, 2 * rows),
                Math.min(TALLEST, 4 * rows)))) {
            for (int step = 1; step <= 6; step++) {
                int steps = Math.max(1, painter.across.steps());
                int width = Math.max(
                        0, steps > columns - 10 ? columns - 10 : steps * Math.min(step, (columns - 10) / steps));
                renderings.add(painter.draw(width, height, true, 6 - step + (height > rows ? 0 : 3)));
                renderings.add(painter.draw(width, height, false, LOSS_OF_NAMES));
            }
        }
        return renderings;
    }

    private Rendering draw(int width, int height, boolean named, int loss) {
        Canvas canvas = new Canvas();
        List<Place> routes = places.stream()
                .filter(place -> place.shape().kind() == Shape.Kind.ROUTE)
                .toList();
        int hidden = 0;
        for (Place place : places) {
            boolean lost = place.shape().kind() != Shape.Kind.ROUTE && !put(place, named, width, height, canvas);
            hidden += lost ? 1 : 0;
        }
        // A route with no room between the names is listed under the map, after its owner.
        Map<AttributedString, List<AttributedString>> listed = new LinkedHashMap<>();
        for (Place route : routes) {
            AttributedString words = words(route, named);
            if (!words.isEmpty() && !(hasItsLine(route, height) && put(route, named, width, height, canvas))) {
                listed.computeIfAbsent(words, owner -> new ArrayList<>(List.of(owner)))
                        .add(Lines.of(route.name()));
            }
        }
        routes.stream().filter(route -> hasItsLine(route, height)).forEach(route -> line(route, width, height, canvas));
        List<AttributedString> lines = new ArrayList<>(canvas.lines());
        int room = Math.max(NARROWEST_LIST, Lines.width(lines));
        lines.addAll(Lines.flow(
                listed.values().stream().map(list -> Lines.join(" ", list)).toList(), "  ", room));
        return new Rendering(lines, loss + (listed.isEmpty() ? 0 : LOSS_OF_A_LIST) + LOSS_OF_A_PLACE * hidden);
    }

    private boolean put(Place place, boolean named, int width, int height, Canvas canvas) {
        Point centre = place.shape().centre();
        // A border keeps its stroke, or its owner's letter would read as a part of a name.
        boolean border = hasAreas && place.shape().kind() == Shape.Kind.ROUTE;
        AttributedString words = Lines.concat(border ? stroke(place) : AttributedString.EMPTY, words(place, named));
        return canvas.put(across.at(centre.x(), width) - words.columnLength() / 2, down.at(centre.y(), height), words);
    }

    /** A border between two rows of areas needs a line between them, or it would seem to belong to one. */
    private boolean hasItsLine(Place route, int height) {
        double row = down.span() == 0 ? 0 : (route.shape().centre().y() - down.least()) / down.span() * height;
        return !hasAreas || height > down.steps() || down.steps() == TALLEST || Math.abs(row - Math.round(row)) < 0.25;
    }

    private AttributedString words(Place place, boolean named) {
        Spot spot = place.spot();
        AttributedString tokens = formatter.tokens(spot.tokens());
        AttributedString words = Lines.concat(
                formatter.symbol(spot, Styles.of(spot).bold()), formatter.say(spot.label(), Styles.of(spot)), tokens);
        if (place.shape().kind() == Shape.Kind.ROUTE) {
            return tokens.isEmpty() ? words : tokens;
        }
        // Where only a token stands, nobody needs the name.
        boolean needsName = named
                && (tokens.isEmpty() || words.length() > tokens.length())
                && !words.toString().contains(place.name());
        words = needsName
                ? Lines.spaced(Lines.of(place.name(), Styles.FAINT), words)
                : words.isEmpty() ? Lines.of("·", Styles.FAINT) : words;
        return spot.emphasis() == Element.Emphasis.MARKED ? Lines.restyle(words, AttributedStyle::underline) : words;
    }

    /** It takes only cells that no words have. */
    private void line(Place route, int width, int height, Canvas canvas) {
        Point from = route.shape().points().get(0);
        Point to = route.shape().points().get(1);
        double x = to.x() - from.x();
        double y = to.y() - from.y();
        // Between areas a route is a border, and more than one stroke would only clutter them.
        int length = hasAreas
                ? 2
                : Math.max(
                        2,
                        Math.max(
                                Math.abs(across.at(to.x(), width) - across.at(from.x(), width)),
                                Math.abs(down.at(to.y(), height) - down.at(from.y(), height))));
        for (int step = 1; step < length; step++) {
            canvas.put(
                    across.at(from.x() + x * step / length, width),
                    down.at(from.y() + y * step / length, height),
                    stroke(route));
        }
    }

    private static AttributedString stroke(Place route) {
        List<Point> ends = route.shape().points();
        double x = ends.get(1).x() - ends.get(0).x();
        double y = ends.get(1).y() - ends.get(0).y();
        String stroke =
                Math.abs(y) < Math.abs(x) / 3 ? "─" : Math.abs(x) < Math.abs(y) / 3 ? "│" : x * y > 0 ? "╲" : "╱";
        Spot spot = route.spot();
        return Lines.of(
                stroke,
                spot.tokens().isEmpty()
                        ? Styles.of(spot).faint()
                        : Styles.of(spot.tokens().get(0)));
    }
}
