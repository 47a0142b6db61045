package org.parlour.launcher.play;

import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.text.Folder;
import org.parlour.engine.text.Words;
import org.parlour.launcher.console.Console;
import org.parlour.launcher.console.Prompt;
import org.parlour.launcher.console.ReadResult;
import org.parlour.launcher.console.Screen;
import org.parlour.table.Snapshot;
import org.parlour.terminal.draw.Lines;

/** The console and the language of a session, and the warnings that wait to be shown there. */
final class Environment {
    private static final Folder TEXT = Folder.of(Environment.class, "parlour.play");

    private final Console console;
    private final Locale language;
    private final Queue<String> warnings = new ConcurrentLinkedQueue<>();

    Environment(Console console, Locale language) {
        this.console = console;
        this.language = language;
    }

    static Words words(Snapshot seen) {
        return seen.words().with(TEXT);
    }

    Words words() {
        return Words.engine().with(TEXT).in(language);
    }

    Console console() {
        return console;
    }

    Locale language() {
        return language;
    }

    /** Whether a person is watching as it happens, and not a pipe. */
    boolean isLive() {
        return console instanceof Screen;
    }

    /** For any thread. */
    void warn(String warning) {
        warnings.add(warning);
    }

    void takeWarnings(Consumer<String> shown) {
        for (String warning = warnings.poll(); warning != null; warning = warnings.poll()) {
            shown.accept(warning);
        }
    }

    /** Asks for a yes. Anything else is a no, and so is silence until something falls due. */
    boolean agrees(BooleanSupplier due) {
        return console.read(new Prompt(() -> Lines.of("[y/N] "), List.of(), "", due)) instanceof ReadResult.Line line
                && List.of("y", "yes", "是").contains(Spelling.tidy(line.text()));
    }
}
