package org.parlour.games.snakes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.testkit.Scenario.scenario;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.parlour.api.Cell;
import org.parlour.api.Seat;
import org.parlour.api.Text;
import org.parlour.api.scene.Grid;
import org.parlour.api.scene.Link;
import org.parlour.api.scene.Part;
import org.parlour.api.scene.Roll;
import org.parlour.api.scene.Seating;
import org.parlour.api.scene.Spot;
import org.parlour.api.scene.Token;
import org.parlour.games.snakes.SnakesView.Turn;
import org.parlour.testkit.Scenario;

class SnakesViewTest {
    private static Scenario small() {
        return scenario(new Snakes())
                .players("Ann", "Bob")
                .option("squares", "14")
                .option("jumps", "3-11,13-2");
    }

    private static Grid grid(Scenario game) {
        return (Grid) game.view(SnakesView.class).scene().parts().get(0);
    }

    private static String drawn(Scenario game) {
        Grid grid = grid(game);
        StringBuilder picture = new StringBuilder();
        for (int row = grid.rows() - 1; row >= 0; row--) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < grid.columns(); column++) {
                Spot spot = grid.spots().getOrDefault(new Cell(column, row), Spot.empty());
                String pawns = "*".repeat(spot.tokens().size());
                line.append("%-6s".formatted(game.match().words().say("{0}{1}", spot.label(), spot.symbol()) + pawns));
            }
            picture.append(line.toString().stripTrailing()).append('\n');
        }
        return picture.toString();
    }

    @Test
    void theTrackWindsToAndFro() {
        assertThat(drawn(small())).isEqualTo("""
                            14★   13↓2
                9     10    11    12
                8     7     6     5
                1**   2     3↑11  4
                """);
    }

    @Test
    void tokensOffTheBoardWaitBelowItAndTheBoardKeepsItsShape() {
        assertThat(drawn(small().option("start", "0,5").dice(1).play("roll"))).isEqualTo("""
                            14★   13↓2
                9     10    11    12
                8     7     6     5*
                1*    2     3↑11  4
                0►
                """);
    }

    @Test
    void aJumpsSquareSaysWhereItLeads() {
        var game = small();
        assertThat(grid(game).spots().values())
                .filteredOn(spot -> spot.colour().isPresent())
                .map(spot -> game.match().words().say(spot.about()))
                .containsExactly("Ladder up to 11", "Snake down to 2", "Finish");
    }

    @Test
    void jumpsAreLinks() {
        assertThat(grid(small()).links())
                .containsExactly(
                        new Link(Link.Style.LADDER, new Cell(2, 0), new Cell(2, 2)),
                        new Link(Link.Style.SERPENT, new Cell(3, 3), new Cell(1, 0)));
    }

    @Test
    void aPawnWalksToTheFootOfItsLadder() {
        Spot top = grid(small().dice(2).play("roll")).spots().get(new Cell(2, 2));
        assertThat(top.tokens()).containsExactly(Token.pawn(Seat.FIRST).via(List.of(new Cell(1, 0), new Cell(2, 0))));
    }

    @Test
    void theViewTellsAFrontEndWhatToAnimate() {
        SnakesView view = small().dice(2).play("roll").view(SnakesView.class);
        assertThat(view.lastTurn()).contains(new Turn(Seat.FIRST, 2, 1, 3, 11));
        assertThat(view.lastTurn().orElseThrow().path()).containsExactly(1, 2, 3, 11);
        assertThat(view.turn()).contains(Seat.of(1));
        assertThat(view.winner()).isEmpty();
    }

    @Test
    void atTheEndThereIsAWinnerAndNoTurn() {
        SnakesView view = small().dice(2, 1, 3).play("roll", "roll", "roll").view(SnakesView.class);
        assertThat(view.winner()).contains(Seat.FIRST);
        assertThat(view.turn()).isEmpty();
    }

    @Test
    void onlyThePawnThatRolledWalks() {
        Spot first = grid(small().dice(2).play("roll")).spots().get(new Cell(0, 0));

        assertThat(first.tokens()).containsExactly(Token.pawn(Seat.of(1)));
    }

    @Test
    void theDieShowsTheLatestRollAndThePanelsWhereEachPlayerStands() {
        var game = small().option("start", "0").dice(3).play("roll");
        List<Part> parts = game.view(SnakesView.class).scene().parts();

        assertThat(parts).contains(Roll.of("die", List.of(3)));
        assertThat(((Seating) parts.get(2)).panels())
                .map(panel -> game.match().words().say(Text.plain(panel.facts())))
                .containsExactly("Square 11", "Start");
    }

    @Test
    void theViewGivesTheBoardsSizeWithARowMoreForTokensOffIt() {
        assertThat(small().view(SnakesView.class))
                .returns(4, SnakesView::columns)
                .returns(4, SnakesView::rows);
        assertThat(small().option("start", "0").view(SnakesView.class).rows()).isEqualTo(5);
    }
}
