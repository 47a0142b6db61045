import org.jspecify.annotations.NullMarked;

/** Snakes and Ladders. */
@NullMarked
module org.parlour.games.snakes {
    requires static org.jspecify;
    requires transitive org.parlour.api;

    exports org.parlour.games.snakes;

    provides org.parlour.api.Game with
            org.parlour.games.snakes.Snakes;
}
