package org.parlour.launcher.draw;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jline.utils.AttributedString;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.api.View;
import org.parlour.api.scene.Drawable;
import org.parlour.api.scene.Note;
import org.parlour.api.scene.Part;
import org.parlour.engine.Draft;
import org.parlour.engine.Event;
import org.parlour.engine.Match;
import org.parlour.engine.text.Folder;
import org.parlour.engine.text.Words;

/** A match as one viewer may see it, in lines of text. All that is drawn of a match comes through here. */
public final class MatchRenderer {
    /** The lines that a scene may have on a terminal of 24, beside a title, a little log and a prompt. */
    public static final int USUAL_ROWS = 17;

    private static final int LEAST_LOG = 3;
    private static final int USUAL_FOOTER = 3;
    private static final int MOST_IN_A_ROW = 10;

    private final Match match;
    private final Seats viewer;
    private final Words words;
    private final Optional<Draft> draft;

    public MatchRenderer(Match match, Seats viewer, Locale language) {
        this(match, viewer, language, Optional.empty());
    }

    /** With a draft of the viewer's, it draws what that would lead to. */
    public MatchRenderer(Match match, Seats viewer, Locale language, Optional<Draft> draft) {
        this.draft = draft;
        this.match = match;
        this.viewer = viewer;
        this.words = match.words()
                .with(Folder.of(MatchRenderer.class, "parlour.draw"))
                .in(language);
    }

    /** The game's name. */
    public AttributedString title() {
        return Lines.of(words.nameOf(match.game()), Styles.STRONG);
    }

    /** The scene, in no more than the rows if that can be done. */
    public List<AttributedString> scene(int columns, int rows) {
        return new ViewRenderer(
                        words,
                        match.players(),
                        match.phase().acting(),
                        match.game().info().teams(),
                        columns)
                .draw(view(), rows);
    }

    /** What the viewer heard after a step; after -1 for the whole log. */
    public List<AttributedString> log(int after) {
        return match.events(viewer, after, match.steps().size()).stream()
                .map(event -> Lines.of(words.say(event.text())))
                .toList();
    }

    /** What the scene tells the viewer for the decision in hand. */
    public List<AttributedString> hints(int columns) {
        List<AttributedString> lines = new ArrayList<>();
        for (Part part : view() instanceof Drawable drawable ? drawable.scene().ungrouped() : List.<Part>of()) {
            if (part instanceof Note note && note.isHint()) {
                lines.addAll(Lines.wrap(Lines.of(words.say(note.text())), columns, 2));
            }
        }
        return lines;
    }

    /** What the match is waiting for, or how it ended. */
    public List<AttributedString> status(int columns) {
        return match.phase()
                .outcome()
                .map(outcome -> result(outcome, columns))
                .orElseGet(() -> Lines.wrap(
                        Lines.of(
                                words.say(draft.map(Draft::prompt)
                                        .orElse(match.phase().prompt())),
                                Styles.STRONG),
                        columns,
                        2));
    }

    /**
     * A whole screen: the title, the scene, as much of the log as fits, and the footer.
     *
     * @param corner goes opposite the title
     * @param seen the last step whose lines of the log are old news
     */
    public List<AttributedString> screen(
            String corner, int seen, List<AttributedString> footer, int columns, int rows) {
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
        if (room > LEAST_LOG) {
            lines.add(Lines.of("─".repeat(columns), Styles.FAINT));
            room--;
        }
        lines.addAll(latest(seen, columns, room));
        lines.addAll(footer);
        return lines;
    }

    private View view() {
        return draft.map(Draft::view).orElseGet(() -> match.view(viewer));
    }

    private List<AttributedString> latest(int seen, int columns, int rows) {
        List<Event> events = match.events(viewer);
        List<AttributedString> entries =
                events.subList(Math.max(0, events.size() - MOST_IN_A_ROW * Math.max(0, rows)), events.size()).stream()
                        .map(event ->
                                Lines.of(words.say(event.text()), event.step() > seen ? Styles.PLAIN : Styles.FAINT))
                        .toList();
        // If the news would not fit a line each, it is run together.
        boolean crowded = events.stream().filter(event -> event.step() > seen).count() > rows;
        List<AttributedString> lines = crowded
                ? Lines.wrap(Lines.join(" | ", entries), columns, 0)
                : entries.stream()
                        .flatMap(entry -> Lines.wrap(entry, columns, 2).stream())
                        .toList();
        return lines.subList(Math.max(0, lines.size() - Math.max(0, rows)), lines.size());
    }

    private List<AttributedString> result(Outcome outcome, int columns) {
        List<Seat> ranked = match.seats().toList().stream()
                .sorted(Comparator.comparingInt(outcome::rank)
                        .thenComparingInt(seat -> -outcome.score(seat).orElse(0)))
                .toList();
        List<Seat> winners = ranked.stream()
                .filter(seat -> outcome.result(seat).orElse(null) == Outcome.Result.WIN)
                .toList();
        String verdict = outcome.result(ranked.get(0))
                .map(best -> switch (best) {
                    case WIN -> words.say("parlour.draw.win", winners, winners.size());
                    case DRAW -> words.say(ranked.size() > 1 ? "parlour.draw.draw" : "parlour.draw.over");
                    case LOSS -> words.say("parlour.draw.loss");
                })
                .orElse(words.say("parlour.draw.over"));
        List<AttributedString> items = new ArrayList<>(List.of(Lines.of(verdict, Styles.CHEER)));
        if (!outcome.reason().equals(Text.NONE)) {
            items.add(0, Lines.of(words.say(outcome.reason())));
        }
        for (Seat seat : ranked) {
            outcome.score(seat).ifPresent(score -> items.add(Lines.of(words.say("parlour.draw.score", seat, score))));
        }
        return Lines.flow(items, "   ", columns);
    }
}
