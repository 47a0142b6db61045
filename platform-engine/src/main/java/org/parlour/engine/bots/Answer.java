package org.parlour.engine.bots;

import static org.parlour.engine.bots.Bots.WORDS;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Decision;
import org.parlour.api.Dice;
import org.parlour.api.Move;
import org.parlour.api.Player;
import org.parlour.api.Seat;
import org.parlour.engine.Match;
import org.parlour.engine.input.Limit;
import org.parlour.engine.text.Message;

/**
 * A legal move from a bot, whatever the bot does.
 *
 * @param warning why the move is the game's default and not the bot's. It may quote a secret, so it is for the host's
 *     log and not for other seats
 */
public record Answer(Move move, Optional<Message> warning) {
    private static final Limit SECONDS = Limit.of("bot-seconds", 10);

    /** Asks with the usual time limit: 10 seconds, or {@code parlour.limit.bot-seconds}. */
    public static CompletableFuture<Answer> ask(Player player, Match match, Seat seat, Dice botDice, Executor threads) {
        return ask(player, match, seat, botDice, threads, Duration.ofSeconds(SECONDS.most()));
    }

    /**
     * Asks a player for the move of a seat that must decide. The match is read now, and is free once this returns.
     *
     * <p>The future never fails. The time counts from when one of the threads takes the question up; a player that
     * overruns it is interrupted, as it is if the future is cancelled. What is chained to the future may run on a timer
     * that the whole JVM shares, so hand long work to an executor.
     *
     * @param botDice dice that nothing else uses meanwhile
     * @throws java.util.concurrent.RejectedExecutionException if the executor does
     */
    public static CompletableFuture<Answer> ask(
            Player player, Match match, Seat seat, Dice botDice, Executor threads, Duration limit) {
        String name = match.name(seat);
        Decision<?> decision = match.decision(seat, botDice);
        List<Move> legal = match.moves(seat);
        Move fallback = match.timeoutMove(seat);
        Answer late = instead(fallback, WORDS.message("bots.late", name, limit.toMillis()));

        CompletableFuture<Answer> answer = new CompletableFuture<>();
        AtomicReference<Answer> given = new AtomicReference<>(late);
        FutureTask<?> thought = new FutureTask<>(
                () -> {
                    var unused = answer.completeOnTimeout(late, limit.toNanos(), TimeUnit.NANOSECONDS);
                    given.set(of(name, () -> player.choose(decision), legal, () -> fallback));
                },
                true);
        var unused = answer.whenComplete((move, cancelled) -> thought.cancel(true));
        threads.execute(() -> {
            thought.run();
            // Only now, when it is too late to interrupt this thread in the middle of what the caller chained.
            answer.complete(given.get());
        });
        return answer;
    }

    /** Takes a choice on this thread, with no time limit, and falls back if it throws or is not legal. */
    public static Answer of(
            String name, Supplier<@Nullable Move> choice, List<? extends Move> legal, Supplier<Move> fallback) {
        Message warning;
        try {
            Move move = choice.get();
            int index = move == null ? -1 : legal.indexOf(move);
            if (index >= 0) {
                return new Answer(legal.get(index), Optional.empty());
            }
            warning = WORDS.message("bots.illegal", name, move == null ? "null" : move.text());
        } catch (Throwable e) {
            warning = WORDS.message("bots.fault", name, e.toString());
        }
        return instead(fallback.get(), warning);
    }

    private static Answer instead(Move fallback, Message warning) {
        return new Answer(fallback, Optional.of(warning));
    }
}
