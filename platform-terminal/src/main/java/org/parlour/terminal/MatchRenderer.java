package org.parlour.terminal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jline.utils.AttributedString;
import org.parlour.api.Outcome;
import org.parlour.api.Text;
import org.parlour.api.scene.Note;
import org.parlour.api.scene.Part;
import org.parlour.engine.Event;
import org.parlour.engine.Placing;
import org.parlour.engine.text.Folder;
import org.parlour.engine.text.Words;
import org.parlour.table.Participant;
import org.parlour.table.Snapshot;
import org.parlour.terminal.draw.Lines;
import org.parlour.terminal.draw.Styles;
import org.parlour.terminal.draw.ViewRenderer;

/** A match as one viewer may see it, in lines of text. All that is drawn of a match comes through here. */
public final class MatchRenderer {
    /** The lines that a scene may have on a terminal of 24, beside a title, a little log and a prompt. */
    public static final int USUAL_ROWS = 17;

    private static final int LEAST_LOG = 3;
    private static final int USUAL_FOOTER = 3;

    private final Snapshot seen;
    private final Words words;

    /** With a draft in the snapshot, it draws what that would lead to. */
    public MatchRenderer(Snapshot seen) {
        this.seen = seen;
        this.words = seen.words().with(Folder.of(MatchRenderer.class, "parlour.draw"));
    }

    /** The game's name. */
    public AttributedString title() {
        return Lines.of(seen.game().name(), Styles.STRONG);
    }

    /** The scene, in no more than the rows if that can be done. */
    public List<AttributedString> scene(int columns, int rows) {
        List<String> names = seen.players().stream().map(Participant::name).toList();
        return new ViewRenderer(words, names, seen.acting(), seen.game().teams(), columns).draw(seen.view(), rows);
    }

    /** The whole log. */
    public List<AttributedString> log() {
        return seen.log().stream()
                .map(event -> Lines.of(words.say(event.text())))
                .toList();
    }

    /** What the scene tells the viewer for the decision in hand. */
    public List<AttributedString> hints(int columns) {
        List<AttributedString> lines = new ArrayList<>();
        for (Part part : seen.scene().ungrouped()) {
            if (part instanceof Note note && note.isHint()) {
                lines.addAll(Lines.wrap(Lines.of(words.say(note.text())), columns, 2));
            }
        }
        return lines;
    }

    /** What the match is waiting for, or how it ended. */
    public List<AttributedString> status(int columns) {
        return seen.outcome().isEmpty()
                ? Lines.wrap(Lines.of(words.say(seen.prompt()), Styles.STRONG), columns, 2)
                : result(columns);
    }

    /**
     * A whole screen: the title, the scene, as much of the log as fits, and the footer.
     *
     * @param corner goes opposite the title
     * @param old the last step whose lines of the log are old news
     */
    public List<AttributedString> screen(String corner, int old, List<AttributedString> footer, int columns, int rows) {
        List<AttributedString> lines = new ArrayList<>();
        int rest = columns - title().columnLength() - 1;
        lines.add(Lines.spaced(title(), Lines.right(Lines.of(corner, Styles.FAINT), rest)));

        // A longer footer takes from the log first, so that a refusal does not make the board jump.
        int sceneRows = rows - 1 - Math.max(LEAST_LOG + USUAL_FOOTER - 1, footer.size());
        List<AttributedString> scene = scene(columns, sceneRows);
        int most = Math.max(1, rows - 2 - footer.size());
        if (scene.size() > most + 1) {
            lines.addAll(scene.subList(0, most));
            lines.add(Lines.of(words.say("parlour.draw.cropped"), Styles.ALERT));
        } else {
            lines.addAll(scene);
        }

        int room = rows - lines.size() - footer.size();
        lines.addAll(latest(old, columns, room));
        lines.addAll(footer);
        return lines;
    }

    /** The end of the log, under a rule that says how much of the news is not shown. */
    private List<AttributedString> latest(int old, int columns, int rows) {
        List<Event> events = seen.log();
        long news = events.stream().filter(event -> event.step() > old).count();
        boolean isRuled = rows > LEAST_LOG || (rows > 1 && news > rows);
        int room = Math.max(0, isRuled ? rows - 1 : rows);
        List<AttributedString> lines = new ArrayList<>();
        for (int index = events.size() - 1; index >= 0 && lines.size() < room; index--, news--) {
            Event event = events.get(index);
            lines.addAll(
                    0,
                    Lines.wrap(
                            Lines.of(words.say(event.text()), event.step() > old ? Styles.PLAIN : Styles.FAINT),
                            columns,
                            2));
        }
        lines.subList(0, Math.max(0, lines.size() - room)).clear();
        if (isRuled) {
            String more = news > 0 ? "── " + words.say("parlour.draw.more", news) + " " : "";
            int rest = Math.max(0, columns - Lines.of(more).columnLength());
            lines.add(0, Lines.of(more + "─".repeat(rest), Styles.FAINT));
        }
        return lines;
    }

    private List<AttributedString> result(int columns) {
        List<Placing> ranked = seen.outcome().stream()
                .sorted(Comparator.comparingInt(Placing::rank)
                        .thenComparingInt(placing -> -Objects.requireNonNullElse(placing.score(), 0)))
                .toList();
        List<String> winners = ranked.stream()
                .filter(placing -> placing.result() == Outcome.Result.WIN)
                .map(Placing::player)
                .toList();
        String verdict = Optional.ofNullable(ranked.get(0).result())
                .map(best -> switch (best) {
                    case WIN -> words.say("parlour.draw.win", winners, winners.size());
                    case DRAW -> words.say(ranked.size() > 1 ? "parlour.draw.draw" : "parlour.draw.over");
                    case LOSS -> words.say("parlour.draw.loss");
                })
                .orElse(words.say("parlour.draw.over"));
        List<AttributedString> items = new ArrayList<>(List.of(Lines.of(verdict, Styles.CHEER)));
        if (!seen.reason().equals(Text.NONE)) {
            items.add(0, Lines.of(words.say(seen.reason())));
        }
        for (Placing placing : ranked) {
            Optional.ofNullable(placing.score())
                    .ifPresent(score -> items.add(Lines.of(words.say("parlour.draw.score", placing.player(), score))));
        }
        return Lines.flow(items, "   ", columns);
    }
}
