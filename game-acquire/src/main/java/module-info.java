import org.jspecify.annotations.NullMarked;

/** Acquire, unofficially. */
@NullMarked
module org.parlour.games.acquire {
    requires static org.jspecify;
    requires transitive org.parlour.api;

    exports org.parlour.games.acquire;

    provides org.parlour.api.Game with
            org.parlour.games.acquire.Acquire;
}
