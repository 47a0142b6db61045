package org.parlour.games.acquire;

import java.util.List;
import java.util.stream.Stream;
import org.parlour.games.acquire.AcquireView.Holding;
import org.parlour.games.acquire.AcquireView.Listing;
import org.parlour.games.acquire.AcquireView.Square;
import org.parlour.testkit.Scenario;

/** Reads a scenario's view in the terms that the tests use. */
final class Looks {
    private Looks() {}

    static AcquireView view(Scenario game) {
        return game.view(AcquireView.class);
    }

    /** The board as {@link Position} draws it, as far as there are tiles. */
    static String board(Scenario game) {
        List<Square> squares = view(game).board();
        int rows = squares.stream()
                .mapToInt(square -> square.tile().letter() - 'A' + 1)
                .max()
                .orElse(0);
        int columns = squares.stream()
                .mapToInt(square -> square.tile().number())
                .max()
                .orElse(0);
        StringBuilder drawing = new StringBuilder((".".repeat(columns) + "\n").repeat(rows));
        for (Square square : squares) {
            drawing.setCharAt(
                    (square.tile().letter() - 'A') * (columns + 1)
                            + square.tile().number()
                            - 1,
                    square.chain().map(chain -> chain.word().charAt(0)).orElse('#'));
        }
        return drawing.toString();
    }

    static List<Integer> money(Scenario game) {
        return holdings(game).map(Holding::money).toList();
    }

    static List<Integer> shares(Scenario game, Chain chain) {
        return holdings(game).map(holding -> holding.shares().get(chain)).toList();
    }

    static List<String> rack(Scenario game, String player) {
        return view(game).players().get(game.match().seat(player).index()).rack().orElseThrow().stream()
                .map(held -> held.tile().name())
                .toList();
    }

    static Listing listing(Scenario game, Chain chain) {
        return view(game).market().get(chain.index());
    }

    static List<Integer> scores(Scenario game) {
        return game.match().seats().toList().stream()
                .map(seat -> game.outcome().score(seat).orElseThrow())
                .toList();
    }

    private static Stream<Holding> holdings(Scenario game) {
        return view(game).players().stream().map(player -> player.holding().orElseThrow());
    }
}
