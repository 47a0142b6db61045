package org.parlour.launcher.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jline.utils.AttributedString;
import org.parlour.api.Game;
import org.parlour.api.Seats;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Step;
import org.parlour.engine.text.Folder;
import org.parlour.engine.text.Words;
import org.parlour.launcher.console.Console;
import org.parlour.launcher.console.NavigationKey;
import org.parlour.launcher.console.Screen;
import org.parlour.table.Snapshot;
import org.parlour.terminal.MatchRenderer;
import org.parlour.terminal.draw.Lines;
import org.parlour.terminal.draw.Styles;

/** A saved match, shown to a person. */
final class ReplayViewer {
    private static final int STRIDE = 10;

    private final List<Step> steps;
    private final Match match;
    private final Seats viewer;
    private final Locale language;
    private final Words words;
    private final Optional<String> player;

    /** Checks the whole record, and stands at its end. */
    ReplayViewer(Game game, MatchRecord record, Optional<String> player, Locale language) {
        this.steps = record.steps();
        this.match = Match.replay(game, record, Chance.seeded(0));
        this.player = player;
        this.viewer = player.map(name -> Seats.of(match.seat(name))).orElse(match.seats());
        this.language = language;
        this.words = Words.engine()
                .with(Folder.of(ReplayViewer.class, "parlour.replay"))
                .in(language);
    }

    /** The log and the last scene. */
    void print(Console console) {
        goTo(steps.size());
        MatchRenderer renderer = renderer();
        console.say(List.of(Lines.concat(renderer.title(), Lines.of(words.say("replay.players", match.players())))));
        console.say(renderer.log());
        console.say("");
        console.say(renderer.scene(console.columns(), MatchRenderer.USUAL_ROWS));
        console.say(renderer.status(console.columns()));
    }

    /** Steps back and forth until the person has had enough, and says whether they want the next match. */
    boolean browse(Screen screen, boolean hasNext) {
        while (true) {
            int at = match.steps().size();
            screen.show((columns, rows) -> renderer()
                    .screen(
                            words.say("replay.step", at, steps.size()),
                            at - 1,
                            footer(hasNext, columns),
                            columns,
                            rows));
            NavigationKey key = screen.key();
            if (key == NavigationKey.QUIT || (key == NavigationKey.NEXT && hasNext)) {
                return key == NavigationKey.NEXT;
            }
            goTo(
                    switch (key) {
                        case BACK -> at - 1;
                        case FORWARD -> at + 1;
                        case FAR_BACK -> at - STRIDE;
                        case FAR_FORWARD -> at + STRIDE;
                        case FIRST -> 0;
                        case LAST -> steps.size();
                        case NEXT, QUIT, OTHER -> at;
                    });
        }
    }

    private List<AttributedString> footer(boolean hasNext, int columns) {
        List<AttributedString> footer = new ArrayList<>(renderer().status(columns));
        int at = match.steps().size();
        // Other seats' moves are among what one player may not know.
        if (at < steps.size() && player.isEmpty()) {
            footer.add(Lines.of(words.say(
                    "replay.next", steps.get(at).player(), steps.get(at).move())));
        }
        footer.add(Lines.of(words.say(hasNext ? "replay.keys-next" : "replay.keys"), Styles.TYPED));
        return footer;
    }

    private MatchRenderer renderer() {
        return new MatchRenderer(Snapshot.of(match, viewer, language));
    }

    private void goTo(int step) {
        if (step < match.steps().size()) {
            match.rewindTo(Math.max(0, step));
        }
        while (match.steps().size() < Math.min(step, steps.size())) {
            match.replay(steps.get(match.steps().size()));
        }
    }
}
