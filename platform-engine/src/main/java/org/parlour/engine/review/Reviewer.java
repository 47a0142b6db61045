package org.parlour.engine.review;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Evaluable;
import org.parlour.api.Game;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.State;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Step;
import org.parlour.engine.bots.Bots;
import org.parlour.engine.input.Limit;
import org.parlour.engine.input.PluginCall;
import org.parlour.engine.playout.Deadline;
import org.parlour.engine.playout.StateDecision;
import org.parlour.engine.step.MoveParts;
import org.parlour.engine.thinking.BotCall;
import org.parlour.engine.thinking.Odds;
import org.parlour.engine.thinking.SearchPlayer;

/** Makes a {@link Review}. Any number of threads may {@link #work} on it at once. */
public final class Reviewer {
    private static final int MISTAKES_EACH = 3;
    private static final int MOST_LUCK = 3;

    /** Less is not worth a person's while. A search's values are coarser than those of many playouts. */
    private static final double LEAST_LOST = 0.04;

    private static final double LEAST_LOST_BY_SEARCH = 0.2;
    private static final double NOT_LOSING = 0.48;
    private static final double NOT_WINNING = 0.6;
    private static final double LEAST_LUCK = 0.1;

    /** So many standard errors. It is strict, since a match has many decisions. */
    private static final double SURE = 3;

    /** For one estimate. */
    private static final Duration LONGEST_SLICE = Duration.ofMillis(120);

    private static final Duration SHORTEST_SLICE = Duration.ofMillis(2);
    private static final int SLICES_A_STEP = 4;
    private static final int SLICES_TO_CONFIRM = 6;

    /** The position after so many steps, with the move that was made from it. Its question is the mover's. */
    private record Task(
            int count, StateDecision<?> question, List<Move> move, boolean isJudged, boolean drew, Duration slice) {}

    /** The mover's chance in a step that drew, before it did. */
    private record Expected(int step, Seat seat, double chance) {}

    private final MatchRecord record;
    private final Match match;
    private final SearchPlayer bot;
    private final Deadline deadline;
    private final int threads;
    private final Odds.Traits traits;
    private final double[] @Nullable [] chances;
    private final List<Expected> expected = new ArrayList<>();
    private final List<Review.Mistake> mistakes = new ArrayList<>();
    private int handedOut;
    private int done;

    /**
     * Checks the record, and gets ready to finish within the limit on so many threads.
     *
     * @throws InputException if the rules refuse the record
     */
    public Reviewer(Game game, MatchRecord record, Bots bots, int threads) {
        this(game, record, bots, Deadline.before(Duration.ofSeconds(Limit.REVIEW_SECONDS.most())), threads);
    }

    /** The same with a deadline of the host's own. */
    public Reviewer(Game game, MatchRecord record, Bots bots, Deadline deadline, int threads) {
        this.record = record;
        this.match = Match.replay(game, record, Chance.seeded(0));
        this.match.rewindTo(0);
        this.bot = (SearchPlayer) bots.standIn(game, "hard");
        this.deadline = deadline;
        this.threads = threads;
        this.chances = new double[record.steps().size() + 1][];
        StateDecision<?> first = question(Seat.FIRST);
        this.traits = PluginCall.as(
                game,
                () -> Odds.study(
                        first.newMove().position(),
                        first.knowledge(),
                        bot.trained(),
                        deadline.next(Duration.ofSeconds(1))));
    }

    /** From 0 to 1. */
    public synchronized double progress() {
        return (double) done / chances.length;
    }

    /** Returns when no step is left to begin. */
    public void work() {
        work(() -> {});
    }

    /** The same, with something to do after each step. */
    public void work(Runnable afterStep) {
        for (Task task = next(); task != null; task = next()) {
            Task taken = task;
            PluginCall.as(match.game(), () -> study(taken, taken.question()));
            afterStep.run();
        }
    }

    /** Once all who work have returned. */
    public synchronized Review result() {
        List<List<Double>> rows = new ArrayList<>();
        for (double[] row : chances) {
            rows.add(
                    row == null
                            ? rows.get(rows.size() - 1)
                            : DoubleStream.of(row).boxed().toList());
        }
        Map<Seat, Integer> counts = new HashMap<>();
        return new Review(
                rows,
                mistakes.stream()
                        .sorted(Comparator.comparingDouble(mistake -> -mistake.lost()))
                        .filter(mistake -> counts.merge(mistake.seat(), 1, Integer::sum) <= MISTAKES_EACH)
                        .toList(),
                expected.stream()
                        .filter(before -> chances[before.step()] != null)
                        .map(before -> new Review.Luck(
                                before.step(),
                                before.seat(),
                                rows.get(before.step()).get(before.seat().index()) - before.chance()))
                        .filter(luck -> Math.abs(luck.change()) >= LEAST_LUCK)
                        .sorted(Comparator.comparingDouble(luck -> -Math.abs(luck.change())))
                        .limit(MOST_LUCK)
                        .toList());
    }

    /** A match that is too long for the time has some steps passed over. They keep the chances of the step before. */
    private synchronized @Nullable Task next() {
        while (handedOut < chances.length && !Thread.currentThread().isInterrupted()) {
            int count = handedOut++;
            Duration slice =
                    deadline.left().multipliedBy(threads).dividedBy((long) SLICES_A_STEP * (chances.length - count));
            if (count == record.steps().size()) {
                return new Task(count, question(Seat.FIRST), List.of(), false, false, LONGEST_SLICE);
            }
            long stride = 1 + SHORTEST_SLICE.toNanos() / Math.max(1, slice.toNanos());
            Task task = count % stride == 0
                    ? task(count, Collections.min(List.of(slice.multipliedBy(stride), LONGEST_SLICE)))
                    : null;
            match.replayNext(record);
            if (task != null) {
                return task;
            }
            done++;
        }
        return null;
    }

    /** The people are judged, or the bots if they played alone. Nobody chose a move that time ran out on. */
    private Task task(int count, Duration slice) {
        Step step = record.steps().get(count);
        Seat seat = match.seat(step.player());
        List<Move> move = step.move().startsWith("/")
                ? List.of()
                : match.draft(seat, step.move()).parts();
        boolean isPersons = match.bot(seat).isEmpty()
                || record.bots().size() == record.players().size();
        boolean isJudged =
                isPersons && step.by() == Step.By.PLAYER && !match.resigned().contains(seat) && !move.isEmpty();
        return new Task(count, question(seat), move, isJudged, !step.chance().isEmpty() && !move.isEmpty(), slice);
    }

    private StateDecision<?> question(Seat seat) {
        return (StateDecision<?>)
                match.decision(seat, Chance.seeded(match.steps().size()));
    }

    private <M extends Move> boolean study(Task task, StateDecision<M> question) {
        State<M> state = question.newMove().position();
        Seat seat = question.seat();
        Odds odds = new Odds(question.knowledge(), bot.trained(), traits, task.count());
        boolean isEnd = task.count() == record.steps().size() && match.phase().isOver();
        // A resignation ends a match whose state knows nothing of that.
        double[] now = isEnd
                ? odds.payoffs(match.phase().outcome().orElseThrow())
                : odds.of(state, deadline.next(task.slice()));
        boolean hadChoice = !task.move().isEmpty()
                && (question.moves().size() + question.compounds().size() > 1
                        || task.move().size() > 1);
        Optional<Review.Mistake> mistake =
                task.isJudged() && hadChoice ? judge(task, question, odds) : Optional.empty();
        double[] beforeChance = task.drew() && hadChoice
                ? odds.after(state, seat, MoveParts.texts(task.move()), deadline.next(task.slice()))
                : now;
        synchronized (this) {
            chances[task.count()] = now;
            mistake.ifPresent(mistakes::add);
            if (task.drew()) {
                expected.add(new Expected(task.count() + 1, seat, beforeChance[seat.index()]));
            }
            done++;
        }
        return true;
    }

    /** One search suggests a move, and fresh playouts test it. So a suggestion that was only lucky is dropped. */
    private <M extends Move> Optional<Review.Mistake> judge(Task task, StateDecision<M> question, Odds odds) {
        List<Move> better = new BotCall("", bot.atFullEffort(task.slice()), question, Optional.empty())
                .by(deadline.next(task.slice()))
                .parts();
        if (better.isEmpty() || MoveParts.texts(better).equals(MoveParts.texts(task.move()))) {
            return Optional.empty();
        }
        Odds.Lead lead = odds.lead(
                question,
                MoveParts.texts(better),
                MoveParts.texts(task.move()),
                deadline.next(task.slice().multipliedBy(2)));
        double lost = lead.value();
        if (lost < Math.max(SURE * lead.error(), traits.isDuel() ? LEAST_LOST_BY_SEARCH : LEAST_LOST)) {
            return Optional.empty();
        }
        if (traits.isDuel() && !(question.sample() instanceof Evaluable)) {
            // Playouts flatter a lost position and doubt a won one. So a longer search must find that the result
            // changed.
            double kept = chanceAfter(better, task, question, odds);
            double left = chanceAfter(task.move(), task, question, odds);
            lost = kept - left;
            if (kept < NOT_LOSING || left > NOT_WINNING || lost < LEAST_LOST_BY_SEARCH) {
                return Optional.empty();
            }
        }
        return Optional.of(new Review.Mistake(
                task.count() + 1, question.seat(), MoveParts.whole(task.move()), MoveParts.whole(better), lost));
    }

    private double chanceAfter(List<Move> move, Task task, StateDecision<?> question, Odds odds) {
        Deadline longer = deadline.next(task.slice().multipliedBy(SLICES_TO_CONFIRM));
        return odds.after(question.sample(), question.seat(), MoveParts.texts(move), longer)[
                question.seat().index()];
    }
}
