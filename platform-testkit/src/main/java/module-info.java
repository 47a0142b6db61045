import org.jspecify.annotations.NullMarked;

/** Tests for games, for use from any test framework. */
@NullMarked
module org.parlour.testkit {
    requires static org.jspecify;
    requires transitive org.parlour.engine;

    exports org.parlour.testkit;
}
