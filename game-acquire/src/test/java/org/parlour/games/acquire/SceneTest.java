package org.parlour.games.acquire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.parlour.games.acquire.Chain.TOWER;
import static org.parlour.games.acquire.Position.position;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.parlour.api.Cell;
import org.parlour.api.Move;
import org.parlour.api.Text;
import org.parlour.api.scene.Colour;
import org.parlour.api.scene.Element;
import org.parlour.api.scene.Element.Emphasis;
import org.parlour.api.scene.Grid;
import org.parlour.api.scene.Note;
import org.parlour.api.scene.Part;
import org.parlour.api.scene.Seating;
import org.parlour.api.scene.Table;
import org.parlour.api.scene.Token;
import org.parlour.testkit.Scenario;

class SceneTest {
    private static <P extends Part> P part(Scenario game, String id, Class<P> kind) {
        return game.view("Ann", AcquireView.class).scene().parts().stream()
                .filter(part -> part.id().equals(id))
                .map(kind::cast)
                .findFirst()
                .orElseThrow();
    }

    private static String read(Scenario game, Element<?> element) {
        var words = game.match().words();
        return (words.say(element.symbol()) + " " + words.say(element.label())).strip();
    }

    private static List<String> rows(Scenario game, String table) {
        return part(game, table, Table.class).rows().stream()
                .map(row -> row.stream().map(spot -> read(game, spot)).collect(Collectors.joining("|")))
                .toList();
    }

    @Test
    void rowAIsOnTopAndChainsAreColouredAndLettered() {
        var game = position("TT").start();
        Grid grid = part(game, "board", Grid.class);
        assertThat(grid.rowNames()).containsExactly("I", "H", "G", "F", "E", "D", "C", "B", "A");
        assertThat(grid.columnNames()).hasSize(12).startsWith("1").endsWith("12");
        Token tile = grid.spots().get(new Cell(0, 8)).tokens().get(0);
        assertThat(read(game, tile)).isEqualTo("T");
        assertThat(tile.colour()).contains(Colour.ORANGE);
    }

    @Test
    void ownTilesAreMarkedOnTheBoardAndInTheRackAndOnlyPlayableOnesCanBeChosen() {
        var game = position("""
                TTTTTTTTTTT
                ...........
                AAAAAAAAAAA
                ...........
                WW.SS.FF.II
                ...........
                CC.#.......
                """).rack("Ann", "1B 5G 12I").start();
        for (String id : List.of("board", "rack-0")) {
            assertThat(part(game, id, Part.class).elements())
                    .filteredOn(element -> !element.label().equals(Text.NONE))
                    .extracting(
                            element -> read(game, element),
                            element -> element.moves().stream().map(Move::text).toList())
                    .containsExactlyInAnyOrder(
                            tuple("x 1B", List.of()), tuple("! 5G", List.of()), tuple("12I", List.of("place 12I")));
        }
    }

    @Test
    void theMarketShowsEachChainAndCarriesItsMoves() {
        var game = position("TTTTTTTTTTT\n\nWW").shares(TOWER, 0, 23).play("place 12I");
        assertThat(rows(game, "market"))
                .startsWith("Chain|Size|Price|Left|Bonus", "W Worldwide|2|$200|25|$2,000", "S Sackson||$200|25|")
                .endsWith("T Tower|✓ 11|$900|2|$9,000");
        assertThat(part(game, "market", Table.class).rows().get(7).get(0).moves())
                .extracting(Move::text)
                .containsExactly("buy 1 Tower", "buy 2 Tower");
    }

    @Test
    void holdingsAreShownAsFarAsTheViewerMaySeeThem() {
        var game =
                position("TT").players("Ann", "Bob").shares(TOWER, 2, 3).start().option("holdings", "hidden");
        assertThat(rows(game, "holdings")).containsExactly("Held|W|S|F|I|A|C|T", "Ann|||||||2", "Bob|?|?|?|?|?|?|?");
        assertThat(part(game, "seats", Seating.class).panels())
                .extracting(panel -> game.match().words().say(Text.plain(panel.facts())))
                .containsExactly("$6,000, 1 tile", "$?, 1 tile");
    }

    @Test
    void theEndShowsHowEachTotalCameAbout() {
        var game = position(Boards.TWO_SAFE).shares(TOWER, 2, 1).play("end");
        assertThat(part(game, "seats", Seating.class).panels().get(0).facts())
                .map(game.match().words()::say)
                .containsExactly("cash $6,000", "bonuses $9,000", "shares $1,800");
    }

    @Test
    void ownTilesStayOnTheBoardDuringAnotherPlayersTurn() {
        var game = position("").rack("Ann", "1A 12I").bag("").play("place 12I", "done");

        assertThat(part(game, "board", Grid.class).elements())
                .filteredOn(element -> !element.label().equals(Text.NONE))
                .extracting(element -> read(game, element), Element::moves)
                .containsExactly(tuple("1A", List.of()));
    }

    @Test
    void onlyTheLatestTileIsMarkedAndADiscardsSquareIsStruckOut() {
        var game = position(Boards.TWO_SAFE).rack("Ann", "1B 12I").bag("").play("place 12I", "done");
        Grid grid = part(game, "board", Grid.class);

        assertThat(grid.elements())
                .filteredOn(element -> element.emphasis() == Emphasis.MARKED)
                .isEqualTo(grid.spots().get(new Cell(11, 0)).tokens())
                .hasSize(1);
        assertThat(game.match().words().say(grid.spots().get(new Cell(0, 7)).about()))
                .isEqualTo("discarded");
    }

    @Test
    void theBagsNoteSaysWhenTheGameMayBeEnded() {
        var early = position("TT").bag("1G 2G").start();
        var late = position(Boards.TWO_SAFE).bag("1G").start();

        assertThat(early.match().words().say(part(early, "bag", Note.class).text()))
                .isEqualTo("Bag: 2 tiles");
        assertThat(late.match().words().say(part(late, "bag", Note.class).text()))
                .isEqualTo("Bag: 1 tile. The game may be ended.");
    }
}
