import org.jspecify.annotations.NullMarked;

/** Blocks, a puzzle of falling blocks and bridges. */
@NullMarked
module org.parlour.games.blocks {
    requires static org.jspecify;
    requires transitive org.parlour.api;
}
