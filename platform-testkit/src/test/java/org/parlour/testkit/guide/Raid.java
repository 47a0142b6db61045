package org.parlour.testkit.guide;

import org.parlour.api.Context;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Option;
import org.parlour.api.Setup;
import org.parlour.api.State;

/** The game that docs/game-guide.md quotes: hidden cards, a die, an interruption, options and two versions of the rules. */
public final class Raid implements Game {
    enum Loot {
        MODEST,
        VERY_RICH
    }

    static final Option<Integer> TARGET = Option.range("target", 5, 30, 12);
    static final Option<Loot> LOOT = Option.choice("loot", Loot.MODEST);

    @Override
    public Info info() {
        return Info.of("raid", 2, 4).options(TARGET, LOOT).withSecrets().rules(2);
    }

    @Override
    public State<?> start(Setup setup, Context context) {
        int sides = setup.get(LOOT) == Loot.MODEST ? 4 : 6;
        int wage = setup.rules() >= 2 ? 1 : 2;
        return new Village(setup.players(), new Village.Terms(setup.get(TARGET), sides, wage), context);
    }
}
