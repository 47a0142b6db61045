package org.parlour.host.programs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.parlour.host.programs.ProgramBot.WORDS;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.parlour.engine.input.Limit;
import org.parlour.engine.text.InputException;

/** A running process that answers a line with a line. */
final class Program {
    private static final int ERRORS_KEPT = 500;
    private static final int ERROR_WAIT_MILLIS = 200;
    private static final int LAST_WAIT_SECONDS = 2;
    private static final Set<Program> RUNNING = ConcurrentHashMap.newKeySet();

    static {
        Runtime.getRuntime()
                .addShutdownHook(new Thread(() -> RUNNING.parallelStream().forEach(Program::finish)));
    }

    private final Process process;
    private volatile String errors = "";
    private final Thread errorReader;
    private volatile boolean hasHeardResult;
    private final long started = System.nanoTime();

    /** The answer to its first question, which may come long after that move was due. */
    private @Nullable Future<String> first;

    /** It has not answered yet, but may still do so. */
    static final class StillLoading extends RuntimeException {
        StillLoading() {
            super(null, null, false, false);
        }
    }

    private Program(Process process) {
        this.process = process;
        this.errorReader = inBackground(this::readErrors);
    }

    static Program start(List<String> written, Path folder) {
        List<String> command = new ArrayList<>(written);
        // Windows would look for ./bot.exe in Parlour's own working folder.
        if (command.get(0).contains("/") || command.get(0).contains(File.separator)) {
            command.set(0, folder.resolve(command.get(0)).toString());
        }
        try {
            Program program =
                    new Program(OrphanKiller.startWatched(new ProcessBuilder(command).directory(folder.toFile())));
            RUNNING.add(program);
            return program;
        } catch (IOException e) {
            throw WORDS.refuse("program.start", String.valueOf(e.getMessage()));
        }
    }

    /** The question is made only when the program is ready for it, since it says how much time is left. */
    String answer(Supplier<String> question, Supplier<Duration> timeLeft) {
        if (first != null) {
            awaitFirst(first, timeLeft.get());
        }
        String line = question.get();
        Future<String> answer = begin(() -> talk(line));
        if (first != null) {
            return await(answer, timeLeft.get());
        }
        first = answer;
        return awaitFirst(answer, timeLeft.get());
    }

    private String awaitFirst(Future<String> answer, Duration longest) {
        try {
            return await(answer, longest);
        } catch (InputException e) {
            long age = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - started);
            throw !answer.isDone() && age < Limit.BOT_START_SECONDS.most() ? new StillLoading() : e;
        }
    }

    /** Sends a line that gets no answer, and gives it back. */
    String tell(String result, Duration longest) {
        hasHeardResult = true;
        if (first != null) {
            awaitFirst(first, longest);
        }
        return await(
                begin(() -> {
                    write(result);
                    return result;
                }),
                longest);
    }

    /** Another thread does the talking, since a pipe cannot be interrupted. */
    private static Future<String> begin(Callable<String> talking) {
        FutureTask<String> talk = new FutureTask<>(talking);
        inBackground(talk);
        return talk;
    }

    private static String await(Future<String> talk, Duration longest) {
        try {
            return talk.get(longest.toNanos(), TimeUnit.NANOSECONDS);
        } catch (ExecutionException e) {
            throw e.getCause() instanceof InputException refusal ? refusal : WORDS.refuse("program.ended");
        } catch (TimeoutException e) {
            throw WORDS.refuse("program.late");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw WORDS.refuse("program.late");
        }
    }

    /** Ends it. One that learns from results first sees the end of its input, and has a moment to save. */
    void finish() {
        try {
            if (hasHeardResult) {
                // Closing waits for any write that is stuck.
                inBackground(new FutureTask<>(() -> {
                    process.getOutputStream().close();
                    return true;
                }));
                process.waitFor(LAST_WAIT_SECONDS, TimeUnit.SECONDS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        stop();
    }

    /** Ends it with all that it has started. Its streams stay open, so that its last errors can be read. */
    void stop() {
        OrphanKiller.kill(process.toHandle());
        RUNNING.remove(this);
    }

    String lastErrors() {
        try {
            errorReader.join(ERROR_WAIT_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return errors.strip();
    }

    private String talk(String question) throws IOException {
        InputStream output = process.getInputStream();
        write(question);
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int next = output.read();
                next != '\n' && !Limit.BOT_ANSWER.isExceededBy(line.size());
                next = output.read()) {
            if (next < 0) {
                throw new EOFException();
            }
            line.write(next);
        }
        if (Limit.BOT_ANSWER.isExceededBy(line.size())) {
            throw WORDS.refuse("program.long", Limit.BOT_ANSWER.notice());
        }
        if (output.available() > 0) {
            throw WORDS.refuse("program.floods");
        }
        return line.toString(UTF_8);
    }

    private void write(String line) throws IOException {
        process.getOutputStream().write((line + "\n").getBytes(UTF_8));
        process.getOutputStream().flush();
    }

    private void readErrors() {
        char[] some = new char[ERRORS_KEPT];
        try (Reader reader = new InputStreamReader(process.getErrorStream(), UTF_8)) {
            for (int count = reader.read(some); count >= 0; count = reader.read(some)) {
                String all = errors + new String(some, 0, count);
                errors = all.substring(Math.max(0, all.length() - ERRORS_KEPT));
            }
        } catch (IOException e) {
            errors = String.valueOf(e.getMessage());
        }
    }

    private static Thread inBackground(Runnable work) {
        Thread thread = new Thread(work, "parlour-program");
        thread.setDaemon(true);
        thread.start();
        return thread;
    }
}
