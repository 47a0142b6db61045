package org.parlour.launcher.console;

import java.util.List;
import org.jline.utils.AttributedString;
import org.parlour.terminal.draw.Lines;

/** Lines out and lines in. One that can do more is a {@link Screen}. */
public interface Console extends AutoCloseable {
    /** A screen if both input and output are a capable terminal, and otherwise plain text. */
    static Console open() {
        return TerminalScreen.open().map(Console.class::cast).orElseGet(() -> new PipeConsole(System.in, System.out));
    }

    int columns();

    /** Adds lines below the earlier ones. */
    void say(List<AttributedString> lines);

    default void say(String line) {
        say(List.of(Lines.of(line)));
    }

    /** Waits for a line. */
    ReadResult read(Prompt prompt);

    /** Puts the terminal back as it was. It may be called twice, and from any thread. */
    @Override
    void close();
}
