package org.parlour.games.cards;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.parlour.api.Context;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Seat;
import org.parlour.api.Setup;
import org.parlour.api.State;
import org.parlour.api.script.ScriptedGame;
import org.parlour.testkit.Scenario;

/**
 * A position laid out by hand, and then played as a real match. The seats are Liu Bei, Zhang Fei, Cao Cao, Sun Quan and
 * Lu Meng. Hands start empty, and the rest of the deck is in the pile.
 */
final class Rig implements Game {
    static final String[] NAMES = {"Ann", "Bob", "Cy", "Dee", "Eve"};
    static final String HEROES = "liu-bei,zhang-fei,cao-cao,sun-quan,lu-meng";
    static final String ROLES = "king,loyalist,rebel,rebel,spy";

    private static final Info INFO = new Cards().info();

    final Scenario game;
    private final List<Consumer<Rules>> layout = new ArrayList<>();
    private Rules rules;
    private State<?> state;

    /** The rules, with the layout in place of the deal. */
    private final class LaidOut extends Rules {
        LaidOut(Setup setup) {
            super(setup);
        }

        @Override
        protected void setUp() {
            rules = this;
            quietly(() -> {
                dealRoles();
                pickCharacters();
                pile.add(Deck.CARDS);
                layout.forEach(change -> change.accept(this));
            });
        }
    }

    /** The action stage of a character, in turn 1 of 300. */
    Rig(Hero current, String roles) {
        game = Scenario.scenario(this).players(NAMES).option("roles", roles).option("characters", HEROES);
        turn(1, current);
    }

    static Rig turnOf(Hero current) {
        return new Rig(current, ROLES);
    }

    static List<Card> cards(String texts) {
        return Stream.of(texts.split(" ", -1))
                .filter(text -> !text.isEmpty())
                .map(text -> Words.find(Deck.CARDS, text).orElseThrow())
                .toList();
    }

    static Seat seat(Hero hero) {
        return Seat.of(Hero.ALL.indexOf(hero));
    }

    @Override
    public Info info() {
        return INFO;
    }

    @Override
    public State<?> start(Setup setup, Context context) {
        state = new ScriptedGame(INFO, LaidOut::new) {}.start(setup, context);
        return state;
    }

    Rig turn(int number, Hero current) {
        return lay(rules -> {
            rules.turn.number.set(number);
            rules.turn.seat.set(seat(current));
            rules.turn.stage.set(Stage.ACTION);
        });
    }

    Rig hand(Hero hero, String cards) {
        return lay(rules -> rules.pile.move(cards(cards), rules.players.playing(hero).hand));
    }

    Rig tools(Hero hero, String cards) {
        return lay(rules -> rules.pile.move(cards(cards), rules.players.playing(hero).tools));
    }

    Rig health(Hero hero, int health) {
        return lay(rules -> rules.players.playing(hero).health.set(health));
    }

    Rig dead(Hero... heroes) {
        for (Hero hero : heroes) {
            health(hero, 0).lay(rules -> {
                rules.players.playing(hero).alive.set(false);
                rules.players.playing(hero).role.reveal();
            });
        }
        return this;
    }

    /** Leaves only these cards in the pile and the discards, and puts the rest in a hand. */
    Rig piles(String pile, String discards, Hero hoarder) {
        return lay(rules -> {
            rules.pile.move(cards(discards), rules.discards);
            List<Card> rest = new ArrayList<>(rules.pile.cards());
            cards(pile).forEach(rest::remove);
            rules.pile.move(rest, rules.players.playing(hoarder).hand);
        });
    }

    /** Everyone remembers who harmed and helped whom in another match. */
    Rig after(Rig earlier) {
        return lay(rules -> Hero.ALL.forEach(hero ->
                rules.players.playing(hero).treason.set(earlier.of(hero).treason.get())));
    }

    /** Changes the position, which must not have been played or looked at. */
    Rig lay(Consumer<Rules> change) {
        if (rules != null) {
            throw new IllegalStateException("The match has begun");
        }
        layout.add(change);
        return this;
    }

    Rig dice(String cards) {
        game.dice(cards(cards).toArray());
        return this;
    }

    Rig play(String... moves) {
        game.play(moves);
        return this;
    }

    Rules rules() {
        game.match();
        return rules;
    }

    State<?> state() {
        game.match();
        return state;
    }

    Player of(Hero hero) {
        return rules().players.playing(hero);
    }

    int health(Hero hero) {
        return of(hero).health.get();
    }

    List<Card> hand(Hero hero) {
        return of(hero).hand.cards();
    }

    List<Card> discards() {
        return rules().discards.cards();
    }

    /** Who is asked what, such as {@code cao-cao take}. */
    String asked() {
        return game.view(CardsView.class)
                .asked()
                .map(asked -> Hero.ALL.get(asked.seat().index()).word() + " " + asked.phase())
                .orElse("over");
    }
}
