package org.parlour.api.script;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Compound;
import org.parlour.api.Context;
import org.parlour.api.Dice;
import org.parlour.api.Evaluable;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.State;
import org.parlour.api.Text;
import org.parlour.api.View;
import org.parlour.api.internal.script.Onlooker;
import org.parlour.api.internal.script.Scripted;

/**
 * A match of a script: a checkpoint from before the step that is under way, and the answers and chance outcomes since.
 * The script's own zones and values hold what the step had made of the checkpoint when it came to its question.
 */
class ScriptState implements State<Move>, Scripted {
    /** So many steps with no question between them are a loop. */
    private static final int MOST_STEPS = 100_000;

    /** For a script that can say how a match stands. */
    private static final class Evaluated extends ScriptState implements Evaluable {
        Evaluated(Script script, Supplier<Script> scripts, boolean settingUp, Trail trail, History history) {
            super(script, scripts, settingUp, trail, history);
        }

        @Override
        public double evaluate(Seat seat) {
            return ((Evaluable) script()).evaluate(seat);
        }

        @Override
        public long key() {
            return ((Evaluable) script()).key();
        }
    }

    private final Script script;
    private final Runner runner;
    private final Supplier<Script> scripts;
    private final Trail trail;
    private final History history;
    private final PlayingDriver playing;
    /** Whether the step under way is the setup. */
    private boolean settingUp;

    /** The steps since the last answer. */
    private int quietSteps;

    /** Kept until the next move, since a search takes thousands of samples of one position. */
    private @Nullable Sampler sampler;

    private ScriptState(Script script, Supplier<Script> scripts, boolean settingUp, Trail trail, History history) {
        this.script = script;
        this.runner = script.runner;
        this.scripts = scripts;
        this.settingUp = settingUp;
        this.trail = trail;
        this.history = history;
        this.playing = new PlayingDriver(trail, history);
        runner.history = history;
    }

    static ScriptState start(Script script, Supplier<Script> scripts, Context context) {
        Store.Snapshot first = script.runner.store.first();
        History history = new History(viewer -> new Knowledge(first.cards()), new PublicAnswers());
        script.runner.store.restore(first);
        ScriptState state = of(script, scripts, true, new Trail(), history);
        state.playOn(context);
        return state;
    }

    /** A state whose script has already been run to its question. */
    static ScriptState of(Script script, Supplier<Script> scripts, boolean settingUp, Trail trail, History history) {
        return script instanceof Evaluable
                ? new Evaluated(script, scripts, settingUp, trail, history)
                : new ScriptState(script, scripts, settingUp, trail, history);
    }

    @Override
    public void play(Seat seat, Move move, Context context) {
        answer(seat, move);
        playOn(context);
    }

    @Override
    public void playWhile(Function<Seat, @Nullable Move> chooser, Context context) {
        Supplier<Driver.@Nullable Answer> answers = () -> {
            Seat seat = asking().phase.acting().first();
            Move move = chooser.apply(seat);
            return move == null ? null : answer(seat, move);
        };
        if (runner.outcome() == null && answers.get() != null) {
            runner.chooser = answers;
            try {
                playOn(context);
            } finally {
                runner.chooser = null;
            }
        }
    }

    private Driver.Answer answer(Seat seat, Move move) {
        Asking asking = asking();
        Driver.Answer answer = new Driver.Answer(asking.phase.name(), seat, asking.find(seat, move));
        trail.add(answer);
        history.beginMove(answer);
        sampler = null;
        quietSteps = 0;
        return answer;
    }

    private void playOn(Context context) {
        runner.store.rollBack();
        while (quietSteps++ < MOST_STEPS) {
            run(context);
            if (runner.hasReadSecret()) {
                history.noteToldSecret();
            }
            if (runner.waiting() != null) {
                return;
            }
            runner.store.saveCheckpoint();
            settingUp = false;
            trail.clear();
            if (runner.outcome() != null) {
                return;
            }
        }
        IllegalStateException endless = new IllegalStateException("The game never ends or asks anything: " + MOST_STEPS
                + " steps have had no question. Ask something, or call end");
        endless.setStackTrace(trace(context));
        throw endless;
    }

    /** Runs the step from its beginning. With no context, it must come to a question that has no answer yet. */
    private void run(@Nullable Context context) {
        try {
            runner.run(script, settingUp, playing.from(context));
        } catch (Runner.Mistake e) {
            e.setStackTrace(trace(null));
            throw e;
        }
        if (trail.hasNext() || (context == null && runner.waiting() == null)) {
            IllegalStateException differs = Trail.differs();
            differs.setStackTrace(trace(null));
            throw differs;
        }
    }

    /** The stack trace of where a run of the step stops. It spoils the state, which must then be thrown away. */
    private StackTraceElement[] trace(@Nullable Context context) {
        runner.chooser = null;
        runner.store.rollBack();
        StackTraceElement[] trace = runner.trace(script, settingUp, playing.from(context));
        return trace.length > 0
                ? trace
                : new StackTraceElement[] {
                    new StackTraceElement(
                            script.getClass().getName(),
                            "step",
                            script.getClass().getSimpleName() + ".java",
                            -1)
                };
    }

    @Override
    public ScriptState copy() {
        ScriptState copy = of(scripts.get(), scripts, settingUp, new Trail(trail), new History(history));
        copy.runner.store.restore(runner.store.checkpoint());
        Outcome outcome = runner.outcome();
        if (outcome == null) {
            copy.run(null);
        } else {

            copy.runner.setOutcome(outcome);
        }
        return copy;
    }

    @Override
    public State<Move> resample(Seat seat, Dice dice) {
        if (sampler == null && !runner.store.hasSecrets()) {
            return copy();
        }
        if (sampler == null || sampler.seat != seat) {
            sampler = new Sampler(seat, scripts, settingUp, trail, history, runner);
        }
        return sampler.sample(dice);
    }

    @Override
    public Phase phase() {
        return script.phase();
    }

    @Override
    public List<Move> moves(Seat seat) {
        return asking().moves(seat);
    }

    @Override
    public List<Compound<Move>> compounds(Seat seat) {
        return asking().compounds(seat);
    }

    @Override
    public View view(Seats viewer) {
        return script.view(viewer);
    }

    @Override
    public Optional<Text> refusal(Seat seat, String typed) {
        return script.refusal(seat, typed);
    }

    @Override
    public Move timeoutMove(Seat seat) {
        return script.timeoutMove(seat);
    }

    @Override
    public List<Move> sensibleMoves(Seat seat) {
        return Collections.unmodifiableList(script.sensibleMoves(seat));
    }

    @Override
    public Object script() {
        return script;
    }

    @Override
    public void show(Seat seat, Onlooker onlooker) {
        new KnownFacts(runner, seat, onlooker).report();
        history.publicAnswers.show(onlooker);
    }

    @Override
    public void startAnother(Context context, Consumer<Object> watcher) {
        Script fresh = scripts.get();
        fresh.runner.store.restore(fresh.runner.store.first());
        watcher.accept(fresh);
        start(fresh, scripts, context);
    }

    @Override
    public int questions() {
        return trail.answers();
    }

    @Override
    public StackTraceElement[] whereAsked() {
        return copy().trace(null);
    }

    @Override
    public boolean showedSecret(int moves) {
        return history.showedSecret(moves, runner.seats);
    }

    private Asking asking() {
        return Objects.requireNonNull(runner.waiting(), "The game is over");
    }
}
