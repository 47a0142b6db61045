package org.parlour.distribution;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.parlour.distribution.Parlour.Result;
import org.parlour.launcher.Main;

/**
 * Runs a command in this JVM, with the built installation's games, which saves starting one. A test needs
 * {@link Parlour} instead for the script, a signal, JVM options, or an environment or working folder of its own.
 */
public final class Cli {
    private final List<String> args;
    private String input = "";

    private Cli(List<String> args) {
        this.args = args;
    }

    public static Cli cli(Object... args) {
        return new Cli(Stream.of(args).map(Object::toString).toList());
    }

    public Cli typing(String lines) {
        input = lines;
        return this;
    }

    /** Replaces the JVM's standard streams for a while, so no two tests may run at once in one JVM. */
    public Result run() {
        InputStream usualIn = System.in;
        PrintStream usualOut = System.out;
        PrintStream usualErr = System.err;
        Locale usualLanguage = Locale.getDefault(Locale.Category.DISPLAY);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        try {
            System.setIn(new ByteArrayInputStream(input.getBytes(UTF_8)));
            System.setOut(new PrintStream(out, true, UTF_8));
            System.setErr(new PrintStream(err, true, UTF_8));
            Locale.setDefault(Locale.Category.DISPLAY, Locale.ENGLISH);
            return new Result(Main.execute(args), out.toString(UTF_8), err.toString(UTF_8));
        } finally {
            System.setIn(usualIn);
            System.setOut(usualOut);
            System.setErr(usualErr);
            Locale.setDefault(Locale.Category.DISPLAY, usualLanguage);
        }
    }
}
