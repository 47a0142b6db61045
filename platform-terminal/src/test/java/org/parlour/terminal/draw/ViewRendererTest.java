package org.parlour.terminal.draw;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;
import org.junit.jupiter.api.Test;
import org.parlour.api.Cell;
import org.parlour.api.Hex;
import org.parlour.api.Info;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.api.View;
import org.parlour.api.scene.Card;
import org.parlour.api.scene.Colour;
import org.parlour.api.scene.Element.Emphasis;
import org.parlour.api.scene.GameMap;
import org.parlour.api.scene.GameMap.Place;
import org.parlour.api.scene.Grid;
import org.parlour.api.scene.Group;
import org.parlour.api.scene.Hand;
import org.parlour.api.scene.Note;
import org.parlour.api.scene.Panel;
import org.parlour.api.scene.Roll;
import org.parlour.api.scene.Scene;
import org.parlour.api.scene.Seating;
import org.parlour.api.scene.Shape;
import org.parlour.api.scene.Spot;
import org.parlour.api.scene.Table;
import org.parlour.api.scene.Token;
import org.parlour.engine.text.Words;

class ViewRendererTest {
    private static final Seat SECOND = Seat.of(1);

    private List<String> players = List.of("Ann");
    private int teams;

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
    void groupsStandSideBySideUnderTheirOwnersAndTitles() {
        players = List.of("Ann", "Bob");
        Scene scene = Scene.of(Stream.of(Seat.FIRST, SECOND)
                .map(seat -> Group.of(
                                "farm" + seat.index(),
                                Grid.of("field" + seat.index(), 2, 1, cell -> Spot.empty()),
                                Note.of("barn" + seat.index(), Text.plain("Barn is empty")),
                                Note.hint(Text.plain("Not here")))
                        .title(Text.plain("Farm"))
                        .owner(seat))
                .toList());
        assertThat(draw(scene, 40, 7)).isEqualTo("""
                        Ann · Farm     Bob · Farm     > Ann
                         ╭───┬───╮      ╭───┬───╮       Bob
                        1│ · │ · │     1│ · │ · │
                         ╰───┴───╯      ╰───┴───╯
                           A   B          A   B

                        Barn is empty  Barn is empty
                        """);
    }

    @Test
    void stacksAndHeapsAreCountedAndArrowsShowTurnsAndPoints() {
        List<Spot> spots = List.of(
                discs(2),
                discs(15),
                Spot.empty().symbol(Text.plain("T")).rotated(90),
                Spot.empty().holding(Token.pawn(Seat.FIRST).at(0.1, 0.9)));
        Card heap = Card.of("coin", Text.plain("Coin")).count(7);
        Scene scene = Scene.of(
                Grid.of("board", 4, 1, cell -> spots.get(cell.column())), Hand.of("supply", Text.NONE, List.of(heap)));
        assertThat(draw(scene, 80, 2)).isEqualTo("""
                        1  AA     A×15    T→    @A↙    [Coin ×7]
                            A      B      C      D
                        """);
    }

    private static Spot discs(int count) {
        return count == 0 ? Spot.empty() : discs(count - 1).holding(Token.disc(Seat.FIRST));
    }

    @Test
    void tilesTurnAndJoinOnAMapAsOnAGrid() {
        Spot bend = Spot.empty().symbol(Text.plain("·⌂·\n─╮·\n·│·"));
        Token offered = Token.pawn(Seat.FIRST).emphasis(Emphasis.DIMMED).choosing(Move.of("settle"));
        List<Spot> spots = List.of(
                bend.rotated(270).holding(offered.at(0.2, 0.5)),
                bend.holding(Token.pawn(Seat.FIRST).at(0.5, 0.2)),
                Spot.empty());
        Scene grid = Scene.of(Grid.of("board", 3, 1, cell -> spots.get(cell.column())));
        Scene map = Scene.of(GameMap.of(
                "board",
                Cell.grid(3, 1).stream()
                        .map(cell -> new Place(cell.text(), Shape.of(cell), spots.get(cell.column())))
                        .toList()));
        assertThat(draw(map, 80, 17)).isEqualTo(draw(grid, 80, 17)).isEqualTo("""
                        · · · · @A·
                        +⌂╭─────╮ ·   C1
                        · │ · · │ ·
                        """);
        assertThat(draw(map, 14, 17)).isEqualTo("""
                        · · · @A·
                        +⌂╭───╮ · C1
                        · │ · │ ·
                        """);
    }

    @Test
    void routesKeepClearOfNamesOrAreListed() {
        List<Place> places = new ArrayList<>();
        for (Cell cell : Cell.grid(2, 4)) {
            Hex hex = new Hex(cell.column(), cell.row());
            places.add(new Place(hex.text(), Shape.of(hex), spot(3)));
        }
        for (Hex.Edge edge : new Hex(0, 1).edges().subList(0, 2)) {
            places.add(new Place(edge.text(), Shape.of(edge), Spot.empty().holding(Token.disc(Seat.FIRST))));
        }
        Scene scene = Scene.of(GameMap.of("sea", places));
        assertThat(draw(scene, 80, 17)).isEqualTo("""
                        A1 3        B1 3

                              A2 3   │A   B2 3
                                  ╱A
                                    A3 3        B3 3

                                          A4 3        B4 3
                        """);
        assertThat(draw(scene, 80, 5)).isEqualTo("""
                        A1 3        B1 3
                              A2 3   │A   B2 3
                                    A3 3        B3 3
                                          A4 3        B4 3
                        A A2-A3
                        """);
    }

    @Test
    void panelsNameTheirTeams() {
        players = List.of("Ann", "Bob", "Cy");
        teams = 2;
        assertThat(draw(Scene.of(), 20, 17)).isEqualTo("""
                        > Ann  Team 1
                          Bob  Team 2
                          Cy   Team 1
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
        return new ViewRenderer(
                        Words.engine().naming(players),
                        players,
                        Seats.of(Seat.FIRST),
                        IntStream.range(0, teams)
                                .mapToObj(team -> Words.engine().say(Info.teamName(team)))
                                .toList(),
                        columns)
                .draw(view, rows);
    }

    private String draw(View view, int columns, int rows) {
        return lines(view, columns, rows).stream()
                .map(line -> line.toString().stripTrailing() + "\n")
                .collect(Collectors.joining());
    }
}
