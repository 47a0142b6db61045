import org.jspecify.annotations.NullMarked;

/** Tests for games, for use from any test framework. */
@NullMarked
module org.parlour.testkit {
    requires static org.jspecify;
    requires transitive org.parlour.engine;
    requires org.parlour.host;
    requires tools.jackson.databind;

    exports org.parlour.testkit;
}
