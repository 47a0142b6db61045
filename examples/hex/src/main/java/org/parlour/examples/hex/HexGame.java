package org.parlour.examples.hex;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.parlour.api.Cell;
import org.parlour.api.Context;
import org.parlour.api.Game;
import org.parlour.api.Hex;
import org.parlour.api.Info;
import org.parlour.api.Move;
import org.parlour.api.Option;
import org.parlour.api.Outcome;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Setup;
import org.parlour.api.State;
import org.parlour.api.Text;
import org.parlour.api.View;
import org.parlour.api.scene.Colour;
import org.parlour.api.scene.Element.Emphasis;
import org.parlour.api.scene.GameMap;
import org.parlour.api.scene.Panel;
import org.parlour.api.scene.Scene;
import org.parlour.api.scene.Seating;
import org.parlour.api.scene.Shape;
import org.parlour.api.scene.Spot;
import org.parlour.api.scene.Token;

/** Hex, with the swap rule. The first seat joins the top and the bottom, and the second the left and the right. */
public final class HexGame implements Game {
    private static final Option<Integer> SIZE = Option.range("size", 2, 19, 11);
    private static final Move SWAP = Move.of("swap", Text.of("swap"));

    @Override
    public Info info() {
        return Info.of("hex", 2, 2).options(SIZE);
    }

    @Override
    public State<Move> start(Setup setup, Context context) {
        int size = setup.get(SIZE);
        List<Move> free = new ArrayList<>();
        Cell.grid(size, size).forEach(cell -> free.add(new Hex(cell.column(), cell.row())));
        return new Board(size, free, new LinkedHashMap<>());
    }

    private static final class Board implements State<Move> {
        private final int size;
        private final List<Move> free;
        private final Map<Hex, Seat> stones;
        private int turns;
        private boolean won;

        Board(int size, List<Move> free, Map<Hex, Seat> stones) {
            this.size = size;
            this.free = free;
            this.stones = stones;
        }

        @Override
        public Phase phase() {
            return won ? Phase.over(Outcome.win(Seat.of((turns - 1) % 2))) : Phase.turn(Seat.of(turns % 2));
        }

        @Override
        public List<Move> moves(Seat seat) {
            return turns == 1 ? Stream.concat(free.stream(), Stream.of(SWAP)).toList() : free;
        }

        @Override
        public void play(Seat seat, Move move, Context context) {
            Hex hex = move instanceof Hex chosen ? chosen : takeFirstStone();
            context.tell(move.equals(SWAP) ? "swaps" : "places", seat, hex);
            free.remove(hex);
            stones.put(hex, seat);
            won = joinsSides(hex, seat);
            turns++;
        }

        /** Lifts it, and gives its mirror image, which is as good for the other side. */
        private Hex takeFirstStone() {
            Hex first = stones.keySet().iterator().next();
            stones.clear();
            free.add(first);
            return new Hex(first.r(), first.q());
        }

        private boolean joinsSides(Hex start, Seat seat) {
            List<Hex> chain = new ArrayList<>(List.of(start));
            BitSet lines = new BitSet();
            for (int next = 0; next < chain.size(); next++) {
                Hex hex = chain.get(next);
                lines.set(seat == Seat.FIRST ? hex.r() : hex.q());
                hex.neighbours().stream()
                        .filter(each -> stones.get(each) == seat && !chain.contains(each))
                        .forEach(chain::add);
            }
            return lines.cardinality() == size;
        }

        @Override
        public State<Move> copy() {
            Board copy = new Board(size, new ArrayList<>(free), new LinkedHashMap<>(stones));
            copy.turns = turns;
            copy.won = won;
            return copy;
        }

        @Override
        public View view(Seats viewer) {
            List<GameMap.Place> places = new ArrayList<>();
            for (Cell cell : Cell.grid(size, size)) {
                Hex hex = new Hex(cell.column(), cell.row());
                places.add(new GameMap.Place(hex.text(), Shape.of(hex), spot(hex)));
                for (Hex outside : hex.neighbours()) {
                    boolean topOrBottom = outside.r() < 0 || outside.r() == size;
                    if (topOrBottom || outside.q() < 0 || outside.q() == size) {
                        Hex.Edge rim = new Hex.Edge(hex, outside);
                        places.add(new GameMap.Place(
                                rim.text(),
                                Shape.of(rim),
                                Spot.empty().colour(Colour.of(Seat.of(topOrBottom ? 0 : 1)))));
                    }
                }
            }
            return Scene.of(
                    GameMap.of("board", places),
                    Seating.of(List.of(
                            Panel.of(Seat.of(0)).fact(Text.of("down")),
                            Panel.of(Seat.of(1)).fact(Text.of("across")))));
        }

        private Spot spot(Hex hex) {
            Seat owner = stones.get(hex);
            boolean latest = hex.equals(
                    stones.keySet().stream().reduce((earlier, later) -> later).orElse(null));
            return owner == null
                    ? Spot.empty().choosing(hex)
                    : Spot.empty().holding(Token.disc(owner).emphasis(latest ? Emphasis.MARKED : Emphasis.PLAIN));
        }
    }
}
