package org.parlour.server.rules;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.parlour.api.Dice;
import org.parlour.api.Seat;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Step;
import org.parlour.engine.Step.By;
import org.parlour.engine.pace.Pace;
import org.parlour.engine.text.Message;
import org.parlour.server.store.Played;
import org.parlour.server.store.Terms;
import tools.jackson.databind.node.ObjectNode;

/**
 * A match in memory, whose every call into the rules is guarded. For one thread of a {@link Crew} at a time. After a {@link PluginFault} an
 * abandoned thread may still be changing it, so it must not be used again.
 */
public final class Play {
    private static final Dice DICE = Chance.secure();
    /** A long replay is many guarded calls, so that the time limit is in effect for one step. */
    private static final long REPLAY_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    /** Which question a step answered, and when. */
    private record Mark(Seat seat, int asked, long at) {}

    private final Edition edition;
    private final Match match;
    private final Pace pace;
    private final long jitter;
    private final List<Mark> marks = new ArrayList<>();
    private final Digest digest = new Digest();
    private List<Ask> asks = List.of();
    private boolean over;

    private Play(Edition edition, Terms terms, List<String> players) {
        this.edition = edition;
        this.match = Match.replay(edition.game, terms.record(players, Map.of(), List.of()), DICE);
        this.pace = new Pace(
                terms.timer() == 0 ? Optional.empty() : Optional.of(Duration.ofSeconds(terms.timer())), terms.auto());
        this.jitter = terms.jitter();
        digest.add(match);
        survey();
    }

    /** Sets a new match up, and gives what is needed to set it up again. */
    public static MatchRecord deal(Edition edition, List<String> players, Map<String, String> options) {
        return edition.guarded(() -> Match.of(edition.game)
                .players(players.toArray(String[]::new))
                .options(options)
                .dice(DICE)
                .start()
                .record());
    }

    /** The match before its first step. */
    public static Play of(Edition edition, Terms terms, List<String> players) {
        return edition.guarded(() -> new Play(edition, terms, players));
    }

    /** Plays steps that were played before, or refuses them with an InputException. */
    public void replay(List<Played> steps) {
        for (int done = 0; done < steps.size(); ) {
            List<Played> rest = steps.subList(done, steps.size());
            done += edition.guarded(() -> replaySome(rest));
        }
    }

    private int replaySome(List<Played> steps) {
        long start = System.nanoTime();
        int done = 0;
        while (done < steps.size() && (done == 0 || System.nanoTime() - start < REPLAY_NANOS)) {
            Played played = steps.get(done++);
            int[] asked = new int[match.seats().size()];
            match.phase().acting().forEach(seat -> asked[seat.index()] = match.askedAt(seat));
            match.replay(played.step());
            Seat seat = match.seat(played.step().player());
            marks.add(new Mark(seat, asked[seat.index()], played.at()));
            digest.add(match);
        }
        survey();
        return done;
    }

    /** Answers a question, or says why not and changes nothing. */
    public Optional<Message> answer(Ask ask, String move, By by, long now) {
        return edition.guarded(() -> {
            var refusal = match.play(ask.seat(), move, by);
            if (refusal.isPresent()) {
                return Optional.of(match.words().message(refusal.get().reason()));
            }
            marks.add(new Mark(ask.seat(), ask.step(), now));
            digest.add(match);
            survey();
            return Optional.empty();
        });
    }

    /** The move with which a seat answered the question put after so many steps, if it did. */
    public Optional<String> answerTo(Seat seat, int asked) {
        for (int index = asked; index < marks.size(); index++) {
            if (marks.get(index).seat().equals(seat)) {
                return marks.get(index).asked() == asked
                        ? Optional.of(steps().get(index).move())
                        : Optional.empty();
            }
        }
        return Optional.empty();
    }

    /** The parts of an answer that come from the rules. */
    public ObjectNode show(Sight sight) {
        return edition.guarded(() -> sight.of(match));
    }

    /** The question in a form that a bot can think about while the match goes on. */
    public Puzzle puzzle(Seat seat) {
        return edition.guarded(() -> new Puzzle(edition, match, seat, Chance.seeded(DICE.roll(Integer.MAX_VALUE))));
    }

    /** The open questions. */
    public List<Ask> asks() {
        return asks;
    }

    public Optional<Ask> ask(Seat seat) {
        return asks.stream().filter(ask -> ask.seat().equals(seat)).findFirst();
    }

    public Edition edition() {
        return edition;
    }

    public long jitter() {
        return jitter;
    }

    /** A player's name as it is in {@link #players}, or an InputException. */
    public String spell(String name) {
        return match.name(match.seat(name));
    }

    /** See {@link Digest}. */
    public long digest() {
        return digest.sum();
    }

    public boolean isOver() {
        return over;
    }

    public List<String> players() {
        return match.players();
    }

    public List<Step> steps() {
        return match.steps();
    }

    /** The record, with names, moves and options in their canonical spelling. */
    public MatchRecord record() {
        return edition.guarded(match::record);
    }

    private void survey() {
        List<Ask> open = new ArrayList<>();
        for (Seat seat : match.phase().acting()) {
            int step = match.askedAt(seat);
            Dice pauses = Chance.seeded(jitter + (long) step * match.seats().size() + seat.index());
            long at = step == 0 ? 0 : marks.get(step - 1).at();
            open.add(new Ask(seat, step, at, Pace.botPause(match, pauses), standIn(seat, pauses)));
        }
        asks = open;
        over = match.phase().isOver();
    }

    private Optional<Ask.StandIn> standIn(Seat seat, Dice pauses) {
        return pace.auto() || pace.timer().isPresent()
                ? pace.plan(match, seat, pauses)
                        .map(plan -> new Ask.StandIn(plan.after(), plan.move().text(), plan.by()))
                : Optional.empty();
    }
}
