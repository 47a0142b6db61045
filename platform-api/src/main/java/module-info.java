import org.jspecify.annotations.NullMarked;

/** What a game or a bot implements. Start at {@link org.parlour.api.Game}. */
@NullMarked
module org.parlour.api {
    requires static org.jspecify;

    exports org.parlour.api;
    exports org.parlour.api.scene;
    exports org.parlour.api.script;
    exports org.parlour.api.internal to
            org.parlour.engine;
    exports org.parlour.api.internal.script to
            org.parlour.engine,
            org.parlour.testkit;
}
