package org.parlour.launcher.console;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReader.Option;
import org.jline.reader.ParsedLine;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;

/** JLine's line editor, with a prompt that may change and a wait that may end early. Its history is only in memory. */
final class LineEditor extends LineReaderImpl {
    private static final int TICK_MILLIS = 40;

    private final Function<AttributedString, String> ansi;
    private volatile List<String> completions = List.of();
    private volatile boolean abandoned;

    LineEditor(Terminal terminal, Function<AttributedString, String> ansi, Runnable redraw) {
        super(terminal, "parlour", null);
        this.ansi = ansi;
        setParser(new DefaultParser().quoteChars(new char[0]).escapeChars(new char[0]));
        setCompleter((reader, line, candidates) -> candidates.addAll(nextWords(completions, line)));
        List.of(Option.CASE_INSENSITIVE, Option.DISABLE_EVENT_EXPANSION, Option.LIST_PACKED)
                .forEach(this::setOpt);
        List.of(Option.INSERT_TAB, Option.COMPLETE_MATCHER_TYPO, Option.BRACKETED_PASTE)
                .forEach(this::unsetOpt);
        setVariable(LineReader.LIST_MAX, Integer.MAX_VALUE);
        if (TerminalScreen.isColourless()) {
            setVariable(LineReader.COMPLETION_STYLE_STARTING, "bold");
        }
        getWidgets().put(LineReader.CLEAR_SCREEN, () -> {
            redraw.run();
            return true;
        });
    }

    /** Reads on another thread, so that this one can watch the clock. */
    ReadResult read(Prompt request, BooleanSupplier due) {
        completions = request.completions();
        abandoned = false;
        String first = label(request);
        CompletableFuture<ReadResult> reply = new CompletableFuture<>();
        Thread editing = new Thread(() -> edit(first, request.draft(), reply), "prompt");
        editing.setDaemon(true);
        editing.start();
        String shown = first;
        while (!isSoonDone(reply)) {
            if (due.getAsBoolean()) {
                abandoned = true;
                editing.interrupt();
            } else if (!label(request).equals(shown)) {
                shown = label(request);
                relabel(shown);
            }
        }
        return reply.join();
    }

    private static boolean isSoonDone(CompletableFuture<ReadResult> reply) {
        return reply.thenApply(any -> true)
                .completeOnTimeout(false, TICK_MILLIS, TimeUnit.MILLISECONDS)
                .join();
    }

    private void edit(String label, String draft, CompletableFuture<ReadResult> reply) {
        try {
            reply.complete(new ReadResult.Line(readLine(label, null, draft).strip()));
        } catch (UserInterruptException e) {
            reply.complete(abandoned ? new ReadResult.Due(e.getPartialLine()) : new ReadResult.Left());
        } catch (EndOfFileException e) {
            reply.complete(new ReadResult.Left());
        } catch (RuntimeException | Error e) {
            reply.completeExceptionally(e);
        }
    }

    /** JLine gives a percent sign in a prompt a meaning. */
    private String label(Prompt request) {
        return ansi.apply(request.label().get()).replace("%", "%%");
    }

    private void relabel(String label) {
        lock.lock();
        try {
            if (isReading()) {
                setPrompt(label);
                redisplay();
            }
        } finally {
            lock.unlock();
        }
    }

    /** Word by word, so that a hundred moves come as a few short lists. */
    private static List<Candidate> nextWords(List<String> completions, ParsedLine line) {
        int index = line.wordIndex();
        String typed = String.join(" ", line.words().subList(0, index));
        return completions.stream()
                .map(completion -> List.of(completion.split(" ", -1)))
                .filter(words ->
                        words.size() > index && typed.equalsIgnoreCase(String.join(" ", words.subList(0, index))))
                .map(words -> words.get(index))
                .distinct()
                .map(Candidate::new)
                .toList();
    }
}
