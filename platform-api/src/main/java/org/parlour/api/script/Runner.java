package org.parlour.api.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.Seats;

/**
 * Runs one step of a script, and is what its zones and questions talk to. A question with no answer yet ends the run by
 * throwing {@link #UNWIND}. Once it has an answer, the step is run again from its beginning.
 */
final class Runner {
    /** An error, so that {@code catch (Exception e)} in the rules lets it pass. */
    static final class Unwind extends Error {
        private Unwind() {
            super("The step waits for an answer. Rules must not catch this", null, false, false);
        }
    }

    @SuppressWarnings("StaticAssignmentOfThrowable") // It has no stack trace, which would cost more than the step.
    static final Unwind UNWIND = new Unwind();

    /** So many changes with no question between them are a loop. */
    private static final int MOST_CHANGES = 1_000_000;

    final Store store = new Store();
    final Narrator narrator = new Narrator(this);
    final Drafting drafting = new Drafting(this);
    final Seats seats;

    /** Set once the script is a part of a state. */
    @Nullable
    History history;

    /** In a playout, it answers the waiting question at once. */
    @Nullable
    Supplier<Driver.@Nullable Answer> chooser;

    private @Nullable Driver driver;
    private boolean settingUp;
    private int changes;

    private @Nullable Asking waiting;
    private @Nullable Outcome outcome;

    /** Whether a question has been made and not yet asked. */
    private boolean unasked;

    /** Where the cards of the last answer lie, to tell them from equal cards in a row. */
    private final List<Integer> chosenIndexes = new ArrayList<>();

    private @Nullable Sections chosenZone;
    private boolean secretAnswer;

    /** Whether the rules have read a secret in this step, and so may have given it away by what they did next. */
    private boolean secretRead;

    /** Only a run that looks for the place of a mistake pays for stack traces. */
    private boolean tracing;

    private StackTraceElement[] trace = {};

    Runner(Seats seats) {
        this.seats = seats;
    }

    /** Runs the setup or a step on the store as it is, until it ends, waits for an answer or ends the game. */
    void run(Script script, boolean setUp, Driver source) {
        driver = source;
        settingUp = setUp;
        changes = 0;
        waiting = null;
        outcome = null;
        unasked = false;
        chosenZone = null;
        secretAnswer = false;
        secretRead = false;
        narrator.beginStep();
        drafting.reset();
        try {
            if (setUp) {
                script.setUp();
            } else {
                script.step();
            }
            finishStep();
        } catch (Unwind e) {
            // What it waits for, or how the game ended, is in the fields.
        } finally {
            driver = null;
        }
    }

    private void finishStep() {
        if (waiting != null || outcome != null) {
            throw new Mistake("The rules caught the error with which a question or the end of the game stops a step."
                    + " Catch no Throwable or Error round ask or end");
        } else if (unasked) {
            throw new Mistake("A question was made but not asked. End it with one, maybe, some, order, yes or choose");
        }
        narrator.flush();
        if (store.cards(Store.ASIDE).length > 0) {
            record(new Change.Cleared());
            store.setCards(Store.ASIDE, Store.NO_CARDS);
        }
    }

    /** A mistake that shows only after the line that made it has returned. */
    static final class Mistake extends IllegalStateException {
        Mistake(String message) {
            super(message);
        }
    }

    /** Runs the step, and gives the calls that led to its last question or change. */
    StackTraceElement[] trace(Script script, boolean setUp, Driver source) {
        tracing = true;
        try {
            run(script, setUp, source);
        } catch (Mistake e) {
            // It has been reported once, and this run is for its place.
        } finally {
            tracing = false;
        }
        return trace;
    }

    @Nullable
    Asking waiting() {
        return waiting;
    }

    @Nullable
    Outcome outcome() {
        return outcome;
    }

    boolean isSettingUp() {
        return settingUp;
    }

    boolean hasReadSecret() {
        return secretRead;
    }

    /** The driver. It throws unless a step is running, so it also guards whatever only a step may do. */
    Driver driver() {
        if (driver == null) {
            throw new IllegalStateException(
                    "Only setUp and step may ask, tell or change anything, and only in their own match."
                            + " A value cannot hold a zone, a counter or an object that has them: keep its seat");
        } else if (waiting != null || outcome != null) {
            throw new IllegalStateException(
                    "The rules went on after a question or the end of the game had stopped the step."
                            + " Put no finally, and catch no Throwable or Error, round ask or end");
        } else if (++changes > MOST_CHANGES) {
            throw new IllegalStateException("The step never ends: it is in a loop with no question."
                    + " Leave the loop, ask something in it, or call end");
        }
        if (tracing && !unasked) {
            trace = new Throwable().getStackTrace();
        }
        return driver;
    }

    /** Comes before the rules say something in public, in a line or a value. */
    void beginTelling() {
        driver();
        secretRead |= secretAnswer;
    }

    /** Comes before the rules read a zone that only these viewers see. */
    void noteRead(long viewers) {
        if (driver != null) {
            drafting.beforeReading(viewers);
            secretRead = true;
        }
    }

    void record(Change change) {
        drafting.beforeChange(change);
        driver().record(change);
    }

    int roll(int count, IntFunction<String> name) {
        drafting.confirm();
        return driver().roll(count, name);
    }

    int draw(Object[] cards) {
        drafting.confirm();
        return driver().draw(cards);
    }

    void makeQuestion() {
        driver();
        if (unasked) {
            finishStep();
        }
        unasked = true;
    }

    void withdrawQuestion() {
        unasked = false;
    }

    /**
     * Gives the answer, or null if there is none yet. The caller then throws {@link #UNWIND} itself, since a throw
     * costs more for each stack frame that it passes.
     */
    Driver.@Nullable Answer ask(Asking asking) {
        unasked = false;
        narrator.flush();
        for (Seats left = asking.seats; !left.isEmpty(); left = left.without(left.first())) {
            openZones(left.first(), asking.offers(left.first()));
        }
        boolean drafted = drafting.takes(asking);
        Driver.Answer answer = answer(asking);
        if (answer == null) {
            return null;
        } else if (drafted) {
            drafting.answered(asking, answer);
        }
        changes = 0;
        Choice choice = answer.choice();
        Offer offer = asking.offers(answer.seat()).get(choice.offer.number);
        chosenZone = offer.cards == null || offer.cards.zone.isMixed() ? null : offer.cards.zone.sections;
        chosenIndexes.clear();
        for (int pick = 0; chosenZone != null && offer.cards != null && pick < choice.picks.length; pick++) {
            chosenIndexes.add(offer.cards.indexInZone(choice.picks[pick]));
        }
        secretAnswer |= offer.isHiddenFrom(Viewers.SPECTATOR) || offer.isByPlace();
        narrator.answered(answer.seat(), choice, offer);
        return answer;
    }

    /** Asks a question of the platform's own in the middle of whatever the rules are doing. */
    void interpose(Asking asking) {
        narrator.flush();
        if (answer(asking) == null) {
            throw UNWIND;
        }
    }

    private Driver.@Nullable Answer answer(Asking asking) {
        Driver.Answer answer = driver().answer(asking);
        return answer != null ? answer : waitFor(asking);
    }

    /**
     * Marks the question as waiting, and asks a playout's chooser. Meanwhile there is no driver, so nothing can change.
     */
    private Driver.@Nullable Answer waitFor(Asking asking) {
        asking.listMoves();
        waiting = asking;
        if (chooser == null) {
            return null;
        }
        Driver running = driver;
        driver = null;
        Driver.Answer answer = chooser.get();
        driver = running;
        waiting = answer == null ? asking : null;
        return answer;
    }

    private static void openZones(Seat seat, List<Offer> offers) {
        for (int index = 0; index < offers.size(); index++) {
            Cards<?> cards = offers.get(index).cards;
            if (cards != null) {
                cards.offerTo(seat);
            }
        }
    }

    /** Where in the zone the cards of the last answer lie. The zone keeps the list true as its cards leave. */
    List<Integer> chosenIndexes(Sections zone) {
        return zone == chosenZone ? chosenIndexes : List.of();
    }

    void forgetChosen(Sections zone) {
        chosenZone = zone == chosenZone ? null : chosenZone;
    }

    Unwind end(Outcome ending) {
        drafting.confirm();
        unasked = false;
        narrator.flush();
        driver();
        outcome = ending;
        return UNWIND;
    }

    /** Makes it a run that has ended the game, for a copy of one. */
    void setOutcome(Outcome ending) {
        outcome = ending;
    }

    /** The moves of those of the viewer's seats that are asked. */
    List<Choice> choices(Seats viewer) {
        List<Choice> choices = new ArrayList<>();
        for (Seat seat : viewer) {
            if (waiting != null && waiting.seats.contains(seat)) {
                waiting.moves(seat).forEach(move -> choices.add((Choice) move));
            }
        }
        return choices;
    }

    /** What the viewer remembers. Several seats are given what they all know. */
    Knowledge knowledge(Seats viewer) {
        if (driver != null) {
            throw new IllegalStateException("What a viewer remembers is for views. In a step, read the zone's cards");
        }
        return Objects.requireNonNull(history)
                .of(viewer.size() == 1 ? viewer.first().index() : Viewers.SPECTATOR);
    }
}
