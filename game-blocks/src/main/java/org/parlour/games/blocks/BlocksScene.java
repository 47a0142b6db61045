package org.parlour.games.blocks;

import java.util.List;
import org.parlour.api.Cell;
import org.parlour.api.Text;
import org.parlour.api.scene.Colour;
import org.parlour.api.scene.Grid;
import org.parlour.api.scene.Note;
import org.parlour.api.scene.Scene;
import org.parlour.api.scene.Spot;
import org.parlour.api.scene.Token;

/** Draws the blocks, and at the end what each square is worth. */
record BlocksScene(BlocksView view) {
    private static final List<Colour> COLOURS =
            List.of(Colour.RED, Colour.ORANGE, Colour.YELLOW, Colour.GREEN, Colour.TEAL, Colour.BLUE, Colour.PURPLE);

    Scene draw() {
        Text status = view.score()
                .map(score -> Text.of("note.total", score.total()))
                .orElse(Text.of("note.left", view.blocksLeft()));
        return Scene.of(Grid.of("board", view.columns(), view.rows(), this::spot), Note.of("status", status));
    }

    private Spot spot(Cell cell) {
        int number = view.blocks().indexOf(cell);
        if (number >= 0) {
            return Spot.empty().holding(block(number).label(points(cell)));
        }
        return view.blocksLeft() > 0 ? Spot.empty().choosing(cell) : Spot.of(points(cell));
    }

    private Token block(int number) {
        Token block = Token.block(COLOURS.get(number % COLOURS.size())).id("block-" + number);
        boolean latest = number == view.blocks().size() - 1;
        return latest ? block.via(List.of(view.touched().orElseThrow())) : block;
    }

    private Text points(Cell cell) {
        return view.score()
                .map(score -> score.points(cell))
                .filter(points -> points > 0)
                .map(Text::plain)
                .orElse(Text.NONE);
    }
}
