package org.parlour.examples.guilds;

import java.util.Locale;
import org.parlour.api.Text;
import org.parlour.api.scene.Colour;
import org.parlour.api.script.Face;

/** Every kind of card, with its type and cost. Hands and the supply are sorted in this order. */
enum Card implements Face {
    PENNY(Type.COIN, 0, 1),
    GROAT(Type.COIN, 3, 2),
    FLORIN(Type.COIN, 6, 3),
    STALL(Type.PROPERTY, 2, 1),
    TOWNHOUSE(Type.PROPERTY, 5, 2),
    CHARTER(Type.PROPERTY, 8, 5),
    FINE(Type.PENALTY, 0, -1),

    COOPER(Type.ACTION, 2),
    HAWKER(Type.ACTION, 2),
    SWEEP(Type.ACTION, 2),
    DYER(Type.ACTION, 3),
    LOCKSMITH(Type.REACTION, 3),
    MEDDLER(Type.ATTACK, 3),
    PORTER(Type.ACTION, 3),
    POTTER(Type.ACTION, 3),
    SURVEYOR(Type.ACTION, 3),
    TAILOR(Type.ACTION, 3),
    ASSAYER(Type.ACTION, 4),
    BAILIFF(Type.ATTACK, 4),
    BREWER(Type.ACTION, 4),
    FOREMAN(Type.ACTION, 4),
    FOWLER(Type.ACTION, 4),
    GLEANER(Type.ACTION, 4),
    PAWNBROKER(Type.ACTION, 4),
    SCRIBE(Type.ACTION, 4),
    BEADLE(Type.ATTACK, 5),
    BOOKBINDER(Type.ACTION, 5),
    DRAPER(Type.ACTION, 5),
    GLAZIER(Type.ACTION, 5),
    JOINER(Type.ACTION, 5),
    RAGMAN(Type.ATTACK, 5);

    enum Type {
        COIN(Colour.YELLOW),
        PROPERTY(Colour.GREEN),
        PENALTY(Colour.PURPLE),
        ACTION(Colour.BROWN),
        ATTACK(Colour.RED),
        REACTION(Colour.BLUE);

        final Colour colour;

        Type(Colour colour) {
            this.colour = colour;
        }
    }

    final Type type;
    final int cost;

    /** The money of a coin, or the points of a property or penalty. */
    private final int worth;

    Card(Type type, int cost) {
        this(type, cost, 0);
    }

    Card(Type type, int cost, int worth) {
        this.type = type;
        this.cost = cost;
        this.worth = worth;
    }

    boolean isAction() {
        return type == Type.ACTION || type == Type.ATTACK || type == Type.REACTION;
    }

    boolean isCoin() {
        return type == Type.COIN;
    }

    int money() {
        return isCoin() ? worth : 0;
    }

    int points() {
        return isCoin() ? 0 : worth;
    }

    @Override
    public org.parlour.api.scene.Card draw(org.parlour.api.scene.Card blank) {
        return blank.picture(text() + ".svg")
                .colour(type.colour)
                .cost(Text.plain(cost))
                .text(Text.of("type." + type.name().toLowerCase(Locale.ROOT), Text.of("text." + text(), worth)));
    }
}
