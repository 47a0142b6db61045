package org.parlour.games.acquire;

import org.parlour.api.Text;
import org.parlour.api.scene.Colour;
import org.parlour.api.scene.Element;

/** Marks a tile or a heading as a chain's, with the chain's colour and its letter. */
final class ChainPicture {
    private ChainPicture() {}

    static <E extends Element<E>> E mark(E element, Chain chain) {
        return element.colour(colour(chain)).symbol(Text.plain(chain.word().substring(0, 1)));
    }

    static Colour colour(Chain chain) {
        return switch (chain) {
            case WORLDWIDE -> Colour.PURPLE;
            case SACKSON -> Colour.RED;
            case FESTIVAL -> Colour.GREEN;
            case IMPERIAL -> Colour.YELLOW;
            case AMERICAN -> Colour.BLUE;
            case CONTINENTAL -> Colour.TEAL;
            case TOWER -> Colour.ORANGE;
        };
    }
}
