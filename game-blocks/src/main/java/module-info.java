import org.jspecify.annotations.NullMarked;

/** Blocks, a puzzle for one. */
@NullMarked
module org.parlour.games.blocks {
    requires static org.jspecify;
    requires transitive org.parlour.api;

    exports org.parlour.games.blocks;

    provides org.parlour.api.Game with
            org.parlour.games.blocks.Blocks;
}
