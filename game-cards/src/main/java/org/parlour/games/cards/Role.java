package org.parlour.games.cards;

import java.util.List;
import org.parlour.api.Text;

/** A player's side. Only the king's is known from the start. */
public enum Role implements Named {
    KING,
    LOYALIST,
    REBEL,
    SPY;

    static final List<Role> ALL = List.of(values());

    private final String word = Named.word(this);

    /** How it is written in the {@code roles} option. */
    public String word() {
        return word;
    }

    @Override
    public Text label() {
        return Text.of("role." + word);
    }

    /** How it wins. */
    public Text goal() {
        return Text.of("goal." + word);
    }

    boolean winsWith(Role other) {
        return this == REBEL ? other == REBEL : isRoyal() && other.isRoyal();
    }

    boolean isRoyal() {
        return this == KING || this == LOYALIST;
    }
}
