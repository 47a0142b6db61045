package org.parlour.launcher.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jline.utils.AttributedString;
import org.parlour.api.Seats;
import org.parlour.engine.Match;
import org.parlour.engine.text.Words;
import org.parlour.launcher.console.Screen;
import org.parlour.launcher.draw.Lines;
import org.parlour.launcher.draw.MatchRenderer;
import org.parlour.launcher.draw.Styles;

/** A session on a terminal: one screen, drawn afresh before each prompt. */
final class Display implements Presenter {
    private static final int USUAL_ROWS = 24;
    private static final int LONGEST_NOTICE = 3;

    private final Screen screen;
    private final Match match;
    private final Words words;
    private final Locale language;

    /** Whom the answer and the page are for. They go when someone else is looking. */
    private Seats viewer = Seats.NONE;

    private String answer = "";
    private String warning = "";
    private Pager pager = Pager.CLOSED;

    /** The step after which the log is news: those since a person was last asked. */
    private int seen = -1;

    private int asked = -1;

    Display(Screen screen, Match match, Words words, Locale language) {
        this.screen = screen;
        this.match = match;
        this.words = words;
        this.language = language;
    }

    @Override
    public void present(Wait wait) {
        if (match.game().info().hasSecrets() && !wait.viewer().equals(viewer)) {
            answer = "";
            pager = Pager.CLOSED;
        }
        viewer = wait.viewer();
        if (wait.mover().isPresent()) {
            asked = match.steps().size();
        }
        MatchRenderer renderer = wait.renderer();
        screen.show((columns, rows) -> pager.isOpen()
                ? pager.draw(rows, words)
                : renderer.screen(
                        words.say("parlour.play.corner"), seen, footer(wait, renderer, columns, rows), columns, rows));
    }

    private List<AttributedString> footer(Wait wait, MatchRenderer renderer, int columns, int rows) {
        List<AttributedString> footer = new ArrayList<>();
        AttributedString advice =
                Lines.of(words.say(wait.advice()), wait instanceof HandOver ? Styles.ALERT : Styles.TYPED);
        wait.remarks()
                .forEach(remark -> Lines.wrap(Lines.of(words.say(remark), Styles.TYPED), columns, 2).stream()
                        .limit(LONGEST_NOTICE)
                        .forEach(footer::add));
        footer.addAll(renderer.status(columns));
        if (rows > USUAL_ROWS) {
            footer.addAll(renderer.hints(columns));
        }
        if (wait.mover().isPresent() && !wait.hasOneMove()) {
            footer.addAll(wait.compounds(columns));
            footer.addAll(
                    MoveList.of(wait.moves(), words, columns, rows < USUAL_ROWS - 1 ? 2 : 3 + (rows - USUAL_ROWS) / 4));
        } else {
            footer.addAll(Lines.wrap(advice, columns, 0));
        }
        for (String notice : List.of(warning, answer)) {
            if (!notice.isEmpty()) {
                Lines.wrap(Lines.of(notice, Styles.ALERT), columns, 0).stream()
                        .limit(LONGEST_NOTICE)
                        .forEach(footer::add);
            }
        }
        return footer;
    }

    @Override
    public boolean absorbs(String line) {
        boolean turning = pager.isOpen() && (line.isEmpty() || line.equalsIgnoreCase("q"));
        pager = line.isEmpty() ? pager.turned(screen.rows() - 1) : Pager.CLOSED;
        answer = "";
        warning = "";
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
    public void changed() {
        seen = Math.min(asked, match.steps().size());
        answer = "";
    }

    @Override
    public void finish(Seats viewer) {
        if (match.phase().isOver()) {
            MatchRenderer renderer = new MatchRenderer(match, viewer, language);
            int columns = screen.columns();
            // Leaves room below for where the match is saved, and for the shell's prompt.
            screen.say(renderer.screen("", seen, renderer.status(columns), columns, screen.rows() - 3));
        }
    }
}
