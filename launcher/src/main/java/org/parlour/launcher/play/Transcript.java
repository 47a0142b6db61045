package org.parlour.launcher.play;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jline.utils.AttributedString;
import org.parlour.api.Seats;
import org.parlour.engine.Draft;
import org.parlour.engine.Match;
import org.parlour.engine.text.Words;
import org.parlour.launcher.cli.Printable;
import org.parlour.launcher.console.Console;
import org.parlour.launcher.draw.Lines;
import org.parlour.launcher.draw.MatchRenderer;

/** A session in plain text: each line of the log once, and the scene before each person's decision. */
final class Transcript implements Presenter {
    private static final int MOVE_ROWS = 20;

    private final Console console;
    private final Match match;
    private final Seats onlooker;
    private final Words words;
    private final Locale language;

    /** The last step that each viewer has been told of. */
    private final Map<Seats, Integer> told = new HashMap<>();

    /** The wait and its draft, when the scene was last shown. */
    private List<Object> presented = List.of();

    Transcript(Console console, Match match, Seats onlooker, Words words, Locale language) {
        this.console = console;
        this.match = match;
        this.onlooker = onlooker;
        this.words = words;
        this.language = language;
    }

    @Override
    public void present(Wait wait) {
        MatchRenderer renderer = wait.renderer();
        List<Object> showing = List.of(wait, wait.draft().map(Draft::text));
        if (!showing.equals(presented)) {
            presented = showing;
            changed();
            tellSecrets(wait.viewer());
            scene(renderer);
        }
        wait.remarks().forEach(remark -> console.say(words.say(remark)));
        console.say(renderer.status(Integer.MAX_VALUE));
        List<AttributedString> moves =
                new ArrayList<>(MoveList.of(wait.moves(), words, console.columns() - 2, MOVE_ROWS));
        console.say(words.say("parlour.play.moves", wait.mover().orElseThrow()));
        moves.addAll(wait.compounds(console.columns() - 2));
        moves.replaceAll(line -> Lines.concat(Lines.blank(2), line));
        console.say(moves);
    }

    /** What this viewer heard and the onlooker did not. */
    private void tellSecrets(Seats viewer) {
        List<AttributedString> common = renderer(onlooker).log(told.getOrDefault(viewer, -1));
        List<AttributedString> secrets = new ArrayList<>(news(viewer));
        common.forEach(secrets::remove);
        if (!secrets.isEmpty()) {
            console.say(words.say("parlour.play.privately", viewer));
            console.say(secrets);
        }
    }

    private List<AttributedString> news(Seats viewer) {
        List<AttributedString> news = renderer(viewer).log(told.getOrDefault(viewer, -1));
        told.put(viewer, match.steps().size());
        return news;
    }

    private void scene(MatchRenderer renderer) {
        console.say("");
        console.say(renderer.scene(console.columns(), MatchRenderer.USUAL_ROWS));
    }

    @Override
    public boolean absorbs(String line) {
        return false;
    }

    @Override
    public void tell(String answer) {
        console.say(answer);
    }

    @Override
    public void warn(String warning) {
        System.err.println(Printable.of(warning));
    }

    @Override
    public void page(List<AttributedString> lines) {
        console.say(lines);
    }

    @Override
    public void changed() {
        told.replaceAll((viewer, step) -> Math.min(step, match.steps().size()));
        console.say(news(onlooker));
    }

    @Override
    public void finish(Seats viewer) {
        changed();
        if (match.phase().isOver()) {
            scene(renderer(viewer));
            console.say(renderer(viewer).status(console.columns()));
        }
    }

    private MatchRenderer renderer(Seats viewer) {
        return new MatchRenderer(match, viewer, language);
    }
}
