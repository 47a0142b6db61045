package org.parlour.launcher.console;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jline.utils.AttributedString;
import org.parlour.engine.input.Limit;

/** Plain text in and out. */
public final class PipeConsole implements Console {
    /** No line may be this long, so what is cut from one here would only have been refused. */
    private static final long LONGEST_LINE = 2 * Math.max(Limit.MOVE_TEXT.most(), Limit.OPTION_VALUE.most());

    private final BufferedReader in;
    private final PrintStream out;

    public PipeConsole(InputStream in, PrintStream out) {
        this.in = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8));
        this.out = out;
    }

    @Override
    public int columns() {
        return 80;
    }

    @Override
    public void say(List<AttributedString> lines) {
        StringBuilder text = new StringBuilder();
        lines.forEach(line -> text.append(line.toString().stripTrailing()).append(System.lineSeparator()));
        out.print(text);
    }

    @Override
    public ReadResult read(Prompt prompt) {
        try {
            // Once nobody reads the answers, as after `| head`, there is no point in going on.
            int next = out.checkError() ? -1 : in.read();
            if (next < 0) {
                return new ReadResult.Left();
            }
            StringBuilder line = new StringBuilder();
            for (; next >= 0 && next != '\n'; next = in.read()) {
                if (line.length() < LONGEST_LINE && next != '\uFEFF') {
                    line.append((char) next);
                }
            }
            return new ReadResult.Line(line.toString().strip());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        out.flush();
    }
}
