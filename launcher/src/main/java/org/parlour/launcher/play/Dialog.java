package org.parlour.launcher.play;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import org.parlour.api.Seat;
import org.parlour.api.Text;
import org.parlour.engine.Action;
import org.parlour.engine.Refusal;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Words;
import org.parlour.launcher.console.Prompt;
import org.parlour.launcher.console.ReadResult;
import org.parlour.launcher.console.Screen;
import org.parlour.table.GameTable;
import org.parlour.table.Snapshot;

/** The exchange between a console and a table. The table runs on its own thread, and all here is for the console's. */
final class Dialog {
    /** A command that takes longer is waited for at a prompt, where Ctrl-C works. */
    private static final int QUICK_MILLIS = 2500;

    final GameTable table;
    final Environment environment;
    final Presenter presenter;
    private final Semaphore changes = new Semaphore(0);

    private Snapshot seen;

    /** The person who has taken a shared screen, and whose secrets are on it. */
    private Optional<Seat> seated = Optional.empty();

    private Optional<Seat> called = Optional.empty();
    private String halfTyped = "";
    private boolean leaving;

    /** @param onlooker gives what everyone who reads a pipe's output may see of a snapshot */
    Dialog(GameTable table, Environment environment, UnaryOperator<Snapshot> onlooker) {
        this.table = table;
        this.environment = environment;
        this.presenter = environment.console() instanceof Screen screen
                ? new Display(screen)
                : new Transcript(environment.console(), onlooker);
        this.seen = table.snapshot();
        table.listen(Runnable::run, changed -> changes.release());
    }

    /** Takes in what has happened at the table since the last call. */
    Snapshot refresh() {
        changes.drainPermits();
        Snapshot next = table.snapshot();
        boolean passesOn = (seated.isPresent() && !seated.equals(next.you()))
                || (next.handOver().isPresent() && !next.handOver().equals(called));
        if (passesOn) {
            hideSecrets();
        } else if (seen.mustDecide() && !seen.decision().equals(next.decision())) {
            halfTyped = "";
        }
        if (called.isPresent() && called.equals(next.you())) {
            seated = called;
        }
        called = next.handOver();
        seen = next;
        presenter.changed(next);
        environment.takeWarnings(presenter::warn);
        return next;
    }

    Turn turn(List<Text> remarks) {
        return new Turn(seen, words(), remarks);
    }

    Words words() {
        return Environment.words(seen);
    }

    /** For a pipe, which is read only when there is something to answer. */
    void awaitChange() {
        changes.acquireUninterruptibly();
    }

    /** Shows the turn and reads a line. There is none if the table changes first, or the people leave. */
    Optional<String> read(Turn turn, List<String> completions) {
        return read(turn, completions, () -> false);
    }

    private Optional<String> read(Turn turn, List<String> completions, BooleanSupplier done) {
        presenter.present(turn);
        ReadResult reply = environment
                .console()
                .read(new Prompt(
                        () -> PromptLabel.of(turn),
                        completions,
                        halfTyped,
                        () -> changes.availablePermits() > 0 || done.getAsBoolean()));
        halfTyped = reply instanceof ReadResult.Due due ? due.draft() : "";
        leaving |= reply instanceof ReadResult.Left;
        return reply instanceof ReadResult.Line line && !presenter.absorbs(line.text())
                ? Optional.of(line.text())
                : Optional.empty();
    }

    /** Asks a question that is answered with yes or no, and takes a timeout as no. */
    boolean confirms(Turn turn, String question, Object subject) {
        tell(question, subject);
        presenter.present(turn);
        Snapshot asked = turn.seen();
        return environment.agrees(
                () -> asked.mustDecide() && !table.snapshot().decision().equals(asked.decision()));
    }

    /** The same before something that cannot be undone. A pipe is not asked. */
    boolean isSure(Turn turn, String question, Object subject) {
        boolean sure = !environment.isLive() || confirms(turn, question, subject);
        if (!sure) {
            tell("parlour.play.going-on");
        }
        return sure;
    }

    /** Does something at the table, or tells why not. */
    boolean act(Snapshot asked, Action action) {
        Optional<Optional<Refusal>> answer = await(table.act(asked, action));
        answer.flatMap(refusal -> refusal).ifPresent(refusal -> presenter.tell(words().say(refusal.reason())));
        return answer.filter(Optional::isEmpty).isPresent();
    }

    /** The table's answer. There is none if it fails, the people leave, or the screen passes to somebody else meanwhile. */
    <T> Optional<T> await(CompletableFuture<T> answer) {
        Optional<Seat> asker = seated;
        answer.handle((value, failure) -> true)
                .completeOnTimeout(false, QUICK_MILLIS, TimeUnit.MILLISECONDS)
                .join();
        while (environment.isLive() && !answer.isDone()) {
            refresh();
            Optional<String> line = read(turn(List.of(Text.of("parlour.play.busy"))), List.of(), answer::isDone);
            // It cannot be taken yet, so it stays at the prompt.
            halfTyped = line.orElse(halfTyped);
            if (leaving || line.filter(SlashCommand::isQuit).isPresent()) {
                leave();
                return Optional.empty();
            }
        }
        try {
            T value = answer.join();
            refresh();
            return Optional.of(value).filter(any -> asker.isEmpty() || asker.equals(seated));
        } catch (CompletionException e) {
            // Any other failure has failed the table, which ends the session.
            if (e.getCause() instanceof InputException refusal) {
                presenter.tell(refusal.in(environment.language()));
            }
            return Optional.empty();
        }
    }

    void tell(String key, Object... args) {
        presenter.tell(words().say(key, args));
    }

    /** Ends the session. */
    void leave() {
        leaving = true;
    }

    boolean isLeaving() {
        return leaving;
    }

    /** Leaves nobody's secrets on a shared screen, and shows the end if the match has one. */
    void finish() {
        if (seated.isPresent()) {
            hideSecrets();
        }
        presenter.finish(seen);
    }

    private void hideSecrets() {
        seated = Optional.empty();
        halfTyped = "";
        if (environment.console() instanceof Screen screen) {
            screen.wipe();
        }
    }
}
