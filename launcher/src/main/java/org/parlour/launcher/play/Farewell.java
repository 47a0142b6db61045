package org.parlour.launcher.play;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Message;
import org.parlour.launcher.cli.Common;
import org.parlour.launcher.cli.Printable;

/** Keeps a match however it is left, and says how to come back to it. */
final class Farewell {
    private final Table table;
    private final SaveFile file;
    private final Common common;
    private final SaveFolder saves;
    private final AtomicBoolean said = new AtomicBoolean();

    Farewell(Table table, Common common, SaveFolder saves) {
        this.table = table;
        this.file = table.file();
        this.common = common;
        this.saves = saves;
    }

    /** Gets ready for the process to be stopped, as by Ctrl-C with piped input. */
    void prepare() {
        bookmark();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> say("resume")));
    }

    /** Makes sure that the match is in some file, and returns why not in its own, if it is not. */
    Optional<Message> bid() {
        MatchRecord record = table.match().record();
        boolean over = table.match().phase().isOver();
        if (over && !table.isLive() && file.discardIfProvisional()) {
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
        if (table.isLive()) {
            saves.bookmark(file.path(), table.match().phase().isOver());
        }
    }

    private void say(String verb) {
        if (said.compareAndSet(false, true)) {
            table.room().console().close();
            if (SaveFile.isTaken(file.path())) {
                System.out.println(table.words().say("parlour.play." + (file.isUpToDate() ? verb : "behind")));
                System.out.println(Printable.of("  " + command(verb)));
            }
        }
    }

    private String command(String verb) {
        String timer = table.timeLimit()
                .filter(limit -> verb.equals("resume"))
                .map(limit -> " --timer " + limit.toSeconds())
                .orElse("");
        return common.commandLine(verb, file.path()) + timer;
    }
}
