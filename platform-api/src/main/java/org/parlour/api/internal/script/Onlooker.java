package org.parlour.api.internal.script;

import org.jspecify.annotations.Nullable;
import org.parlour.api.Seat;
import org.parlour.api.Text;

/** Is told all that one seat knows of a script's match, without the cost of a view. An owner is null for the table. */
public interface Onlooker {
    /**
     * One answer, as far as everyone saw it.
     *
     * @param item the first thing chosen, if it is a card or an enum constant
     */
    record PublicAnswer(
            Seat seat,
            String verb,
            @Nullable Object item,
            @Nullable Object target) {}

    /** A counter, a value, or the size of a zone. Several may have one name. */
    void value(String name, @Nullable Seat owner, Object value);

    /** Equal cards that the seat sees in a zone, or remembers seeing there. */
    void cards(String zone, @Nullable Seat owner, Object card, int count);

    /** The card at a place of a zone that has an order. Places count from 1, or from -1 at the other end. */
    void cardAt(String zone, @Nullable Seat owner, int place, Object card);

    /** The only card of a seat's hand, such as its role. */
    void loneCard(Seat owner, Object card);

    /** What a hint said of the card at a place. */
    void hint(String zone, @Nullable Seat owner, int place, Text label, boolean matched);

    /** How often it has been done. Deeds come after all the above. */
    void answer(PublicAnswer answer, int times);

    /** One of the last few answers: the latest is 0 ago. */
    void recent(PublicAnswer answer, int ago);
}
