package org.parlour.distribution;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs the built {@code bin/parlour} as a user would, with standard input that is not a terminal. */
public final class Parlour {
    public static final Path HOME = Path.of(System.getProperty("parlour.home"));
    public static final Path ROOT = Path.of(System.getProperty("parlour.root"));

    /** A test with the tag {@code longer-in-soak} runs in every build, and with more cases in the soak. */
    public static final boolean IN_SOAK = Boolean.getBoolean("parlour.soak");

    private final ProcessBuilder process;
    private String input = "";

    public record Result(int status, String out, String err) {
        public List<String> lines() {
            return out.lines().toList();
        }
    }

    private Parlour(ProcessBuilder process) {
        this.process = process;
    }

    public static Parlour parlour(Object... args) {
        ProcessBuilder process = new ProcessBuilder(HOME.resolve("bin/parlour").toString());
        for (Object arg : args) {
            process.command().add(arg.toString());
        }
        return new Parlour(process)
                .env("JAVA_HOME", System.getProperty("java.home"))
                .env("JAVA_OPTS", "-XX:TieredStopAtLevel=1 -XX:CICompilerCount=1 -XX:+UseSerialGC")
                .env("PARLOUR_COMMAND", "parlour")
                .env("XDG_STATE_HOME", HOME.resolveSibling("state").toString())
                .env("LC_ALL", "C.UTF-8");
    }

    public Parlour in(Path folder) {
        process.directory(folder.toFile());
        return this;
    }

    public Parlour env(String name, String value) {
        process.environment().put(name, value);
        return this;
    }

    /** Adds to {@code JAVA_OPTS}. */
    public Parlour jvmOption(String option) {
        process.environment().merge("JAVA_OPTS", " " + option, String::concat);
        return this;
    }

    public Parlour typing(String lines) {
        input = lines;
        return this;
    }

    /** For a command that keeps running. The caller starts it and ends it. */
    public ProcessBuilder process() {
        return process;
    }

    public Result run() {
        try {
            return run(Files.createTempDirectory("parlour-run"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    private Result run(Path streams) throws IOException, InterruptedException {
        Path in = Files.writeString(streams.resolve("in"), input);
        Path out = streams.resolve("out");
        Path err = streams.resolve("err");
        Process running = process.redirectInput(in.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try {
            if (!running.waitFor(5, TimeUnit.MINUTES)) {
                throw new AssertionError(process.command() + " did not end");
            }
            return new Result(running.exitValue(), Files.readString(out), Files.readString(err));
        } finally {
            running.destroyForcibly();
            for (Path file : List.of(in, out, err, streams)) {
                Files.delete(file);
            }
        }
    }
}
