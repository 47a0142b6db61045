import org.jspecify.annotations.NullMarked;

/** Runs any game, with no library but the API. Start at {@link org.parlour.engine.Match}. */
@NullMarked
module org.parlour.engine {
    requires static org.jspecify;
    requires transitive org.parlour.api;

    exports org.parlour.engine;
    exports org.parlour.engine.bots;
    exports org.parlour.engine.simulation;
    exports org.parlour.engine.text;
    exports org.parlour.engine.input to
            org.parlour.host,
            org.parlour.launcher,
            org.parlour.server,
            org.parlour.table,
            org.parlour.testkit;
    exports org.parlour.engine.thinking to
            org.parlour.server;
    exports org.parlour.engine.review to
            org.parlour.launcher,
            org.parlour.server,
            org.parlour.table;
    exports org.parlour.engine.training to
            org.parlour.launcher;
    exports org.parlour.engine.playout to
            org.parlour.host,
            org.parlour.server;
    exports org.parlour.engine.step to
            org.parlour.testkit;
    exports org.parlour.engine.coordinator to
            org.parlour.launcher,
            org.parlour.server,
            org.parlour.table,
            tools.jackson.databind;
}
