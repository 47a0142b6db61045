package org.parlour.examples.guilds;

import org.parlour.api.Info;
import org.parlour.api.Option;
import org.parlour.api.script.ScriptedGame;

/** Guilds, for two to four. */
public final class Guilds extends ScriptedGame {
    static final Option<Town> TOWN = Option.choice("town", Town.FIRST_GAME);
    static final Option<Integer> ROUNDS = Option.range("rounds", 5, 40, 30);

    public Guilds() {
        super(Info.of("guilds", 2, 4).options(TOWN, ROUNDS), Rules::new);
    }
}
