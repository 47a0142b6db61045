package org.parlour.games.cards;

import java.util.List;
import org.parlour.api.Text;
import org.parlour.api.script.Face;

/** A character. */
public enum Hero implements Face {
    /** Gives cards away in his action stage. The second of a turn heals him. */
    LIU_BEI,
    /** Attacks as often as he likes. */
    ZHANG_FEI,
    /** May take the Attack that damaged him. */
    CAO_CAO,
    /** Exchanges any of his cards, once in his action stage. */
    SUN_QUAN,
    /** May skip his discard stage if he has not attacked. */
    LU_MENG;

    static final List<Hero> ALL = List.of(values());

    /** How it is written as a target and in the {@code characters} option. */
    public String word() {
        return text();
    }

    /** The name of its ability. */
    public Text ability() {
        return Text.of("ability." + word());
    }

    /** What its ability does. */
    public Text about() {
        return Text.of("can." + word());
    }
}
