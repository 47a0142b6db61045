import org.jspecify.annotations.NullMarked;

/** A hidden-role card game for five. */
@NullMarked
module org.parlour.games.cards {
    requires static org.jspecify;
    requires transitive org.parlour.api;

    exports org.parlour.games.cards;

    provides org.parlour.api.Game with
            org.parlour.games.cards.Cards;
}
