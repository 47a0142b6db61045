package org.parlour.launcher.play;

import java.util.List;
import java.util.Locale;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import org.parlour.engine.Match;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.text.Folder;
import org.parlour.engine.text.Words;
import org.parlour.launcher.console.Console;
import org.parlour.launcher.console.Prompt;
import org.parlour.launcher.console.ReadResult;
import org.parlour.launcher.draw.Lines;

/**
 * All that a session takes from the world outside.
 *
 * @param clock milliseconds, which a change of the date does not disturb
 * @param botThreads where bots think
 */
record Environment(Console console, Locale language, LongSupplier clock, Executor botThreads) {
    private static final Folder TEXT = Folder.of(Environment.class, "parlour.play");

    static Environment of(Console console, Locale language) {
        long start = System.nanoTime();
        LongSupplier clock = () -> TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
        return new Environment(console, language, clock, job -> {
            Thread thread = new Thread(job, "bot");
            thread.setDaemon(true);
            thread.start();
        });
    }

    Words words() {
        return Words.engine().with(TEXT).in(language);
    }

    Words words(Match match) {
        return match.words().with(TEXT).in(language);
    }

    /** Asks for a yes. Anything else is a no, and so is silence until something falls due. */
    boolean agrees(BooleanSupplier due) {
        return console.read(new Prompt(() -> Lines.of("[y/N] "), List.of(), "", due)) instanceof ReadResult.Line line
                && List.of("y", "yes", "是").contains(Spelling.tidy(line.text()));
    }
}
