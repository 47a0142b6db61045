package org.parlour.examples.guilds;

import static org.parlour.examples.guilds.Card.*;

import java.util.ArrayList;
import java.util.List;
import org.parlour.api.Dice;

/** Which ten Actions are for sale in a match. */
enum Town {
    FIRST_GAME,
    RIVALRY,
    FINE_WORK,
    RANDOM;

    List<Card> actions(Dice dice) {
        return switch (this) {
            case FIRST_GAME ->
                List.of(COOPER, HAWKER, LOCKSMITH, PORTER, SURVEYOR, BAILIFF, FOREMAN, SCRIBE, DRAPER, JOINER);
            case RIVALRY ->
                List.of(SWEEP, LOCKSMITH, MEDDLER, PORTER, TAILOR, BREWER, PAWNBROKER, BEADLE, BOOKBINDER, RAGMAN);
            case FINE_WORK -> List.of(HAWKER, SWEEP, DYER, PORTER, POTTER, ASSAYER, FOREMAN, FOWLER, GLEANER, GLAZIER);
            case RANDOM -> anyTen(dice);
        };
    }

    private static List<Card> anyTen(Dice dice) {
        List<Card> box = new ArrayList<>(List.of(Card.values()));
        box.removeIf(card -> !card.isAction());
        List<Card> ten = new ArrayList<>();
        while (ten.size() < 10) {
            ten.add(dice.draw(box, Card::text));
        }
        return ten;
    }
}
