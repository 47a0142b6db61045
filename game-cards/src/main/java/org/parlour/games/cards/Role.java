package org.parlour.games.cards;

import java.util.List;
import org.parlour.api.Text;
import org.parlour.api.script.Face;

/** A player's side. Only the king's is known from the start. */
public enum Role implements Face {
    KING,
    LOYALIST,
    REBEL,
    SPY;

    static final List<Role> USUAL = List.of(KING, LOYALIST, REBEL, REBEL, SPY);

    /** How it is written in the {@code roles} option. */
    public String word() {
        return text();
    }

    /** How it wins. */
    public Text goal() {
        return Text.of("goal." + word());
    }

    boolean isRoyal() {
        return this == KING || this == LOYALIST;
    }
}
