package org.parlour.launcher.play;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.coordinator.Pace;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Message;
import org.parlour.launcher.cli.CommonOptions;
import org.parlour.launcher.cli.Printable;

/** Keeps a match however it is left, and says how to come back to it. */
final class ExitHandler {
    private final LocalMatch local;
    private final SaveFile file;
    private final CommonOptions common;
    private final SaveFolder saves;
    private final AtomicBoolean said = new AtomicBoolean();

    ExitHandler(LocalMatch local, CommonOptions common, SaveFolder saves) {
        this.local = local;
        this.file = local.file();
        this.common = common;
        this.saves = saves;
    }

    /** Gets ready for the process to be stopped, as by Ctrl-C with piped input. */
    void prepare() {
        bookmark();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> say("resume")));
    }

    /** Makes sure that the match is in some file, and returns why not in its own, if it is not. */
    Optional<Message> finish() {
        MatchRecord record = local.record();
        boolean over = local.match().phase().isOver();
        if (over && !local.isLive() && file.discardIfProvisional()) {
            said.set(true);
            return Optional.empty();
        }
        Optional<Message> trouble = file.catchUp(record);
        if (trouble.isPresent()) {
            rescue(record);
        }
        bookmark();
        say(over && file.isUpToDate() ? "replay" : "resume");
        return trouble;
    }

    private void rescue(MatchRecord record) {
        try {
            file.saveAs(new SaveFolder(Path.of(System.getProperty("java.io.tmpdir"))).fresh(record.game()), record);
        } catch (InputException e) {
            common.complain(common.cause(e), e);
        }
    }

    private void bookmark() {
        if (local.isLive()) {
            saves.bookmark(file.path(), local.match().phase().isOver());
        }
    }

    private void say(String verb) {
        if (said.compareAndSet(false, true)) {
            local.environment().console().close();
            if (SaveFile.isTaken(file.path())) {
                System.out.println(local.words().say("parlour.play." + (file.isUpToDate() ? verb : "behind")));
                System.out.println(Printable.of("  " + command(verb)));
            }
        }
    }

    private String command(String verb) {
        Pace pace = verb.equals("resume") ? local.pace() : Pace.UNTIMED;
        return common.commandLine(verb, file.path())
                + (pace.timer() > 0 ? " --timer " + pace.timer() : "")
                + (pace.clock() > 0 ? " --clock " + new ClockArgument(pace.clock(), pace.increment()) : "");
    }
}
