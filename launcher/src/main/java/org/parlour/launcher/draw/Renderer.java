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
final class Renderer {
    private final Pen pen;
    private final int columns;

    Renderer(Words words, List<String> players, Seats acting, int columns) {
        this.pen = new Pen(words, players, acting);
        this.columns = columns;
    }

    /** The lines, which are more than the rows only if even the tightest drawing needs them. */
    List<AttributedString> draw(View view, int rows) {
        if (!(view instanceof Drawable drawable)) {
            List<Sketch> players = new SeatingPainter(pen, List.of()).sketches(players(), columns, false);
            return Layout.of(List.of(ViewPainter.sketches(view, pen, columns), players), columns, rows);
        }
        Scene scene = drawable.scene();
        List<Part> parts = new ArrayList<>(scene.parts());
        if (needsPlayers(scene)) {
            parts.add(Math.min(1, parts.size()), players());
        }
        List<List<Sketch>> sketches = new ArrayList<>();
        parts.forEach(part -> sketches.add(sketches(part, scene)));
        sketches.addAll(Legend.parts(elements(scene).toList(), pen, columns));
        return Layout.of(sketches, columns, rows);
    }

    private List<Sketch> sketches(Part part, Scene scene) {
        if (part instanceof Grid grid) {
            return GridPainter.sketches(grid, pen);
        } else if (part instanceof Table table) {
            return TablePainter.sketches(table, pen);
        } else if (part instanceof Hand hand) {
            return HandPainter.sketches(hand, pen, columns);
        } else if (part instanceof Roll roll) {
            return RollPainter.sketches(roll, columns);
        } else if (part instanceof Seating seating) {
            return new SeatingPainter(pen, tokens(scene))
                    .sketches(seating, columns, scene.parts().indexOf(part) == 0);
        } else if (part instanceof Note note) {
            AttributedString line = pen.say(note.text(), Ink.PLAIN);
            return List.of(
                    new Sketch(Lines.wrap(line, columns, 0), 0), new Sketch(Lines.wrap(line, columns / 3, 0), 2));
        }
        return List.of(new Sketch(List.of(), 0));
    }

    private Seating players() {
        return Seating.of(
                Seats.all(pen.players().size()).toList().stream().map(Panel::of).toList());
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
        Set<String> labels =
                elements(scene).map(element -> pen.words().say(element.label())).collect(Collectors.toSet());
        return pen.players().size() > 1
                && !labels.containsAll(pen.players())
                && scene.parts().stream().noneMatch(Seating.class::isInstance);
    }
}
