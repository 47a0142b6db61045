package org.parlour.games.acquire;

import java.util.Locale;
import org.parlour.api.Move;
import org.parlour.api.Text;

/** The moves. */
sealed interface Action extends Move {
    /** A move that is made by choosing a chain. */
    sealed interface OnChain extends Action {
        Chain chain();
    }

    record Place(Tile tile) implements Action {
        private static final Place[] ALL =
                Tiles.ALL.toList().stream().map(Place::new).toArray(Place[]::new);

        /** The one instance, since several are listed at every turn. */
        static Place of(Tile tile) {
            return ALL[tile.index()];
        }

        @Override
        public String text() {
            return "place " + tile.name();
        }

        @Override
        public String moveKind() {
            return "place";
        }

        @Override
        public Text label() {
            return Text.of("move.place", tile.name());
        }
    }

    record Found(Chain chain) implements OnChain {
        @Override
        public String text() {
            return "found " + chain.word();
        }

        @Override
        public Text label() {
            return Text.of("move.found", chain.title());
        }
    }

    record Survivor(Chain chain) implements OnChain {
        @Override
        public String text() {
            return "survivor " + chain.word();
        }

        @Override
        public Text label() {
            return Text.of("move.survivor", chain.title());
        }
    }

    record Defunct(Chain chain) implements OnChain {
        @Override
        public String text() {
            return "defunct " + chain.word();
        }

        @Override
        public Text label() {
            return Text.of("move.defunct", chain.title());
        }
    }

    /** Gives up so many defunct shares, for half as many of the survivor's. */
    record Trade(int shares) implements Action {
        @Override
        public String text() {
            return "trade " + shares;
        }

        @Override
        public String moveKind() {
            return shares == 0 ? "trade none" : "trade";
        }

        @Override
        public Text label() {
            return shares == 0 ? Text.of("move.trade-none") : Text.of("move.trade", shares, shares / 2);
        }
    }

    record Sell(int shares, int price) implements Action {
        /** With no price to show. */
        public Sell(int shares) {
            this(shares, 0);
        }

        @Override
        public String text() {
            return "sell " + shares;
        }

        @Override
        public String moveKind() {
            return shares == 0 ? "sell none" : "sell";
        }

        @Override
        public Text label() {
            return shares == 0 ? Text.of("move.sell-none") : Text.of("move.sell", shares, shares * price);
        }
    }

    record Buy(int shares, Chain chain) implements OnChain {
        static final int MOST = 3;

        @Override
        public String text() {
            return "buy " + shares + " " + chain.word();
        }

        @Override
        public String moveKind() {
            return "buy " + chain.word();
        }

        @Override
        public Text label() {
            return Text.of("move.buy", shares, chain.title());
        }
    }

    enum Word implements Action {
        DONE,
        END;

        @Override
        public String text() {
            return name().toLowerCase(Locale.ROOT);
        }

        @Override
        public Text label() {
            return Text.of("move." + text());
        }

        @Override
        public boolean needsConfirmation() {
            return this == END;
        }
    }
}
