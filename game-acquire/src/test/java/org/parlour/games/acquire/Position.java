package org.parlour.games.acquire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.testkit.Scenario.scenario;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.parlour.api.Context;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Setup;
import org.parlour.api.State;
import org.parlour.testkit.Scenario;

/**
 * A match of Ann, Bob and Cy that starts at Ann's turn from a drawn board. The drawing starts at 1A and may stop short.
 * A letter is a chain's tile, {@code #} a loose tile and {@code .} an empty square.
 */
final class Position implements Game {
    private final Map<Tile, Character> drawing = new LinkedHashMap<>();
    private final Map<String, String> racks = new HashMap<>(Map.of("Ann", "12I", "Bob", "10I", "Cy", "8I"));
    private final List<Consumer<Market>> dealings = new ArrayList<>();
    private List<String> players = List.of("Ann", "Bob", "Cy");
    private Tiles bag = Tiles.ALL;

    private Position(String board) {
        List<String> rows = board.lines().toList();
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.get(row).length(); column++) {
                drawing.put(
                        new Tile(column + 1, (char) ('A' + row)), rows.get(row).charAt(column));
            }
        }
    }

    static Position position(String board) {
        return new Position(board);
    }

    Position players(String... names) {
        players = List.of(names);
        return this;
    }

    /** Sets a rack. A player whose rack is not set has one tile, far away in row I. */
    Position rack(String player, String tiles) {
        racks.put(player, tiles);
        return this;
    }

    /** Leaves only these tiles in the bag. */
    Position bag(String tiles) {
        bag = tiles(tiles);
        return this;
    }

    /** Gives each player, in seat order, so many shares of the chain. */
    Position shares(Chain chain, int... held) {
        dealings.add(market ->
                IntStream.range(0, held.length).forEach(seat -> market.issue(Seat.of(seat), held[seat], chain)));
        return this;
    }

    /** Sets Ann's money. */
    Position money(int dollars) {
        dealings.add(market -> market.pay(Seat.FIRST, dollars - market.money(Seat.FIRST)));
        return this;
    }

    Scenario start() {
        return scenario(this).players(players.toArray(String[]::new));
    }

    Scenario play(String... moves) {
        return start().play(moves);
    }

    @Override
    public Info info() {
        return new Acquire().info();
    }

    @Override
    public State<?> start(Setup setup, Context context) {
        Tabletop table = new Tabletop(setup.players());
        for (Chain chain : Chain.ALL) {
            lay(chain.word().charAt(0), table).toList().stream().limit(1).forEach(tile -> table.join(tile, chain));
        }
        lay('#', table);
        for (Chain chain : Chain.ALL) {
            assertThat(table.board().tiles(chain))
                    .as("%s is drawn whole and apart", chain)
                    .isEqualTo(drawn(chain.word().charAt(0)));
        }
        for (Seat seat : Seats.all(setup.players())) {
            tiles(racks.get(players.get(seat.index())))
                    .forEach(tile -> table.racks().add(seat, take(tile, table)));
        }
        table.racks().bag().without(bag).forEach(tile -> take(tile, table));
        dealings.forEach(dealing -> dealing.accept(table.market()));
        return new AcquireState(setup.get(Acquire.HOLDINGS), table, Turn.begin(Seat.FIRST, table, context));
    }

    private Tiles drawn(char sign) {
        return drawing.keySet().stream()
                .filter(tile -> drawing.get(tile) == sign)
                .map(Tiles::of)
                .reduce(Tiles.NONE, Tiles::with);
    }

    private Tiles lay(char sign, Tabletop table) {
        drawn(sign).forEach(tile -> table.layLoose(take(tile, table)));
        return drawn(sign);
    }

    private static Tile take(Tile tile, Tabletop table) {
        int place = table.racks().bag().toList().indexOf(tile);
        assertThat(place).as("%s is used once", tile).isNotNegative();
        return table.racks().takeFromBag((count, name) -> place);
    }

    static Tiles tiles(String names) {
        return Pattern.compile("\\w+")
                .matcher(names)
                .results()
                .map(name -> Tiles.of(Tile.named(name.group()).orElseThrow()))
                .reduce(Tiles.NONE, Tiles::with);
    }
}
