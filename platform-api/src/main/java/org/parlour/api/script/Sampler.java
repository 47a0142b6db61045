package org.parlour.api.script;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Dice;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.State;

/**
 * Makes states that fit all that one seat knows. It deals the cards again, works back to the beginning of the step, and
 * runs the step on those cards. The deal is kept if the seat is asked, told and shown the same, so whatever the step gives
 * away is honoured.
 *
 * <p>It keeps only what the seat knows, so two matches that the seat cannot tell apart give the same samples.
 */
final class Sampler {
    private static final int MOST_TRIES = 20_000;

    final Seat seat;
    private final Supplier<Script> scripts;
    private final List<Store.Section> sections;
    private final Knowledge knowledge;
    private final Knowledge common;
    private final PublicAnswers publicAnswers;
    private final Dealer dealer;
    private final Rewinder rewinder;
    private final List<Observation> observations;
    private final Object[] firstValues;
    private final Object[] values;
    private final boolean setUp;
    private final @Nullable Outcome outcome;

    Sampler(Seat seat, Supplier<Script> scripts, boolean setUp, Trail trail, History history, Runner real) {
        Store.Snapshot checkpoint = real.store.checkpoint();
        this.seat = seat;
        this.scripts = scripts;
        this.sections = real.store.sections;
        this.knowledge = history.of(seat.index());
        this.common = history.of(Viewers.SPECTATOR);
        this.publicAnswers = new PublicAnswers(history.publicAnswers);
        this.dealer = new Dealer(knowledge, sections);
        this.firstValues = checkpoint.values();
        this.values = real.store.snapshot().values();
        this.setUp = setUp;
        this.outcome = real.outcome();
        this.observations = outcome == null ? observe(checkpoint, trail) : List.of();
        this.rewinder = new Rewinder(sections, checkpoint.cards(), observations);
    }

    private List<Observation> observe(Store.Snapshot checkpoint, Trail trail) {
        Script script = scripts.get();
        ObservingDriver observing = new ObservingDriver(seat, trail);
        script.runner.store.restore(checkpoint);
        script.runner.run(script, setUp, observing);
        Object[] again = script.runner.store.snapshot().values();
        for (int place = 0; place < values.length; place++) {
            if (!values[place].equals(again[place])) {
                throw new IllegalStateException(
                        "A value that holds a " + values[place].getClass().getName()
                                + " is not equal to itself when the step is run again. Make it an immutable record, or give it equals");
            }
        }
        return observing.observations;
    }

    State<Move> sample(Dice dice) {
        Script script = scripts.get();
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            Object[][] dealt = dealer.deal(dice);
            if (dealt == null) {
                continue;
            }
            Rewinder.Past past = rewinder.rewind(dealt, dice);

            GuessingDriver guessing = new GuessingDriver(seat, observations, past, tries, dice);
            script.runner.store.restore(new Store.Snapshot(past.cards(), firstValues));
            if (outcome != null) {
                script.runner.setOutcome(outcome);
            }
            if (outcome != null || runsAlike(script, guessing, dealt)) {
                return ScriptState.of(
                        script,
                        scripts,
                        setUp,
                        guessing.trail,
                        new History(
                                viewer -> knowledgeOf(viewer, past, guessing.changes, dealt),
                                new PublicAnswers(publicAnswers)));
            }
        }
        throw failure(script, dice);
    }

    private boolean runsAlike(Script script, GuessingDriver guessing, Object[][] dealt) {
        try {
            script.runner.run(script, setUp, guessing);
        } catch (RuntimeException e) {
            // The real step did not throw, so these cards are not ones that it could have had.
            return false;
        }
        Store.Snapshot reached = script.runner.store.snapshot();
        return guessing.succeeded()
                && script.runner.waiting() != null
                && Arrays.equals(reached.values(), values)
                && IntStream.range(0, dealt.length)
                        .allMatch(section ->
                                section == Store.ASIDE || Arrays.equals(reached.cards()[section], dealt[section]));
    }

    /**
     * In a sample, another seat knows what is common knowledge, what it sees, and what it has seen in this step. What it
     * really remembers is its secret.
     */
    private Knowledge knowledgeOf(int viewer, Rewinder.Past past, List<Change> changes, Object[][] dealt) {
        if (viewer == seat.index() || viewer == Viewers.SPECTATOR) {
            return viewer == seat.index() ? knowledge : common;
        }
        Knowledge inStep = new Knowledge(past.cards());
        changes.forEach(change -> inStep.learn(change.seenBy(viewer)));
        Knowledge known = new Knowledge(common);
        for (int section = Store.ASIDE + 1; section < dealt.length; section++) {
            Store.Section kind = sections.get(section);
            @Nullable
            Object[] seen = Viewers.include(kind.viewers(), viewer)
                    ? dealt[section]
                    : inStep.slots(section).stream().map(Knowledge.Slot::face).toArray();
            known.see(section, kind.mixed(), seen);
        }
        return known;
    }

    /**
     * The error for a step that no deal fits. Its stack trace is of the line of the rules where one more try goes
     * wrong.
     */
    private IllegalStateException failure(Script script, Dice dice) {
        IllegalStateException failure = new IllegalStateException(
                "No deal fits what " + seat + " has seen in this step, in " + MOST_TRIES
                        + " tries. If the rules tell or ask about hidden cards, reveal those cards, or end the step before the next question");
        Object[][] dealt = dealer.deal(dice);
        if (dealt != null) {
            Rewinder.Past past = rewinder.rewind(dealt, dice);
            script.runner.store.restore(new Store.Snapshot(past.cards(), firstValues));
            failure.setStackTrace(
                    script.runner.trace(script, setUp, new GuessingDriver(seat, observations, past, MOST_TRIES, dice)));
        }
        return failure;
    }
}
