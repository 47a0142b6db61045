package org.parlour.engine.thinking;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.parlour.api.Compound;
import org.parlour.api.Decision;
import org.parlour.api.Move;
import org.parlour.api.Player;
import org.parlour.engine.input.Compounds;
import org.parlour.engine.input.Limit;
import org.parlour.engine.input.PluginCall;
import org.parlour.engine.playout.Deadline;
import org.parlour.engine.playout.StateDecision;
import org.parlour.engine.step.MoveParts;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Message;
import org.parlour.engine.text.Words;

/**
 * One question to a bot that is not trusted to answer it well, or at all.
 *
 * @param name who is asked, for the warning
 * @param fallback the move to play in place of a bad answer, or none for a seat that need not move
 */
public record BotCall(String name, Player player, Decision<?> decision, Optional<Move> fallback) {
    public static final Duration USUAL_LIMIT = Duration.ofSeconds(Limit.BOT_SECONDS.most());

    /**
     * A legal move, and why it is not the bot's if it is not.
     *
     * @param parts none if the seat lets its chance go by. The last of a draft's may be missing
     */
    public record Result(List<Move> parts, Optional<Message> warning) {
        /** Empty if the seat lets its chance go by. */
        public String text() {
            return MoveParts.text(parts);
        }
    }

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
        return player instanceof SearchPlayer || player instanceof ModelPlayer || player instanceof CfrBot;
    }

    /** A built-in bot runs only the game's code. */
    private ClassLoader loader() {
        ClassLoader own = player.getClass().getClassLoader();
        return own == BotCall.class.getClassLoader() ? ((StateDecision<?>) decision).rulesLoader() : own;
    }

    /** Asks on this thread, and leaves it to the bot to keep the deadline. */
    public Result by(Deadline deadline) {
        try {
            return PluginCall.with(loader(), () -> ask((StateDecision<?>) decision, deadline));
        } catch (InputException e) {
            return instead(Words.engine().message("parlour.bot.fault", name, e));
        } catch (Throwable e) {
            return instead(Words.engine().message("parlour.bot.fault", name, e.toString()));
        }
    }

    /** A draft is asked for part by part, but for those that leave no choice. */
    private <M extends Move> Result ask(StateDecision<M> first, Deadline deadline) {
        MoveParts<M> move = first.newMove();
        // Half of the longest move is left for the parts that a timer would add.
        while (!move.isComplete()
                && !Limit.MOVE_TEXT.isExceededBy(2L * move.text().length())) {
            StateDecision<M> question = first.at(move.position());
            List<M> legal = List.copyOf(question.moves());
            boolean begun = !move.parts().isEmpty();
            if (begun && legal.size() == 1 && question.compounds().isEmpty()) {
                move.add(legal.get(0));
                continue;
            }
            question = question.by(begun || legal.stream().anyMatch(Move::isDraftPart) ? deadline.half() : deadline);
            Optional<Move> answer = question.mustDecide()
                    ? Optional.of(Objects.requireNonNullElse(player.choose(question), Move.of("null")))
                    : player.chooseOrWait(question).map(Move.class::cast);
            if (answer.isEmpty()) {
                break;
            }
            Optional<M> allowed = find(answer.get(), legal, question.compounds());
            if (allowed.isEmpty()) {
                return instead(Words.engine()
                        .message("parlour.bot.illegal", name, answer.get().text()));
            }
            move.add(allowed.get());
        }
        return new Result(List.copyOf(move.parts()), Optional.empty());
    }

    /** A move from a script's typed view is not the script's own, but has its text. */
    private static <M extends Move> Optional<M> find(Move answer, List<M> legal, List<Compound<M>> compounds) {
        int index = legal.indexOf(answer);
        return index >= 0
                ? Optional.of(legal.get(index))
                : legal.stream()
                        .filter(each -> each.text().equals(answer.text()))
                        .findFirst()
                        .or(() -> Compounds.find(compounds, answer.text()));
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
        return new Result(fallback.map(List::of).orElse(List.of()), Optional.of(warning));
    }
}
