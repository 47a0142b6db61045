package org.parlour.examples.skerries;

import java.util.List;
import java.util.Locale;
import org.parlour.api.Move;
import org.parlour.api.Text;

/**
 * A card of the market or of the chest. As a move, it is one pick of a discard.
 *
 * @param cost nothing for a card of the chest
 * @param good what its effect is about, if it is about a good
 */
record Deed(String text, List<Good> cost, Effect effect, Good good, int amount) implements Move {
    enum Effect {
        /** Take so many of the good. */
        GAIN,
        /** Lay so many routes for nothing in this turn. */
        ROUTES,
        /** Draw so many cards from the chest. */
        DRAW,
        /** Take so many of the good at the start of each turn. */
        YIELD,
        /** Score so many at the end. */
        POINTS,
        /** At the end, score so many for each isle of the good that your routes touch. */
        CHARTER;

        /** Whether a card is kept for it, and not played. */
        boolean lasts() {
            return compareTo(YIELD) >= 0;
        }
    }

    @Override
    public Text label() {
        return Text.of("card." + text);
    }

    String effectWord() {
        return effect.name().toLowerCase(Locale.ROOT);
    }

    Text rule() {
        return Text.of("effect." + effectWord(), amount, good.label());
    }
}
