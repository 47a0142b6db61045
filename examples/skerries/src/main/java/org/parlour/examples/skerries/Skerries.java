package org.parlour.examples.skerries;

import java.util.List;
import org.parlour.api.Info;
import org.parlour.api.Option;
import org.parlour.api.script.ScriptedGame;

/** Skerries, for two to four. */
public final class Skerries extends ScriptedGame {
    static final Option<Integer> ROUNDS = Option.range("rounds", 2, 20, 10);

    /** Each seat has so many more fish than the one before it, to make up for coming later. */
    static final Option<Integer> HEAD_START = Option.range("head-start", 0, 4, 1);

    public Skerries() {
        this(CardFile.load());
    }

    private Skerries(List<Deed> cards) {
        super(Info.of("skerries", 2, 4).options(ROUNDS, HEAD_START), setup -> new Voyage(setup, cards));
    }
}
