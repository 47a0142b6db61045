package org.parlour.launcher.draw;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;
import org.parlour.api.Seats;
import org.parlour.api.View;
import org.parlour.api.scene.Drawable;
import org.parlour.api.scene.Element;
import org.parlour.api.scene.GameMap;
import org.parlour.api.scene.Grid;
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
final class ViewRenderer {
    private final ElementFormatter formatter;
    private final int columns;

    ViewRenderer(Words words, List<String> players, Seats acting, int columns) {
        this.formatter = new ElementFormatter(words, players, acting);
        this.columns = columns;
    }

    /** The lines, which are more than the rows only if even the tightest drawing needs them. */
    List<AttributedString> draw(View view, int rows) {
        if (!(view instanceof Drawable drawable)) {
            List<Rendering> players = new SeatingPainter(formatter, List.of()).renderings(players(), columns, false);
            return Layout.of(List.of(OutlinePainter.renderings(view, formatter, columns), players), columns, rows);
        }
        Scene scene = drawable.scene();
        List<Part> parts = new ArrayList<>(scene.ungrouped());
        parts.removeIf(part -> part instanceof Note note && note.isHint());
        if (needsPlayers(scene)) {
            parts.add(Math.min(1, parts.size()), players());
        }
        List<List<Rendering>> renderings = new ArrayList<>();
        parts.forEach(part -> renderings.add(renderings(part, scene)));
        renderings.addAll(Legend.parts(elements(scene).toList(), formatter, columns));
        return Layout.of(renderings, columns, rows);
    }

    private List<Rendering> renderings(Part part, Scene scene) {
        if (part instanceof Grid grid) {
            return GridPainter.renderings(grid, formatter);
        } else if (part instanceof GameMap map) {
            return MapPainter.renderings(map, formatter, columns);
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

    /** Not for one player, nor where a table already has a row for each. */
    private boolean needsPlayers(Scene scene) {
        Set<String> labels = elements(scene)
                .map(element -> formatter.words().say(element.label()))
                .collect(Collectors.toSet());
        return formatter.players().size() > 1
                && !labels.containsAll(formatter.players())
                && scene.parts().stream().noneMatch(Seating.class::isInstance);
    }
}
