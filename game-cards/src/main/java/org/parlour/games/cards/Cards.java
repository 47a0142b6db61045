package org.parlour.games.cards;

import java.util.List;
import org.parlour.api.Info;
import org.parlour.api.Option;
import org.parlour.api.script.ScriptedGame;

/** The hidden-role card game. Its view is a {@link CardsView}. */
public final class Cards extends ScriptedGame {
    static final int PLAYERS = 5;
    static final Option<List<Role>> ROLES = Option.text(
                    "roles", (text, setup) -> Lineup.roles(text), setup -> Lineup.RANDOM)
            .asSecret();
    static final Option<List<Hero>> CHARACTERS =
            Option.text("characters", (text, setup) -> Lineup.heroes(text), setup -> Lineup.RANDOM);
    static final Option<Integer> MAX_TURNS = Option.range("max-turns", 1, 10_000, 300);

    /** The game, as the service loader makes it. */
    public Cards() {
        super(Info.of("cards", PLAYERS, PLAYERS).options(ROLES, CHARACTERS, MAX_TURNS), Rules::new);
    }
}
