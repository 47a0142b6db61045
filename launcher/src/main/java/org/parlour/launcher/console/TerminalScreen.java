package org.parlour.launcher.console;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jline.keymap.BindingReader;
import org.jline.reader.LineReader;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.AttributedCharSequence.ForceMode;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import org.jline.utils.InfoCmp.Capability;
import org.jline.utils.NonBlockingReader;
import org.jspecify.annotations.Nullable;
import org.parlour.launcher.cli.StandardOutput;
import org.parlour.terminal.draw.Lines;

/** A real terminal. Pages go on its alternate screen, which has no scrollback and leaves the shell's as it was. */
final class TerminalScreen implements Screen {
    private static final String CLEAR_SCROLLBACK = "\033[3J";
    private static final Logger JLINE_LOG = Logger.getLogger("org.jline");
    private static final int CTRL_C = 3;

    /** Longer than between the keys of someone who is still typing, or who presses Enter twice. */
    private static final int QUIET_MILLIS = 350;

    private static final int MOST_DISCARDED = 200;
    private static final int TICK_MILLIS = 100;

    private final Terminal terminal;
    private final Attributes original;
    private final BindingReader keys;
    private LineEditor editor;
    private @Nullable Page page;
    private List<Integer> drawnAt = List.of();
    private volatile boolean stale;
    private volatile boolean interrupted;
    private boolean closed;

    private TerminalScreen(Terminal terminal) {
        this.terminal = terminal;
        this.original = terminal.getAttributes();
        this.keys = new BindingReader(terminal.reader());
        this.editor = newEditor();
    }

    @SuppressWarnings("SystemConsoleNull") // Only a quick way out: where it is never null, JLine finds the pipe.
    static Optional<Screen> open() {
        if (System.console() == null) {
            return Optional.empty();
        }
        // It would log a stack trace for a TERM that it does not know, and then go on well enough.
        JLINE_LOG.setLevel(Level.OFF);
        try {
            Terminal terminal = TerminalBuilder.builder()
                    .systemOutput(TerminalBuilder.SystemOutput.SysOut)
                    .encoding(StandardOutput.charset())
                    .graphemeCluster(false)
                    .dumb(true)
                    .build();
            if (terminal.getType().startsWith(Terminal.TYPE_DUMB)) {
                terminal.close();
                return Optional.empty();
            }
            return Optional.of(new TerminalScreen(terminal));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static boolean isColourless() {
        return !System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
    }

    @Override
    public int columns() {
        return terminal.getColumns() > 0 ? terminal.getColumns() : 80;
    }

    @Override
    public int rows() {
        return terminal.getRows() > 0 ? terminal.getRows() : 24;
    }

    @Override
    public synchronized void say(List<AttributedString> lines) {
        leavePage();
        lines.forEach(line -> terminal.writer().println(ansi(line)));
        terminal.flush();
    }

    @Override
    public synchronized void show(Page next) {
        if (closed) {
            return;
        }
        if (page == null) {
            // Between prompts too, keys must not echo and Ctrl-C must not kill.
            terminal.enterRawMode();
            terminal.handle(Terminal.Signal.INT, signal -> interrupted = true);
            terminal.puts(Capability.enter_ca_mode);
            terminal.puts(Capability.clear_screen);
        }
        page = next;
        stale = false;
        drawnAt = List.of(columns(), rows());
        List<AttributedString> lines = next.draw(columns(), rows() - 1);
        terminal.puts(Capability.cursor_home);
        for (AttributedString line : lines.subList(Math.max(0, lines.size() - rows() + 1), lines.size())) {
            terminal.puts(Capability.clr_eol);
            terminal.writer().print(ansi(Lines.clip(line, columns())) + "\r\n");
        }
        terminal.puts(Capability.clr_eos);
        terminal.flush();
    }

    @Override
    public void wipe() {
        show((columns, rows) -> List.of());
        terminal.puts(Capability.clear_screen);
        terminal.writer().print(CLEAR_SCROLLBACK);
        terminal.flush();
        editor = newEditor();
        try {
            for (int count = 0, key = 0; key >= 0 && count < MOST_DISCARDED; count++) {
                key = terminal.reader().read(QUIET_MILLIS);
                interrupted |= key == CTRL_C;
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public ReadResult read(Prompt prompt) {
        Prompt request = prompt;
        while (!interrupted) {
            editor.option(LineReader.Option.ERASE_LINE_ON_FINISH, page != null);
            ReadResult reply =
                    editor.read(request, () -> prompt.due().getAsBoolean() || interrupted || needsRedrawing());
            if (!(reply instanceof ReadResult.Due due) || prompt.due().getAsBoolean()) {
                return reply;
            }
            redraw();
            request = new Prompt(prompt.label(), prompt.completions(), due.draft(), prompt.due());
        }
        return new ReadResult.Left();
    }

    @Override
    public NavigationKey key() {
        while (!interrupted && keys.peekCharacter(TICK_MILLIS) == NonBlockingReader.READ_EXPIRED) {
            if (needsRedrawing()) {
                redraw();
            }
        }
        return interrupted
                ? NavigationKey.QUIT
                : Objects.requireNonNullElse(keys.readBinding(NavigationKey.bindings()), NavigationKey.QUIT);
    }

    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            leavePage();
            try {
                terminal.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private LineEditor newEditor() {
        return new LineEditor(terminal, this::ansi, () -> stale = true);
    }

    private boolean needsRedrawing() {
        return page != null && (stale || !drawnAt.equals(List.of(columns(), rows())));
    }

    private void redraw() {
        if (page != null) {
            show(page);
        }
    }

    private void leavePage() {
        if (page != null) {
            page = null;
            terminal.puts(Capability.clear_screen);
            terminal.puts(Capability.exit_ca_mode);
            terminal.flush();
            terminal.setAttributes(original);
            terminal.handle(Terminal.Signal.INT, Terminal.SignalHandler.SIG_DFL);
        }
    }

    /** Style by style, since JLine would turn the box-drawing characters of a whole line into ASCII. */
    private String ansi(AttributedString line) {
        int colours = Objects.requireNonNullElse(terminal.getNumericCapability(Capability.max_colors), 0);
        StringBuilder ansi = new StringBuilder();
        for (int start = 0; start < line.length(); start = line.runLimit(start)) {
            AttributedStyle style = line.styleAt(start);
            if (isColourless() || colours < 8) {
                style = style.foregroundOff().backgroundOff();
            }
            String sample = new AttributedString("x", style).toAnsi(colours, ForceMode.None);
            ansi.append(sample.replace("x", line.subSequence(start, line.runLimit(start))));
        }
        return ansi.toString();
    }
}
