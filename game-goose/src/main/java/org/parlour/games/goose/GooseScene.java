package org.parlour.games.goose;

import java.util.ArrayList;
import java.util.List;
import org.parlour.api.Cell;
import org.parlour.api.Text;
import org.parlour.api.scene.Colour;
import org.parlour.api.scene.Grid;
import org.parlour.api.scene.Panel;
import org.parlour.api.scene.Roll;
import org.parlour.api.scene.Scene;
import org.parlour.api.scene.Seating;
import org.parlour.api.scene.Spot;
import org.parlour.api.scene.Token;
import org.parlour.games.goose.GooseView.Pawn;
import org.parlour.games.goose.GooseView.Status;

/** Draws the track as a spiral, from the bottom left corner to the middle. */
final class GooseScene {
    private static final List<Cell> SPIRAL = spiral(8);

    private GooseScene() {}

    static Scene of(GooseView view) {
        List<Panel> panels = new ArrayList<>();
        view.pawns().forEach(pawn -> panels.add(panel(pawn, view.track().get(pawn.square()))));
        return Scene.of(
                Grid.track("track", SPIRAL, square -> spot(view, square)),
                Roll.of("dice", view.dice()),
                Seating.of(panels));
    }

    private static Spot spot(GooseView view, int square) {
        Spot spot = decorate(Spot.of(Text.plain(square)), view.track().get(square));
        for (Pawn pawn : view.pawns()) {
            if (pawn.square() == square) {
                List<Cell> via = new ArrayList<>();
                pawn.via().forEach(passed -> via.add(SPIRAL.get(passed)));
                spot = spot.holding(Token.pawn(pawn.seat()).via(via));
            }
        }
        return spot;
    }

    private static Spot decorate(Spot spot, Landmark landmark) {
        return switch (landmark) {
            case NONE -> spot;
            case START -> mark(spot, landmark, Colour.GREEN);
            case GOOSE -> mark(spot, landmark, Colour.TEAL);
            case BRIDGE -> mark(spot, landmark, Colour.BLUE);
            case INN -> mark(spot, landmark, Colour.ORANGE);
            case WELL, PRISON -> mark(spot, landmark, Colour.PURPLE);
            case MAZE, DEATH -> mark(spot, landmark, Colour.RED);
            case FINISH -> mark(spot, landmark, Colour.YELLOW);
        };
    }

    private static Spot mark(Spot spot, Landmark landmark, Colour colour) {
        return spot.colour(colour)
                .picture(landmark.word() + ".svg")
                .symbol(Text.of("symbol." + landmark.word()))
                .about(Text.of("about." + landmark.word()));
    }

    private static Panel panel(Pawn pawn, Landmark landmark) {
        Panel panel = Panel.of(pawn.seat())
                .fact(landmark == Landmark.START ? Text.of("name.start") : Text.of("panel.square", pawn.square()));
        return pawn.status() == Status.FREE ? panel : panel.fact(Text.of("panel." + landmark.word()));
    }

    /** The cells of a square of an even size, counterclockwise and inwards. */
    private static List<Cell> spiral(int size) {
        List<Cell> cells = new ArrayList<>();
        for (int low = 0, high = size - 1; low < high; low++, high--) {
            for (int column = low; column < high; column++) {
                cells.add(new Cell(column, low));
            }
            for (int row = low; row < high; row++) {
                cells.add(new Cell(high, row));
            }
            for (int column = high; column > low; column--) {
                cells.add(new Cell(column, high));
            }
            for (int row = high; row > low; row--) {
                cells.add(new Cell(low, row));
            }
        }
        return List.copyOf(cells);
    }
}
