import org.jspecify.annotations.NullMarked;

/** A table to sit at, in process or on a server, and records as files. Start at {@link org.parlour.table.GameTable}. */
@NullMarked
module org.parlour.table {
    requires static org.jspecify;
    requires transitive org.parlour.engine;
    requires tools.jackson.databind;

    exports org.parlour.table;
    exports org.parlour.host.records;
    exports org.parlour.table.json to
            org.parlour.host,
            org.parlour.launcher,
            org.parlour.server,
            org.parlour.terminal,
            org.parlour.testkit;
    exports org.parlour.table.files to
            org.parlour.launcher,
            org.parlour.server;
}
