package org.parlour.engine.thinking;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.parlour.api.Decision;
import org.parlour.api.Move;
import org.parlour.api.Player;
import org.parlour.engine.input.Limit;
import org.parlour.engine.input.PluginCall;
import org.parlour.engine.playout.Deadline;
import org.parlour.engine.playout.StateDecision;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Message;
import org.parlour.engine.text.Words;

/**
 * One question to a bot that is not trusted to answer it well, or at all.
 *
 * @param name who is asked, for the warning
 * @param fallback the move to play in place of a bad answer
 */
public record BotCall(String name, Player player, Decision<?> decision, List<? extends Move> legal, Move fallback) {
    public static final Duration USUAL_LIMIT = Duration.ofSeconds(Limit.BOT_SECONDS.most());

    /** A legal move, and why it is not the bot's if it is not. */
    public record Result(Move move, Optional<Message> warning) {}

    /**
     * Asks on this thread. A plugin's bot is interrupted at the usual time limit. A built-in one has none, so that a
     * fixed number of iterations gives the same move on any machine.
     */
    public Result here() {
        return isSearch(player)
                ? by(Deadline.none())
                : on(Runnable::run, USUAL_LIMIT, result -> result).join();
    }

    /** Whether it is one of the engine's own, which keep to their deadline and their share of the cores. */
    public static boolean isSearch(Player player) {
        return player instanceof SearchPlayer || player instanceof CfrBot;
    }

    /** A built-in bot runs only the game's code. */
    private ClassLoader loader() {
        ClassLoader own = player.getClass().getClassLoader();
        return own == BotCall.class.getClassLoader() ? ((StateDecision<?>) decision).rulesLoader() : own;
    }

    /** Asks on this thread, and leaves it to the bot to keep the deadline. */
    public Result by(Deadline deadline) {
        StateDecision<?> timed = ((StateDecision<?>) decision).by(deadline);
        try {
            Move move = PluginCall.with(loader(), () -> player.choose(timed));
            String text = move == null ? "null" : move.text();
            Optional<Move> allowed =
                    move == null ? Optional.empty() : listed(move).or(() -> timed.compound(text));
            return allowed.map(each -> new Result(each, Optional.empty()))
                    .orElseGet(() -> instead(Words.engine().message("parlour.bot.illegal", name, text)));
        } catch (InputException e) {
            return instead(Words.engine().message("parlour.bot.fault", name, e));
        } catch (Throwable e) {
            return instead(Words.engine().message("parlour.bot.fault", name, e.toString()));
        }
    }

    /** A move from a script's typed view is not the script's own, but has its text. */
    private Optional<Move> listed(Move move) {
        int index = legal.indexOf(move);
        return index >= 0
                ? Optional.of(legal.get(index))
                : legal.stream()
                        .filter(each -> each.text().equals(move.text()))
                        .findFirst()
                        .map(Move.class::cast);
    }

    /** Asks on one of the threads. It wraps the result itself, since a dependent future could not cancel the bot. */
    public <A> CompletableFuture<A> on(Executor threads, Duration limit, Function<Result, A> wrap) {
        A late = wrap.apply(instead(Words.engine().message("parlour.bot.late", name, limit.toMillis())));
        CompletableFuture<A> answer = new CompletableFuture<>();
        AtomicReference<A> given = new AtomicReference<>(late);
        FutureTask<?> thought = new FutureTask<>(
                () -> {
                    var unused = answer.completeOnTimeout(late, limit.toNanos(), TimeUnit.NANOSECONDS);
                    given.set(wrap.apply(by(Deadline.before(limit))));
                },
                true);
        var unused = answer.whenComplete((move, cancelled) -> thought.cancel(true));
        threads.execute(() -> {
            thought.run();
            if (thought.isCancelled()) {
                // The interrupt was for the bot, and not for whatever this thread does next.
                Thread.interrupted();
            }
            // Only now, when it is too late to interrupt this thread in the middle of what the caller chained.
            answer.complete(given.get());
        });
        return answer;
    }

    private Result instead(Message warning) {
        return new Result(fallback, Optional.of(warning));
    }
}
