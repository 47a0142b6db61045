package org.parlour.launcher.play;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jline.utils.AttributedString;
import org.parlour.api.Seat;
import org.parlour.engine.Draft;
import org.parlour.engine.Event;
import org.parlour.engine.text.Words;
import org.parlour.launcher.console.Console;
import org.parlour.table.ChatLine;
import org.parlour.table.Snapshot;
import org.parlour.terminal.MatchRenderer;
import org.parlour.terminal.draw.Lines;
import org.parlour.terminal.draw.Printable;

/** A session in plain text: each line of the log once, and the scene before each person's decision. */
final class Transcript implements Presenter {
    private static final int MOVE_ROWS = 20;

    private final Console console;
    private final UnaryOperator<Snapshot> onlooker;

    /** The log as the onlooker was last told it. */
    private List<Event> told = List.of();

    /** What each person has been told besides. */
    private final Map<Seat, List<Event>> toldPrivately = new HashMap<>();

    private long chatShown;

    /** The question and its draft, when the scene was last shown. */
    private List<Object> presented = List.of();

    Transcript(Console console, UnaryOperator<Snapshot> onlooker) {
        this.console = console;
        this.onlooker = onlooker;
    }

    @Override
    public void present(Turn turn) {
        Snapshot seen = turn.seen();
        MatchRenderer renderer = new MatchRenderer(seen);
        List<Object> showing =
                List.of(seen.step(), seen.decision(), seen.draft().map(Draft::text));
        if (!showing.equals(presented)) {
            presented = showing;
            seen.you().ifPresent(seat -> tellSecrets(seat, turn));
            scene(renderer);
        }
        turn.remarks().forEach(remark -> console.say(turn.words().say(remark)));
        console.say(renderer.status(Integer.MAX_VALUE));
        turn.mover().ifPresent(seat -> {
            List<AttributedString> moves =
                    new ArrayList<>(MoveList.of(turn.moves(), turn.words(), console.columns() - 2, MOVE_ROWS));
            moves.addAll(turn.compounds(console.columns() - 2));
            moves.replaceAll(line -> Lines.concat(Lines.blank(2), line));
            console.say(turn.words().say("parlour.play.moves", seat));
            console.say(moves);
        });
    }

    /** What this person heard and the onlooker did not. */
    private void tellSecrets(Seat seat, Turn turn) {
        List<Event> secrets = without(turn.seen().log(), told);
        List<Event> news = without(secrets, toldPrivately.getOrDefault(seat, List.of()));
        toldPrivately.put(seat, secrets);
        if (!news.isEmpty()) {
            console.say(turn.words().say("parlour.play.privately", seat));
            say(news, turn.words());
        }
    }

    /** A line that stands twice in the log and once among the others is left once. */
    private static List<Event> without(List<Event> log, List<Event> others) {
        Map<Event, Integer> counts = new HashMap<>();
        others.forEach(event -> counts.merge(event, 1, Integer::sum));
        return log.stream()
                .filter(event -> counts.merge(event, -1, Integer::sum) < 0)
                .toList();
    }

    private void say(List<Event> events, Words words) {
        console.say(
                events.stream().map(event -> Lines.of(words.say(event.text()))).toList());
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
    public void changed(Snapshot seen) {
        Words words = Environment.words(seen);
        List<Event> log = onlooker.apply(seen).log();
        say(without(log, told), words);
        told = log;
        for (ChatLine line : seen.chat()) {
            if (line.number() > chatShown) {
                chatShown = line.number();
                console.say(words.say(Presenter.chat(line)));
            }
        }
    }

    @Override
    public void finish(Snapshot seen) {
        if (seen.status() == Snapshot.Status.OVER) {
            MatchRenderer renderer = new MatchRenderer(seen);
            scene(renderer);
            console.say(renderer.status(console.columns()));
        }
    }
}
