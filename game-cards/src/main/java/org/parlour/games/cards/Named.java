package org.parlour.games.cards;

import java.util.Locale;
import org.parlour.api.Text;

/** Something that has a name in the player's language. */
interface Named {
    /** Its name. */
    Text label();

    /** How a constant is written in moves, options and keys: {@code LIU_BEI} is {@code liu-bei}. */
    static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
