import org.jspecify.annotations.NullMarked;

/** The Game of the Goose. */
@NullMarked
module org.parlour.games.goose {
    requires static org.jspecify;
    requires transitive org.parlour.api;

    exports org.parlour.games.goose;

    provides org.parlour.api.Game with
            org.parlour.games.goose.Goose;
}
