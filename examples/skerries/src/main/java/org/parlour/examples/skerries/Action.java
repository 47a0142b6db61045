package org.parlour.examples.skerries;

import java.util.List;
import java.util.Locale;
import org.parlour.api.Hex;
import org.parlour.api.Move;
import org.parlour.api.Text;

/** The moves. */
sealed interface Action extends Move {
    record Harvest(Good good, int count) implements Action {
        @Override
        public String text() {
            return "take " + good.text();
        }

        @Override
        public Text label() {
            return Text.of("move.take", count, good.label());
        }
    }

    record Lay(Hex.Edge edge) implements Action {
        @Override
        public String text() {
            return "route " + edge.text();
        }

        @Override
        public Text label() {
            return Text.of("move.route", edge);
        }
    }

    /** Buys a card of the market, or plays one from the hand. */
    record Use(String verb, Deed card) implements Action {
        @Override
        public String text() {
            return verb + " " + card.text();
        }

        @Override
        public Text label() {
            return Text.of("move." + verb, card.label());
        }
    }

    record Offer(List<Good> given, List<Good> wanted, String text) implements Action {}

    record Discard(List<Deed> cards, String text) implements Action {}

    enum Word implements Action {
        DONE,
        DECLINE,
        ACCEPT;

        @Override
        public String text() {
            return name().toLowerCase(Locale.ROOT);
        }

        @Override
        public Text label() {
            return Text.of("move." + text());
        }
    }
}
