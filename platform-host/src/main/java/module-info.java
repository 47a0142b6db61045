import org.jspecify.annotations.NullMarked;

/** What a JVM host adds: games from a folder, and reports of simulations. Start at {@link org.parlour.host.plugins.Plugins}. */
@NullMarked
module org.parlour.host {
    requires static org.jspecify;
    requires transitive org.parlour.table;
    requires static jdk.compiler;
    requires java.xml;
    requires com.samskivert.jmustache;
    requires org.apache.commons.numbers.gamma;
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

    opens org.parlour.host.simulation to
            com.samskivert.jmustache;

    uses org.parlour.api.Game;
    uses org.parlour.api.Bot;
}
