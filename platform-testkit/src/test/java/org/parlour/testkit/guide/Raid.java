package org.parlour.testkit.guide;

import org.parlour.api.Info;
import org.parlour.api.Option;
import org.parlour.api.script.ScriptedGame;

/** The game that docs/game-guide.md quotes: hidden cards, a die, a secret bid, options and two versions of the rules. */
public final class Raid extends ScriptedGame {
    enum Loot {
        MODEST,
        VERY_RICH
    }

    static final Option<Integer> TARGET = Option.range("target", 5, 30, 12);
    static final Option<Loot> LOOT = Option.choice("loot", Loot.MODEST);

    public Raid() {
        super(Info.of("raid", 2, 4).options(TARGET, LOOT).rules(2), Village::new);
    }
}
