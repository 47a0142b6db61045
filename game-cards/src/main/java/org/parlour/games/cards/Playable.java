package org.parlour.games.cards;

import java.util.stream.Stream;

/** Finds what a player may play in their action stage. It strikes out whole kinds, which is quicker than asking each card. */
final class Playable {
    private static final Kind[] RESTRICTED =
            Stream.of(Kind.values()).filter(Kind::isRestricted).toArray(Kind[]::new);
    private static final Bag ONLY_ANSWERS = new Bag();

    static {
        Stream.of(Kind.values())
                .filter(kind -> kind.use == Kind.Use.ANSWER)
                .map(Deck::all)
                .forEach(ONLY_ANSWERS::addAll);
    }

    private Playable() {}

    static Bag of(Player player, Turn turn) {
        Bag playable = player.hand.copy();
        playable.removeAll(ONLY_ANSWERS);
        for (Kind kind : RESTRICTED) {
            if (kind.objection(turn, player) != null) {
                playable.removeAll(Deck.all(kind));
            }
        }
        return playable;
    }
}
