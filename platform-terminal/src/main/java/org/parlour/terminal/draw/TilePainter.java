package org.parlour.terminal.draw;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import org.parlour.api.Cell;
import org.parlour.api.scene.Element.Emphasis;
import org.parlour.api.scene.GameMap;
import org.parlour.api.scene.GameMap.Place;
import org.parlour.api.scene.Grid;
import org.parlour.api.scene.Shape;
import org.parlour.api.scene.Shape.Point;
import org.parlour.api.scene.Spot;
import org.parlour.api.scene.Token;

/**
 * Draws a board of squares on which {@link TileArt} lies edge to edge, with the names of the other squares between. Where
 * room is short, neighbours share the edge on which they meet.
 */
final class TilePainter {
    private static final Point MIDDLE = new Point(0.5, 0.5);

    /** Its row counts from the top. */
    private record Square(String name, int column, int row, Spot spot) {}

    private final List<Square> squares;
    private final ElementFormatter formatter;

    /** From one tile to the next, in cells. */
    private final Cell step;

    /** Two columns each, by their column and their row from the top. */
    private final Map<Cell, AttributedString> cells = new HashMap<>();

    private TilePainter(List<Square> squares, ElementFormatter formatter, Cell step) {
        this.squares = squares;
        this.formatter = formatter;
        this.step = step;
    }

    /** None, unless it has tiles. */
    static List<Rendering> renderings(Grid grid, ElementFormatter formatter) {
        List<Square> squares = new ArrayList<>();
        grid.spots().forEach((cell, spot) -> {
            String name = name(grid.columnNames(), cell.column()) + name(grid.rowNames(), cell.row());
            squares.add(new Square(name, cell.column(), -cell.row(), spot));
        });
        return renderings(squares, formatter);
    }

    private static String name(List<String> names, int index) {
        return index < names.size() ? names.get(index) : "";
    }

    /** None, unless it has tiles, and all else is squares or bare lines. */
    static List<Rendering> renderings(GameMap map, ElementFormatter formatter) {
        List<Square> squares = new ArrayList<>();
        for (Place place : map.places()) {
            Shape shape = place.shape();
            Spot spot = place.spot();
            if (shape.kind() == Shape.Kind.AREA && shape.points().size() == 4) {
                // A square's middle or its corner is at a whole number of squares.
                int column = (int) Math.floor(shape.centre().x() / shape.size() + 0.25);
                int row = (int) Math.floor(shape.centre().y() / shape.size() + 0.25);
                squares.add(new Square(place.name(), column, row, spot));
            } else if (!spot.equals(spot.colour().map(Spot.empty()::colour).orElse(Spot.empty()))) {
                return List.of();
            }
        }
        return renderings(squares, formatter);
    }

    private static List<Rendering> renderings(List<Square> squares, ElementFormatter formatter) {
        if (squares.stream().allMatch(square -> formatter.art(square.spot).isEmpty())) {
            return List.of();
        }
        return List.of(
                new Rendering(new TilePainter(squares, formatter, new Cell(3, 3)).draw(), 0),
                new Rendering(new TilePainter(squares, formatter, new Cell(3, 2)).draw(), 2),
                new Rendering(new TilePainter(squares, formatter, new Cell(2, 2)).draw(), 15));
    }

    private List<AttributedString> draw() {
        squares.stream()
                .sorted(Comparator.comparing(square -> square.spot.emphasis() == Emphasis.MARKED))
                .forEach(square -> formatter.art(square.spot).ifPresent(art -> tile(square, art)));
        squares.stream().filter(square -> formatter.art(square.spot).isEmpty()).forEach(this::vacancy);
        tokens();
        Canvas canvas = new Canvas();
        cells.forEach((cell, face) -> canvas.write(2 * cell.column(), cell.row(), face));
        return canvas.lines();
    }

    /** On a shared edge or corner, a neighbour's ground hides nothing. */
    private void tile(Square square, TileArt art) {
        boolean marked = square.spot.emphasis() == Emphasis.MARKED;
        for (int y = 0; y < TileArt.SIDE; y++) {
            for (int x = 0; x < TileArt.SIDE; x++) {
                boolean ground = TileArt.isGround(art.at(x, y));
                AttributedStyle style =
                        marked ? Styles.of(square.spot).inverse() : ground ? Styles.FAINT : Styles.of(square.spot);
                AttributedString face = Lines.of(art.wide(x, y), style);
                cells.merge(
                        cell(square, x, y),
                        face,
                        (under, over) -> ground || reachesFurther(under, over)
                                ? Lines.restyle(under, own -> marked ? style : own)
                                : over);
            }
        }
    }

    private static boolean reachesFurther(AttributedString one, AttributedString other) {
        return one.length() == 2 && other.length() == 2 && one.charAt(1) != ' ' && other.charAt(1) == ' ';
    }

    /** Its name, which is bright if it can be chosen, or else what is written on it. */
    private void vacancy(Square square) {
        AttributedString caption = formatter.caption(square.spot);
        AttributedStyle style = square.spot.moves().isEmpty() ? Styles.FAINT : Styles.TYPED.bold();
        write(cell(square, 1, 1), caption.isEmpty() ? Lines.of(square.name, style) : caption);
    }

    private void tokens() {
        Map<Cell, List<Token>> standing = new HashMap<>();
        for (Square square : squares) {
            for (Token token : square.spot.tokens()) {
                Point at = token.at().orElse(MIDDLE);
                standing.computeIfAbsent(cell(square, third(at.x()), third(at.y())), cell -> new ArrayList<>())
                        .add(token);
            }
        }
        standing.forEach((cell, tokens) -> write(
                cell,
                tokens.size() == 1
                        ? formatter.token(tokens.get(0))
                        : Lines.join("", tokens.stream().map(formatter::sign).toList())));
    }

    private static int third(double share) {
        return Math.min(TileArt.SIDE - 1, (int) (share * TileArt.SIDE));
    }

    /** It may run on into the next cell. A single character leaves the other half of its cell in sight. */
    private void write(Cell cell, AttributedString words) {
        AttributedString under = cells.getOrDefault(cell, Lines.blank(2));
        if (words.columnLength() == 1) {
            cells.put(cell, Lines.left(Lines.concat(words, under.subSequence(1, under.length())), 2));
        } else if (!words.isEmpty()) {
            AttributedString first = words.columnSubSequence(0, 2);
            cells.put(cell, Lines.left(first, 2));
            AttributedString rest = Lines.clip(words.subSequence(first.length(), words.length()), 2);
            if (!rest.isEmpty()) {
                cells.put(new Cell(cell.column() + 1, cell.row()), Lines.left(rest, 2));
            }
        }
    }

    private Cell cell(Square square, int x, int y) {
        return new Cell(square.column * step.column() + x, square.row * step.row() + y);
    }
}
