package org.parlour.games.acquire;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.parlour.api.Cell;
import org.parlour.api.Text;
import org.parlour.api.scene.Card;
import org.parlour.api.scene.Colour;
import org.parlour.api.scene.Element;
import org.parlour.api.scene.Element.Emphasis;
import org.parlour.api.scene.Grid;
import org.parlour.api.scene.Hand;
import org.parlour.api.scene.Spot;
import org.parlour.api.scene.Token;
import org.parlour.games.acquire.AcquireView.Investor;
import org.parlour.games.acquire.AcquireView.RackTile;
import org.parlour.games.acquire.AcquireView.Square;
import org.parlour.games.acquire.Action.Place;

/** Draws the tiles: on the board, and in the racks that the viewer sees. */
final class BoardPicture {
    private BoardPicture() {}

    static Grid board(AcquireView view) {
        Map<Tile, Spot> spots = new HashMap<>();
        view.discards().forEach(tile -> spots.put(tile, discarded()));
        view.board().forEach(square -> spots.put(square.tile(), placed(square, view)));
        ownRack(view).forEach(held -> spots.put(held.tile(), held(Spot.empty(), held, view)));
        List<String> numbers = new ArrayList<>();
        List<String> letters = new ArrayList<>();
        Cell.grid(Tile.COLUMNS, 1)
                .forEach(cell -> numbers.add(Integer.toString(tileAt(cell).number())));
        Cell.grid(1, Tile.ROWS)
                .forEach(cell -> letters.add(String.valueOf(tileAt(cell).letter())));
        return Grid.of("board", Tile.COLUMNS, Tile.ROWS, cell -> spots.getOrDefault(tileAt(cell), Spot.empty()))
                .edges(numbers, letters);
    }

    static List<Hand> racks(AcquireView view) {
        List<Hand> hands = new ArrayList<>();
        for (Investor player : view.players()) {
            player.rack().ifPresent(rack -> {
                List<Card> cards = new ArrayList<>();
                rack.forEach(held -> cards.add(held(Card.of(held.tile().name(), Text.NONE), held, view)));
                hands.add(Hand.of("rack-" + player.seat().index(), Text.of("scene.rack", player.seat()), cards));
            });
        }
        return hands;
    }

    /** Row A is on top, where a grid's last row is. */
    private static Tile tileAt(Cell cell) {
        return new Tile(cell.column() + 1, (char) ('A' + Tile.ROWS - 1 - cell.row()));
    }

    /** The viewer's rack or, for one who sees them all, that of the player on turn. */
    private static List<RackTile> ownRack(AcquireView view) {
        if (!view.accounts().isEmpty()) {
            return List.of();
        }
        return view.players()
                .get(view.onTurn().index())
                .rack()
                .or(() -> view.players().stream()
                        .flatMap(player -> player.rack().stream())
                        .findFirst())
                .orElse(List.of());
    }

    private static Spot placed(Square square, AcquireView view) {
        Token tile = square.chain()
                .map(chain -> ChainPicture.mark(Token.block(ChainPicture.colour(chain)), chain))
                .orElseGet(() -> Token.block(Colour.GREY)
                        .symbol(Text.plain("#"))
                        .picture("loose.svg")
                        .about(Text.of("scene.loose")));
        boolean latest = view.latest().equals(Optional.of(square.tile()));
        return Spot.empty().holding(latest ? tile.emphasis(Emphasis.MARKED) : tile);
    }

    private static Spot discarded() {
        return Spot.empty()
                .symbol(Text.plain("-"))
                .about(Text.of("scene.discarded"))
                .emphasis(Emphasis.DIMMED);
    }

    private static <E extends Element<E>> E held(E blank, RackTile held, AcquireView view) {
        E tile = blank.label(Text.plain(held.tile().name()));
        Place place = Place.of(held.tile());
        return switch (held.status()) {
            case PLAYABLE ->
                tile.emphasis(Emphasis.MARKED).choosing(view.moves().contains(place) ? List.of(place) : List.of());
            case BLOCKED ->
                tile.symbol(Text.plain("!")).about(Text.of("scene.blocked")).emphasis(Emphasis.DIMMED);
            case DEAD ->
                tile.symbol(Text.plain("x")).about(Text.of("scene.dead")).emphasis(Emphasis.DIMMED);
        };
    }
}
