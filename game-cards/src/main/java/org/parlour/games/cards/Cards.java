package org.parlour.games.cards;

import java.util.List;
import org.parlour.api.Context;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Option;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Setup;
import org.parlour.api.State;

/** The hidden-role card game. Its view is a {@link CardsView}. */
public final class Cards implements Game {
    static final int PLAYERS = 5;

    private static final int FIRST_HAND = 4;
    private static final Option<Lineup<Role>> ROLES = Option.text(
                    "roles", (text, setup) -> Lineup.roles(text), setup -> Lineup.RANDOM)
            .asSecret();
    private static final Option<Lineup<Hero>> CHARACTERS =
            Option.text("characters", (text, setup) -> Lineup.heroes(text), setup -> Lineup.RANDOM);
    private static final Option<Integer> MAX_TURNS = Option.range("max-turns", 1, 10_000, 300);
    private static final Info INFO = Info.of("cards", PLAYERS, PLAYERS)
            .options(ROLES, CHARACTERS, MAX_TURNS)
            .withSecrets();

    /** The game, as the service loader makes it. */
    public Cards() {}

    @Override
    public Info info() {
        return INFO;
    }

    @Override
    public State<CardsMove> start(Setup setup, Context context) {
        List<Role> roles = setup.get(ROLES).deal(context, Role::word);
        List<Hero> heroes = setup.get(CHARACTERS).deal(context, Hero::word);
        Table table = new Table(roles, heroes, setup.get(MAX_TURNS));
        for (Seat seat : Seats.all(PLAYERS)) {
            context.tag(seat, "role", table.at(seat).role.word());
            context.tag(seat, "hero", table.at(seat).hero.word());
        }
        Narrator.introduce(table, context);
        Player player = table.king();
        do {
            table.draw(player, FIRST_HAND, context);
            player = table.after(player);
        } while (player != table.king());
        Stages.begin(table, context);
        return new CardsState(table);
    }
}
