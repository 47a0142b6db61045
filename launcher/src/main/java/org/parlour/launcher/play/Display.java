package org.parlour.launcher.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import org.parlour.api.Seat;
import org.parlour.engine.text.Words;
import org.parlour.launcher.console.Screen;
import org.parlour.table.Snapshot;
import org.parlour.terminal.MatchRenderer;
import org.parlour.terminal.draw.Lines;
import org.parlour.terminal.draw.Styles;

/** A session on a terminal: one screen, drawn afresh before each prompt. */
final class Display implements Presenter {
    private static final int USUAL_ROWS = 24;
    private static final int LONGEST_NOTICE = 3;
    private static final int LATEST_CHAT = 2;

    private final Screen screen;

    /** Whom the answer and the page are for. They go when someone else is looking. */
    private Optional<Seat> viewer = Optional.empty();

    private String answer = "";
    private String warning = "";
    private Pager pager = Pager.CLOSED;

    /** The step after which the log is news: those since a person was last asked. */
    private int old = -1;

    private int asked = -1;
    private int step = -1;
    private Snapshot.Status status = Snapshot.Status.WAITING;

    /** The numbers of the last line of chat, and of the last one before the person's latest Enter. */
    private long chatShown;

    private long chatRead;

    Display(Screen screen) {
        this.screen = screen;
    }

    @Override
    public void present(Turn turn) {
        if (turn.mover().isPresent()) {
            asked = turn.seen().step();
        }
        turn.seen().chat().forEach(line -> chatShown = line.number());
        MatchRenderer renderer = new MatchRenderer(turn.seen());
        screen.show((columns, rows) -> pager.isOpen()
                ? pager.draw(rows, turn.words())
                : renderer.screen(
                        turn.words().say("parlour.play.corner"),
                        old,
                        footer(turn, renderer, columns, rows),
                        columns,
                        rows));
    }

    private List<AttributedString> footer(Turn turn, MatchRenderer renderer, int columns, int rows) {
        Words words = turn.words();
        List<AttributedString> footer = new ArrayList<>();
        turn.seen().chat().stream()
                .filter(line -> line.number() > Math.max(chatRead, chatShown - LATEST_CHAT))
                .forEach(line -> footer.addAll(notice(words.say(Presenter.chat(line)), Styles.CHEER, columns, 2)));
        turn.remarks().forEach(remark -> footer.addAll(notice(words.say(remark), Styles.TYPED, columns, 2)));
        footer.addAll(renderer.status(columns));
        // With only one move there is no list, so there is room to say why.
        if (rows > USUAL_ROWS || turn.hasOneMove()) {
            footer.addAll(renderer.hints(columns));
        }
        if (turn.mover().isPresent() && !turn.hasOneMove()) {
            footer.addAll(turn.compounds(columns));
            footer.addAll(
                    MoveList.of(turn.moves(), words, columns, rows < USUAL_ROWS - 1 ? 2 : 3 + (rows - USUAL_ROWS) / 4));
        } else {
            footer.addAll(notice(
                    words.say(turn.advice()),
                    turn.seen().handOver().isPresent() ? Styles.ALERT : Styles.TYPED,
                    columns,
                    0));
        }
        for (String alert : List.of(turn.seen().notice().map(words::say).orElse(""), warning, answer)) {
            footer.addAll(notice(alert, Styles.ALERT, columns, 0));
        }
        return footer;
    }

    private static List<AttributedString> notice(String text, AttributedStyle style, int columns, int indent) {
        return text.isEmpty()
                ? List.of()
                : Lines.wrap(Lines.of(text, style), columns, indent).stream()
                        .limit(LONGEST_NOTICE)
                        .toList();
    }

    @Override
    public boolean absorbs(String line) {
        boolean turning = pager.isOpen() && (line.isEmpty() || line.equalsIgnoreCase("q"));
        pager = line.isEmpty() ? pager.turned(screen.rows() - 1) : Pager.CLOSED;
        answer = "";
        warning = "";
        chatRead = chatShown;
        return turning;
    }

    @Override
    public void tell(String answer) {
        this.answer = answer;
    }

    @Override
    public void warn(String warning) {
        this.warning = warning;
    }

    @Override
    public void page(List<AttributedString> lines) {
        pager = new Pager(wrapped(lines), false);
    }

    @Override
    public void pageBackwards(List<AttributedString> lines) {
        pager = new Pager(wrapped(lines), true);
    }

    private List<AttributedString> wrapped(List<AttributedString> lines) {
        return lines.stream()
                .flatMap(line -> Lines.wrap(line, screen.columns(), 0).stream())
                .toList();
    }

    @Override
    public void changed(Snapshot seen) {
        if (seen.game().hasSecrets() && !seen.you().equals(viewer)) {
            answer = "";
            pager = Pager.CLOSED;
        }
        viewer = seen.you();
        if (seen.step() != step || seen.status() != status) {
            status = seen.status();
            step = seen.step();
            old = Math.min(asked, step);
            answer = "";
        }
    }

    @Override
    public void finish(Snapshot seen) {
        if (seen.status() == Snapshot.Status.OVER) {
            MatchRenderer renderer = new MatchRenderer(seen);
            int columns = screen.columns();
            // Leaves room below for what can be done next.
            screen.say(renderer.screen("", old, renderer.status(columns), columns, screen.rows() - 3));
        }
    }
}
