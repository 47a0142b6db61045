package org.parlour.games.cards;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.parlour.api.Context;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Setup;
import org.parlour.testkit.Scenario;

/**
 * A position laid out by hand, and then played as a real match. The seats are Liu Bei, Zhang Fei, Cao Cao, Sun Quan and
 * Lu Meng. Hands start empty, and the rest of the deck is in the pile.
 */
final class Rig implements Game {
    static final String[] NAMES = {"Ann", "Bob", "Cy", "Dee", "Eve"};
    static final String HEROES = "liu-bei,zhang-fei,cao-cao,sun-quan,lu-meng";
    static final String ROLES = "king,loyalist,rebel,rebel,spy";

    final Table table;
    final Scenario game = Scenario.scenario(this).players(NAMES);

    /** The action stage of a character, in turn 1 of 300. */
    Rig(Hero current, String roles) {
        table = new Table(Lineup.roles(roles).items(), Hero.ALL, 300);
        turn(1, current);
    }

    static Rig turnOf(Hero current) {
        return new Rig(current, ROLES);
    }

    static List<Card> cards(String texts) {
        return Stream.of(texts.split(" ", -1))
                .filter(text -> !text.isEmpty())
                .map(text -> Deck.find(text).orElseThrow())
                .toList();
    }

    @Override
    public Info info() {
        return new Cards().info();
    }

    @Override
    public CardsState start(Setup setup, Context context) {
        return state();
    }

    CardsState state() {
        return new CardsState(table);
    }

    Rig turn(int number, Hero current) {
        table.turn = new Turn(number, of(current).seat());
        Stages.act(table);
        return this;
    }

    Rig hand(Hero hero, String cards) {
        fromPile(cards).forEach(of(hero).hand::add);
        return this;
    }

    Rig tools(Hero hero, String cards) {
        fromPile(cards).forEach(of(hero)::addTool);
        return this;
    }

    Rig health(Hero hero, int health) {
        of(hero).health = health;
        return this;
    }

    Rig dead(Hero... heroes) {
        for (Hero hero : heroes) {
            health(hero, 0).of(hero).alive = false;
        }
        return this;
    }

    /** Leaves only these cards in the pile and the discards, and puts the rest in a hand. */
    Rig piles(String pile, String discards, Hero hoarder) {
        List<Card> kept = fromPile(pile);
        fromPile(discards).forEach(table.discards::add);
        of(hoarder).hand.addAll(table.pile);
        table.pile.clear();
        kept.forEach(table.pile::add);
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

    Player of(Hero hero) {
        return table.playing(hero);
    }

    List<Card> hand(Hero hero) {
        return of(hero).hand.toList();
    }

    /** Who is asked what, such as {@code cao-cao take}. */
    String asked() {
        return table.isOver()
                ? "over"
                : table.question().asked().hero().word() + " "
                        + table.question().name();
    }

    private List<Card> fromPile(String texts) {
        List<Card> cards = cards(texts);
        for (Card card : cards) {
            assertThat(table.pile.contains(card)).as("%s is in the pile", card).isTrue();
            table.pile.remove(card);
        }
        return cards;
    }
}
