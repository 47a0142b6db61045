package org.parlour.games.snakes;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.parlour.api.Cell;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.api.scene.Colour;
import org.parlour.api.scene.Grid;
import org.parlour.api.scene.Link;
import org.parlour.api.scene.Panel;
import org.parlour.api.scene.Roll;
import org.parlour.api.scene.Scene;
import org.parlour.api.scene.Seating;
import org.parlour.api.scene.Spot;
import org.parlour.api.scene.Token;

/** Draws the board with its snakes and ladders, the die, and where each player stands. */
record SnakesScene(SnakesView view) {
    Scene draw() {
        List<Cell> track = new ArrayList<>();
        IntStream.rangeClosed(view.firstSquare(), view.lastSquare()).forEach(square -> track.add(view.cell(square)));
        List<Link> links = new ArrayList<>();
        view.jumps().forEach(jump -> links.add(link(jump)));
        List<Panel> panels = new ArrayList<>();
        Seats.all(view.tokens().size()).forEach(seat -> panels.add(panel(seat)));
        return Scene.of(
                Grid.track("board", track, place -> spot(view.firstSquare() + place))
                        .links(links),
                Roll.of("die", view.lastTurn().map(turn -> List.of(turn.die())).orElse(List.of())),
                Seating.of(panels));
    }

    private Link link(Jump jump) {
        Link.Style style = jump.isLadder() ? Link.Style.LADDER : Link.Style.SERPENT;
        return new Link(style, view.cell(jump.from()), view.cell(jump.to()));
    }

    private Spot spot(int square) {
        Spot spot = bare(square);
        for (int index = 0; index < view.tokens().size(); index++) {
            Seat seat = Seat.of(index);
            if (view.square(seat) == square) {
                spot = spot.holding(Token.pawn(seat).via(via(seat)));
            }
        }
        return spot;
    }

    private Spot bare(int square) {
        Spot spot = Spot.of(Text.plain(square));
        if (square == Board.OFF) {
            return mark(spot, "start").colour(Colour.BLUE);
        }
        if (square == view.lastSquare()) {
            return mark(spot, "finish").colour(Colour.YELLOW);
        }
        for (Jump jump : view.jumps()) {
            if (jump.from() == square) {
                return spot.symbol(Text.plain((jump.isLadder() ? "↑" : "↓") + jump.to()))
                        .about(Text.of(jump.isLadder() ? "about.ladder" : "about.snake", jump.to()))
                        .colour(jump.isLadder() ? Colour.GREEN : Colour.RED);
            }
        }
        return spot;
    }

    private static Spot mark(Spot spot, String word) {
        return spot.picture(word + ".svg").symbol(Text.of("symbol." + word)).about(Text.of("about." + word));
    }

    private List<Cell> via(Seat seat) {
        List<Integer> path = view.lastTurn()
                .filter(turn -> turn.seat() == seat)
                .map(SnakesView.Turn::path)
                .orElse(List.of());
        List<Cell> passed = new ArrayList<>();
        for (int step = 1; step < path.size() - 1; step++) {
            passed.add(view.cell(path.get(step)));
        }
        return passed;
    }

    private Panel panel(Seat seat) {
        int square = view.square(seat);
        return Panel.of(seat).fact(square == Board.OFF ? Text.of("name.start") : Text.of("panel.square", square));
    }
}
