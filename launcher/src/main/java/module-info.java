import org.jspecify.annotations.NullMarked;

/** The command line and the terminal client. */
@NullMarked
module org.parlour.launcher {
    requires static org.jspecify;
    requires de.siegmar.fastcsv;
    requires info.picocli;
    requires java.compiler;
    requires java.logging;
    requires me.tongfei.progressbar;
    requires org.commonmark;
    requires org.jline.reader;
    requires org.jline.terminal;
    requires org.parlour.host;
    requires static org.parlour.server;
    requires org.parlour.terminal;
    requires org.parlour.testkit;
    requires tools.jackson.databind;

    opens org.parlour.launcher to
            info.picocli;
    opens org.parlour.launcher.authoring to
            info.picocli;
    opens org.parlour.launcher.cli to
            info.picocli;
    opens org.parlour.launcher.games to
            info.picocli;
    opens org.parlour.launcher.play to
            info.picocli;
    opens org.parlour.launcher.replay to
            info.picocli;
    opens org.parlour.launcher.serve to
            info.picocli;
    opens org.parlour.launcher.simulate to
            info.picocli;
}
