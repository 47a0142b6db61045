package org.parlour.launcher.play;

import java.util.List;
import java.util.Locale;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import org.parlour.engine.Match;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.text.Folder;
import org.parlour.engine.text.Words;
import org.parlour.launcher.console.Console;
import org.parlour.launcher.console.Prompt;
import org.parlour.launcher.console.Reply;
import org.parlour.launcher.draw.Lines;

/**
 * Where a match is played: all that a session takes from the world outside.
 *
 * @param clock nanoseconds
 * @param thinkers where bots think
 */
record Room(Console console, Locale language, LongSupplier clock, Executor thinkers) {
    private static final Folder TEXT = Folder.of(Room.class, "_play");

    static Room of(Console console, Locale language) {
        return new Room(console, language, System::nanoTime, thought -> {
            Thread thread = new Thread(thought, "bot");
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
        return console.read(new Prompt(() -> Lines.of("[y/N] "), List.of(), "", due)) instanceof Reply.Line line
                && List.of("y", "yes", "是").contains(Spelling.tidy(line.text()));
    }
}
