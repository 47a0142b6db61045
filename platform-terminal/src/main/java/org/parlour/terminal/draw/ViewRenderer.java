package org.parlour.terminal.draw;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import org.parlour.api.Seats;
import org.parlour.api.View;
import org.parlour.api.scene.Colour;
import org.parlour.api.scene.Drawable;
import org.parlour.api.scene.Element;
import org.parlour.api.scene.GameMap;
import org.parlour.api.scene.Grid;
import org.parlour.api.scene.Group;
import org.parlour.api.scene.Hand;
import org.parlour.api.scene.Note;
import org.parlour.api.scene.Panel;
import org.parlour.api.scene.Part;
import org.parlour.api.scene.Roll;
import org.parlour.api.scene.Scene;
import org.parlour.api.scene.Seating;
import org.parlour.api.scene.Table;
import org.parlour.api.scene.Token;
import org.parlour.engine.text.Words;

/** Draws a view, as roomily as the space allows. */
public final class ViewRenderer {
    private static final int MOST_GROUPS_ACROSS = 4;
    private static final List<Integer> GROUP_HEIGHTS = List.of(40, 16, 10, 6, 1);

    private final ElementFormatter formatter;
    private final int columns;

    public ViewRenderer(Words words, List<String> players, Seats acting, List<String> teams, int columns) {
        this.formatter = new ElementFormatter(words, players, acting, teams);
        this.columns = columns;
    }

    /** The lines, which are more than the rows only if even the tightest drawing needs them. */
    public List<AttributedString> draw(View view, int rows) {
        if (!(view instanceof Drawable drawable)) {
            List<Rendering> players = new SeatingPainter(formatter, List.of()).renderings(players(), columns, false);
            return Layout.of(List.of(OutlinePainter.renderings(view, formatter, columns), players), columns, rows);
        }
        Scene scene = drawable.scene();
        List<Part> parts = withoutHints(scene.parts());
        if (needsPlayers(scene)) {
            // They follow the main part, or all the groups that a scene begins with.
            long groups = parts.stream().takeWhile(Group.class::isInstance).count();
            parts.add((int) Math.min(Math.max(1, groups), parts.size()), players());
        }
        List<List<Rendering>> renderings = new ArrayList<>();
        parts.forEach(part -> renderings.add(renderings(part, scene, columns)));
        renderings.addAll(Legend.parts(elements(scene).toList(), formatter, columns));
        return Layout.of(renderings, columns, rows);
    }

    private static List<Part> withoutHints(List<Part> parts) {
        List<Part> shown = new ArrayList<>(parts);
        shown.removeIf(part -> part instanceof Note note && note.isHint());
        return shown;
    }

    private List<Rendering> renderings(Part part, Scene scene, int columns) {
        if (part instanceof Group group) {
            return renderings(group, scene);
        } else if (part instanceof Grid grid) {
            List<Rendering> tiles = TilePainter.renderings(grid, formatter);
            return tiles.isEmpty() ? GridPainter.renderings(grid, formatter) : tiles;
        } else if (part instanceof GameMap map) {
            List<Rendering> tiles = TilePainter.renderings(map, formatter);
            return tiles.isEmpty() ? MapPainter.renderings(map, formatter, columns) : tiles;
        } else if (part instanceof Table table) {
            return TablePainter.renderings(table, formatter);
        } else if (part instanceof Hand hand) {
            return HandPainter.renderings(hand, formatter, columns);
        } else if (part instanceof Roll roll) {
            return RollPainter.renderings(roll, columns);
        } else if (part instanceof Seating seating) {
            return new SeatingPainter(formatter, tokens(scene))
                    .renderings(seating, columns, scene.parts().indexOf(part) == 0);
        } else if (part instanceof Note note) {
            AttributedString line = formatter.say(note.text(), Styles.PLAIN);
            return List.of(
                    new Rendering(Lines.wrap(line, columns, 0), 0), new Rendering(Lines.wrap(line, columns / 3, 0), 2));
        }
        return List.of(new Rendering(List.of(), 0));
    }

    /** Its parts under its heading, laid out for each of a few sizes, so that groups can stand side by side. */
    private List<Rendering> renderings(Group group, Scene scene) {
        AttributedString owner = group.owner()
                .map(seat -> Lines.of(
                        formatter.players().get(seat.index()),
                        Styles.of(Colour.of(seat)).bold()))
                .orElse(AttributedString.EMPTY);
        AttributedString heading = Lines.join(" · ", List.of(owner, formatter.say(group.title(), Styles.STRONG)));
        List<Rendering> renderings = new ArrayList<>();
        for (int across = 1; across <= MOST_GROUPS_ACROSS; across++) {
            int width = Math.max(1, (columns + Layout.GUTTER) / across - Layout.GUTTER);
            List<List<Rendering>> parts = withoutHints(group.parts()).stream()
                    .map(part -> renderings(part, scene, width))
                    .toList();
            for (int rows : GROUP_HEIGHTS) {
                Rendering inside = Layout.rendering(parts, width, rows);
                List<AttributedString> lines = new ArrayList<>(
                        heading.isEmpty()
                                ? List.of()
                                : Lines.wrap(Lines.restyle(heading, AttributedStyle::underline), width, 0));
                lines.addAll(inside.lines());
                renderings.add(new Rendering(lines, inside.loss()));
            }
        }
        return renderings;
    }

    private Seating players() {
        return Seating.of(Seats.all(formatter.players().size()).toList().stream()
                .map(Panel::of)
                .toList());
    }

    private static Stream<Element<?>> elements(Scene scene) {
        return scene.parts().stream().flatMap(part -> part.elements().stream());
    }

    private static List<Token> tokens(Scene scene) {
        return elements(scene)
                .filter(Token.class::isInstance)
                .map(Token.class::cast)
                .toList();
    }

    /** Not for one player, nor where a table already has a row for each and there are no teams. */
    private boolean needsPlayers(Scene scene) {
        Set<String> labels = elements(scene)
                .map(element -> formatter.words().say(element.label()))
                .collect(Collectors.toSet());
        return formatter.players().size() > 1
                && (!formatter.teams().isEmpty() || !labels.containsAll(formatter.players()))
                && scene.parts().stream().noneMatch(Seating.class::isInstance);
    }
}
