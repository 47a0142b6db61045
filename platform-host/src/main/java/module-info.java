import org.jspecify.annotations.NullMarked;

/** What a JVM host adds: games from a folder, and reports of simulations. Start at {@link org.parlour.host.plugins.Plugins}. */
@NullMarked
@SuppressWarnings("requires-automatic") // Commons Statistics has a fixed module name, and no descriptor.
module org.parlour.host {
    requires static org.jspecify;
    requires transitive org.parlour.table;
    requires static jdk.compiler;
    requires org.apache.commons.statistics.distribution;
    requires org.commonmark;
    requires org.objectweb.asm;
    requires tools.jackson.databind;

    exports org.parlour.host.plugins;
    exports org.parlour.host.simulation;
    exports org.parlour.host.code to
            org.parlour.launcher,
            org.parlour.server,
            org.parlour.testkit;
    exports org.parlour.host.markdown to
            org.parlour.launcher,
            org.parlour.server;
    exports org.parlour.host.programs to
            org.parlour.server;
    exports org.parlour.host.build to
            org.parlour.launcher;

    uses org.parlour.api.Game;
    uses org.parlour.api.Bot;
}
