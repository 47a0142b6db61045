package org.parlour.launcher.draw;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;
import org.junit.jupiter.api.Test;
import org.parlour.api.Cell;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.api.View;
import org.parlour.api.scene.Card;
import org.parlour.api.scene.Colour;
import org.parlour.api.scene.Element.Emphasis;
import org.parlour.api.scene.Grid;
import org.parlour.api.scene.Hand;
import org.parlour.api.scene.Note;
import org.parlour.api.scene.Panel;
import org.parlour.api.scene.Roll;
import org.parlour.api.scene.Scene;
import org.parlour.api.scene.Seating;
import org.parlour.api.scene.Spot;
import org.parlour.api.scene.Table;
import org.parlour.api.scene.Token;
import org.parlour.engine.text.Words;

class ViewRendererTest {
    private static final Seat SECOND = Seat.of(1);

    private List<String> players = List.of("Ann");

    public record Market(int round, List<String> goods, List<Stall> stalls, Optional<String> news) implements View {}

    public record Stall(String owner, Map<String, Integer> stock) {}

    @Test
    void aBoardHasEdgesAndItsPlayersShowTheirTokens() {
        players = List.of("Ann", "Bob");
        Map<Cell, Spot> spots = Map.of(
                new Cell(0, 0), Spot.token(Seat.FIRST, "X"),
                new Cell(1, 1), Spot.token(SECOND, "O").emphasis(Emphasis.MARKED),
                new Cell(2, 0), Spot.empty().holding(Token.block(Colour.RED)));
        assertThat(draw(Scene.of(Grid.of("board", 3, 2, cell -> spots.getOrDefault(cell, Spot.empty()))), 80, 17))
                .isEqualTo("""
                         ╭───┬───┬───╮  > X Ann
                        2│ · │[O]│ · │    O Bob
                         ├───┼───┼───┤
                        1│ X │ · │███│
                         ╰───┴───┴───╯
                           A   B   C
                        """);
    }

    @Test
    void aTrackIsOpenWhereItLeadsOnAndItsSymbolsAreExplained() {
        players = List.of("Pippo", "Pluto");
        List<Cell> cells = List.of(new Cell(0, 0), new Cell(1, 0), new Cell(1, 1), new Cell(0, 1));
        List<Spot> spots = List.of(
                spot(0).holding(Token.pawn(Seat.FIRST)).holding(Token.pawn(SECOND)),
                spot(1),
                spot(2).symbol(Text.plain("*")).about(Text.plain("Again")),
                spot(3));
        assertThat(draw(Scene.of(Grid.track("track", cells, spots::get)), 80, 17))
                .isEqualTo("""
                        ╭───────────╮  > @A Pippo  * Again
                        │3     2 *  │    @B Pluto
                        ├──────     │
                        │0 @AB 1    │
                        ╰───────────╯
                        """);
    }

    @Test
    void theLegendNamesEveryCardThatHasAMeaning() {
        List<Card> cards = Stream.of("Three", "Four", "Four")
                .map(name -> Card.of(name, Text.plain(name)).about(Text.plain("Too heavy")))
                .toList();

        assertThat(draw(Scene.of(Hand.of("hand", Text.plain("Hand"), cards)), 80, 17))
                .contains("Three, Four: Too heavy");
    }

    @Test
    void aTableLinesUpWithChinese() {
        Table table = Table.of("scores", List.of(spot("Name"), spot("Cash")))
                .row(List.of(spot("李雷雷"), spot(5)))
                .row(List.of(spot("Bob").emphasis(Emphasis.MARKED), spot(12000)));
        assertThat(draw(Scene.of(table), 80, 17)).isEqualTo("""
                        Name     Cash
                        李雷雷      5
                        Bob*    12000
                        """);
    }

    @Test
    void cardsAndDiceShrinkWhenThereIsNoRoom() {
        Card ace = Card.of("ace", Text.plain("Ace")).symbol(Text.plain("♠1"));
        Scene scene = Scene.of(
                Hand.of("hand", Text.plain("Hand"), List.of(ace, ace.emphasis(Emphasis.MARKED))),
                Roll.of("dice", List.of(3, 20)));
        assertThat(draw(scene, 80, 17)).isEqualTo("""
                        Hand        ╭───────╮╭───────╮
                        ╭───╮┏━━━┓  │ ●     ││       │
                        │♠1 │┃♠1 ┃  │   ●   ││  20   │
                        │Ace│┃Ace┃  │     ● ││       │
                        ╰───╯┗━━━┛  ╰───────╯╰───────╯
                        """);
        assertThat(draw(scene, 80, 1)).isEqualTo("Hand [♠1 Ace] «♠1 Ace»  [3] [20]\n");
    }

    @Test
    void panelsAreBoxesOrRows() {
        players = List.of("Ann", "李雷");
        Scene scene = Scene.of(Seating.of(List.of(
                Panel.of(Seat.FIRST).label(Text.plain("King")).meter(2, 3).fact(Text.plain("4 cards")),
                Panel.of(SECOND).meter(40, 50).cards(List.of(Card.of("trap", Text.plain("Trap")))))));
        assertThat(draw(scene, 30, 17)).isEqualTo("""
                        ┏━━━━━━━━━━━━━┓╭─────────────╮
                        ┃Ann          ┃│李雷         │
                        ┃King         ┃│♥ 40/50      │
                        ┃♥♥♡          ┃│[Trap]       │
                        ┃4 cards      ┃│             │
                        ┗━━━━━━━━━━━━━┛╰─────────────╯
                        """);
        assertThat(draw(scene, 30, 2)).isEqualTo("""
                        > Ann   King  ♥♥♡      4 cards
                          李雷        ♥ 40/50  [Trap]
                        """);
    }

    @Test
    void aViewWithNoSceneIsAnOutline() {
        Market view =
                new Market(2, List.of("tea", "silk"), List.of(new Stall("Ann", Map.of("tea", 3))), Optional.empty());
        assertThat(draw(view, 80, 17)).isEqualTo("""
                        round: 2          > Ann
                        goods: tea, silk
                        stalls:
                          1:
                            owner: Ann
                            stock: tea 3
                        news: -
                        """);
    }

    @Test
    void aGamesTextCannotSteerTheTerminal() {
        assertThat(draw(Scene.of(Note.of("note", Text.plain("a\033[2J\nb"))), 80, 17))
                .isEqualTo("a\uFFFD[2J b\n");
    }

    @Test
    void manyLongPartsAreAllDrawnWithinAnyWidth() {
        Scene scene = Scene.of(IntStream.range(0, 30)
                .mapToObj(index -> Note.of("note" + index, Text.plain("§" + "很长的一句话 😀 word".repeat(index % 4))))
                .toList());
        for (int columns : List.of(8, 33, 80)) {
            List<AttributedString> lines = lines(scene, columns, 5);
            assertThat(Lines.width(lines)).isLessThanOrEqualTo(columns);
            assertThat(lines.toString().chars().filter(sign -> sign == '§')).hasSize(30);
        }
    }

    private static Spot spot(Object label) {
        return Spot.of(Text.plain(label));
    }

    private List<AttributedString> lines(View view, int columns, int rows) {
        return new ViewRenderer(Words.engine().naming(players), players, Seats.of(Seat.FIRST), columns)
                .draw(view, rows);
    }

    private String draw(View view, int columns, int rows) {
        return lines(view, columns, rows).stream()
                .map(line -> line.toString().stripTrailing() + "\n")
                .collect(Collectors.joining());
    }
}
