package org.parlour.launcher.play;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Message;
import org.parlour.launcher.cli.CommonOptions;
import org.parlour.table.LocalTable;
import org.parlour.table.Snapshot;
import org.parlour.terminal.draw.Printable;

/** Keeps a match however it is left, and says how to come back to it. */
final class ExitHandler {
    private final LocalTable table;
    private final Environment environment;
    private final Timing timing;
    private final SaveFile file;
    private final CommonOptions common;
    private final SaveFolder saves;
    private final AtomicBoolean said = new AtomicBoolean();

    ExitHandler(
            LocalTable table,
            SaveFile file,
            Environment environment,
            Timing timing,
            CommonOptions common,
            SaveFolder saves) {
        this.table = table;
        this.file = file;
        this.environment = environment;
        this.timing = timing;
        this.common = common;
        this.saves = saves;
    }

    /** Gets ready for the process to be stopped, as by Ctrl-C with piped input. */
    void prepare() {
        if (environment.isLive()) {
            bookmark();
        }
        Runtime.getRuntime().addShutdownHook(new Thread(() -> say(isOver() ? "replay" : "resume")));
    }

    /** Makes sure that the match is in some file, and returns why not in its own, if it is not. */
    Optional<Message> finish(boolean playsOn) {
        table.close();
        boolean over = isOver();
        if (playsOn || (over && !environment.isLive() && file.discardIfProvisional())) {
            said.set(true);
            return Optional.empty();
        }
        Optional<Message> trouble = file.catchUp();
        if (trouble.isPresent()) {
            rescue();
        }
        bookmark();
        say(over && file.isUpToDate() ? "replay" : "resume");
        return trouble;
    }

    private boolean isOver() {
        return table.snapshot().status() == Snapshot.Status.OVER;
    }

    private void rescue() {
        try {
            file.saveAs(new SaveFolder(Path.of(System.getProperty("java.io.tmpdir")))
                    .fresh(table.snapshot().game().id()));
        } catch (InputException e) {
            common.complain(common.cause(e), e);
        }
    }

    private void bookmark() {
        saves.bookmark(file.path(), timing, isOver());
    }

    private void say(String verb) {
        if (said.compareAndSet(false, true)) {
            environment.console().close();
            if (SaveFile.isTaken(file.path())) {
                System.out.println(environment.words().say("parlour.play." + (file.isUpToDate() ? verb : "behind")));
                System.out.println(Printable.of("  " + command(verb)));
            }
        }
    }

    private String command(String verb) {
        return common.commandLine(verb, file.path())
                + (verb.equals("resume") && environment.isLive() ? timing.flags() : "");
    }
}
