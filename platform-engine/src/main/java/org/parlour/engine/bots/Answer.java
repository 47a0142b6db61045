package org.parlour.engine.bots;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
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
    private static final Duration USUAL_LIMIT =
            Duration.ofSeconds(Limit.of("bot-seconds", 10).most());

    /** Asks with the usual time limit: 10 seconds, or {@code parlour.limit.bot-seconds}. */
    public static CompletableFuture<Answer> ask(Player player, Match match, Seat seat, Dice botDice, Executor threads) {
        return ask(player, match, seat, botDice, threads, USUAL_LIMIT);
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
        Decision<?> decision = match.decision(seat, botDice);
        return new Asking(match.name(seat), player, decision, match.moves(seat), match.timeoutMove(seat))
                .on(threads, limit);
    }

    /**
     * Asks on this thread, for a host that plays without a match. A plugin's bot is interrupted at the usual time limit.
     * A built-in one has none, so that a fixed number of iterations gives the same move on any machine.
     *
     * @param name who is asked, for the warning
     * @param fallback the move to play in place of a bad answer
     */
    public static Answer askHere(
            String name, Player player, Decision<?> decision, List<? extends Move> legal, Move fallback) {
        Asking asking = new Asking(name, player, decision, legal, fallback);
        return player instanceof MctsBot.Thinker ? asking.untimed() : asking.here(USUAL_LIMIT);
    }
}
