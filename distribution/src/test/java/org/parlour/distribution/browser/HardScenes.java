package org.parlour.distribution.browser;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.parlour.api.Cell;
import org.parlour.api.Context;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Move;
import org.parlour.api.Option;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Setup;
import org.parlour.api.State;
import org.parlour.api.Text;
import org.parlour.api.View;
import org.parlour.api.scene.Card;
import org.parlour.api.scene.Colour;
import org.parlour.api.scene.Grid;
import org.parlour.api.scene.Group;
import org.parlour.api.scene.Hand;
import org.parlour.api.scene.Note;
import org.parlour.api.scene.Panel;
import org.parlour.api.scene.Part;
import org.parlour.api.scene.Scene;
import org.parlour.api.scene.Seating;
import org.parlour.api.scene.Spot;
import org.parlour.api.scene.Table;
import org.parlour.api.scene.Token;

/** A game that only shows a scene that is hard to fit on a screen. The first seat is always to move, and a move only takes its pawn to the next garden. */
public final class HardScenes implements Game {
    enum Kind {
        SUPPLY(4),
        BOARDS(4),
        RIVALS_BOARDS(4),
        PANEL_CARDS(4),
        SEVEN_SEATS(7),
        TEN_SEATS(10),
        WORD_CARDS(10),
        WORD_SPOTS(6),
        STACKS(2),
        EVERYTHING(5);

        final int seats;

        Kind(int seats) {
            this.seats = seats;
        }
    }

    private static final Option<Kind> KIND = Option.choice("kind", Kind.SUPPLY);
    private static final List<String> WORDS = List.of(("Lighthouse Oak Strawberry Bridge Moon Telescope Key Harbour Ice"
                    + " Mammoth Violin Ant Waterfall Crown Needle Pyramid Fox Submarine Glass Orchard Map Dragon Wool"
                    + " Compass Bell")
            .split(" ", -1));

    @Override
    public Info info() {
        return Info.of("hard-scenes", 2, 10).options(KIND);
    }

    @Override
    public State<Move> start(Setup setup, Context context) {
        return new Shown(setup.get(KIND), 0);
    }

    private static final class Shown implements State<Move> {
        private final Kind kind;
        private int moves;

        Shown(Kind kind, int moves) {
            this.kind = kind;
            this.moves = moves;
        }

        @Override
        public Phase phase() {
            return Phase.of("choose", Seats.of(Seat.FIRST));
        }

        @Override
        public List<Move> moves(Seat seat) {
            return Stream.concat(
                            scene(kind, moves).parts().stream()
                                    .flatMap(part -> part.elements().stream())
                                    .flatMap(element -> element.moves().stream()),
                            Stream.of(Move.of("pass")))
                    .toList();
        }

        @Override
        public void play(Seat seat, Move move, Context context) {
            moves++;
        }

        @Override
        public State<Move> copy() {
            return new Shown(kind, moves);
        }

        @Override
        public View view(Seats viewer) {
            return scene(kind, moves);
        }
    }

    private static Scene scene(Kind kind, int moves) {
        Note note = Note.of("round", Text.plain("Round 3 of 12"));
        Hand hand = row("hand", written("hand", 5, true));
        Seating seats = seating(kind, 0);
        return switch (kind) {
            case SUPPLY -> {
                List<Card> supply = written("supply", 17, false).stream()
                        .map(card -> card.count(8))
                        .toList();
                yield Scene.of(row("supply", supply), seats, note, row("played", written("played", 3, false)), hand);
            }
            case BOARDS, RIVALS_BOARDS -> {
                List<Part> parts = new ArrayList<>();
                for (int seat = 0; seat < kind.seats; seat++) {
                    boolean chosen = (kind == Kind.BOARDS) == (seat == 0);
                    Grid plain = grid("grid" + seat, 5, 5, chosen);
                    Spot corner = seat == moves ? Spot.empty().holding(Token.pawn(Seat.FIRST)) : Spot.empty();
                    Grid grid = Grid.of(
                            plain.id(),
                            5,
                            5,
                            cell -> cell.equals(new Cell(0, 0))
                                    ? corner
                                    : plain.spots().get(cell));
                    parts.add(Group.of("garden" + seat, grid)
                            .title(Text.plain("Garden"))
                            .owner(Seat.of(seat)));
                }
                parts.addAll(List.of(seats, note, row("hand", tiles("hand", 4, false))));
                yield Scene.of(parts).colours("#f6eed8", "#ffe14d");
            }
            case PANEL_CARDS -> Scene.of(seating(kind, 10), note, row("market", written("market", 4, false)), hand);
            case SEVEN_SEATS -> Scene.of(seating(kind, 2), note, row("trick", tiles("trick", 6, false)), hand);
            case TEN_SEATS -> Scene.of(seating(kind, 3), note, row("hand", written("hand", 13, true)));
            case WORD_CARDS -> Scene.of(row("words", tiles("words", 25, true)), seats, note);
            case WORD_SPOTS ->
                Scene.of(
                        Grid.of(
                                "words",
                                5,
                                5,
                                cell -> Spot.of(Text.plain(WORDS.get(5 * cell.row() + cell.column())))
                                        .choosing(cell)),
                        seats,
                        note);
            case STACKS -> Scene.of(Grid.of("stacks", 3, 2, HardScenes::stack), seats);
            case EVERYTHING ->
                Scene.of(
                        grid("city", 12, 9, true),
                        seating(kind, 4),
                        note,
                        figures(),
                        grid("track", 10, 2, false),
                        row("market", written("market", 8, true)),
                        row("goals", written("goals", 6, false)),
                        row("hand", written("hand", 9, true)));
        };
    }

    private static Hand row(String id, List<Card> cards) {
        return Hand.of(id, Text.plain(id), cards);
    }

    private static List<Card> tiles(String zone, int count, boolean chosen) {
        return IntStream.range(0, count)
                .mapToObj(index -> Card.of(zone + index, Text.plain(WORDS.get(index)))
                        .choosing(chosen ? List.of(Move.of(zone + " " + WORDS.get(index))) : List.of()))
                .toList();
    }

    private static List<Card> written(String zone, int count, boolean chosen) {
        List<Card> cards = new ArrayList<>();
        for (Card tile : tiles(zone, count, chosen)) {
            cards.add(tile.picture("picture.svg")
                    .colour(Colour.of(Seat.of(cards.size() % 10)))
                    .cost(Text.plain(cards.size()))
                    .text(Text.plain("Draw 2 cards. Each rival discards down to 3 cards in hand.")));
        }
        return cards;
    }

    private static Seating seating(Kind kind, int cards) {
        return Seating.of(IntStream.range(0, kind.seats)
                .mapToObj(seat -> Panel.of(Seat.of(seat))
                        .fact(Text.plain("12 points"))
                        .fact(Text.plain("Hand: 5"))
                        .cards(written("built" + seat, cards, kind == Kind.PANEL_CARDS && seat == 0)))
                .toList());
    }

    private static Grid grid(String id, int columns, int rows, boolean chosen) {
        return Grid.of(
                id,
                columns,
                rows,
                cell -> (cell.column() + 2 * cell.row()) % 3 == 0
                        ? Spot.empty().holding(Token.block(Colour.of(Seat.of(cell.row()))))
                        : Spot.empty().choosing(chosen ? List.of(Move.of(id + " " + cell.text())) : List.of()));
    }

    private static Spot stack(Cell cell) {
        Spot spot = Spot.empty().picture("picture.svg").choosing(cell);
        for (int count = List.of(2, 5, 15).get(cell.column()); count > 0; count--) {
            spot = spot.holding(cell.row() == 0 ? Token.disc(Seat.FIRST) : Token.pawn(Seat.of(count % 2)));
        }
        return spot;
    }

    private static Table figures() {
        Table table = Table.of("prices", spots("Prices", "Size", "Price", "Left"));
        for (String word : WORDS.subList(0, 7)) {
            table = table.row(spots(word, "11", "$1,200", "25"));
        }
        return table;
    }

    private static List<Spot> spots(String... labels) {
        return Stream.of(labels).map(label -> Spot.of(Text.plain(label))).toList();
    }
}
