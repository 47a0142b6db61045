package org.parlour.games.acquire;

import java.util.AbstractList;
import java.util.Objects;
import org.parlour.games.acquire.Action.Place;
import org.parlour.games.acquire.Action.Word;

/** The legal moves of a place decision. A playout needs only one of them, so no list is filled. */
final class Placements extends AbstractList<Action> {
    private final Tiles playable;
    private final boolean mayEnd;

    Placements(Tiles playable, boolean mayEnd) {
        this.playable = playable;
        this.mayEnd = mayEnd;
    }

    @Override
    public int size() {
        return playable.size() + (mayEnd ? 1 : 0);
    }

    @Override
    public Action get(int index) {
        return Objects.checkIndex(index, size()) < playable.size() ? Place.of(playable.get(index)) : Word.END;
    }
}
