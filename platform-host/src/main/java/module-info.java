import org.jspecify.annotations.NullMarked;

/** What a JVM host adds to the engine: records as files and, for the launcher and the server, plugins. */
@NullMarked
module org.parlour.host {
    requires static org.jspecify;
    requires transitive org.parlour.engine;
    requires static jdk.compiler;
    requires org.commonmark;
    requires org.objectweb.asm;
    requires tools.jackson.databind;

    exports org.parlour.host.records;
    exports org.parlour.host.plugins to
            org.parlour.launcher,
            org.parlour.server,
            org.parlour.testkit;
    exports org.parlour.host.code to
            org.parlour.server,
            org.parlour.testkit;
    exports org.parlour.host.json to
            org.parlour.launcher,
            org.parlour.server,
            org.parlour.testkit;
    exports org.parlour.host.files to
            org.parlour.launcher,
            org.parlour.server;
    exports org.parlour.host.markdown to
            org.parlour.launcher,
            org.parlour.server;
    exports org.parlour.host.programs to
            org.parlour.server;
    exports org.parlour.host.simulation to
            org.parlour.launcher;
    exports org.parlour.host.build to
            org.parlour.launcher;

    uses org.parlour.api.Game;
    uses org.parlour.api.Bot;
}
