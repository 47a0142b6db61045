package org.parlour.games.acquire;

import java.util.List;
import java.util.Optional;
import org.parlour.api.Text;

/** The seven hotel chains, in chain order. */
public enum Chain {
    WORLDWIDE("Worldwide", 0),
    SACKSON("Sackson", 0),
    FESTIVAL("Festival", 100),
    IMPERIAL("Imperial", 100),
    AMERICAN("American", 100),
    CONTINENTAL("Continental", 200),
    TOWER("Tower", 200);

    static final List<Chain> ALL = List.of(values());
    static final int COUNT = ALL.size();
    static final int LOWEST_PRICE = WORLDWIDE.price(2);

    private final String word;
    private final int premium;

    Chain(String word, int premium) {
        this.word = word;
        this.premium = premium;
    }

    static Optional<Chain> named(String word) {
        return ALL.stream().filter(chain -> chain.word.equalsIgnoreCase(word)).findFirst();
    }

    /** How it is written in a move. */
    public String word() {
        return word;
    }

    /** Its name in the player's language. */
    public Text title() {
        return Text.of("chain." + word);
    }

    /** The price of one share, in dollars, when the chain has so many tiles: two or more. */
    public int price(int size) {
        int hundreds = size <= 5 ? size : Math.min(6 + (size - 1) / 10, 10);
        return 100 * hundreds + premium;
    }

    /** Its place in chain order, from 0. */
    @SuppressWarnings("EnumOrdinal") // Chain order is a rule of the game.
    int index() {
        return ordinal();
    }
}
