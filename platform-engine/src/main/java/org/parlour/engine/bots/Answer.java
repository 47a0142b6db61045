package org.parlour.engine.bots;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.parlour.api.Decision;
import org.parlour.api.Dice;
import org.parlour.api.Move;
import org.parlour.api.Player;
import org.parlour.api.Seat;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.playout.MatchKnowledge;
import org.parlour.engine.playout.StateDecision;
import org.parlour.engine.step.MoveParts;
import org.parlour.engine.text.Message;
import org.parlour.engine.thinking.BotCall;

/** A legal move from a bot, whatever the bot does. */
public final class Answer {
    private final BotCall.Result result;

    private Answer(BotCall.Result result) {
        this.result = result;
    }

    /** Asks with the usual time limit: 10 seconds, or {@code parlour.limit.bot-seconds}. */
    public static CompletableFuture<Answer> ask(Player player, Match match, Seat seat, Dice botDice, Executor threads) {
        return ask(player, match, seat, botDice, threads, BotCall.USUAL_LIMIT);
    }

    /**
     * Asks a player for the move of a seat that must decide, or that may. The match is read now, and is free once this returns.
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
        Optional<Move> fallback =
                Optional.of(seat).filter(match.phase().acting()::contains).map(match::timeoutMove);
        return new BotCall(match.name(seat), player, decision, fallback).on(threads, limit, Answer::new);
    }

    /** Tells a player how the match has ended, if it wants to know. Only an outside program does, and this waits until it is sent. */
    public static void tellResult(Player player, Match match, Seat seat) {
        if (player instanceof MatchKnowledge.Reader reader) {
            StateDecision<?> last = (StateDecision<?>) match.decision(seat, Chance.seeded(0));
            match.phase().outcome().ifPresent(outcome -> reader.hearResult(last.knowledge(), seat, outcome));
        }
    }

    /** The move to play, unless the seat {@link #waits}. */
    public Move move() {
        return MoveParts.whole(result.parts());
    }

    /** Whether a seat that is not waited for lets its chance go by. */
    public boolean waits() {
        return result.parts().isEmpty();
    }

    /** Why the move is the game's default and not the bot's. It may quote a secret, so it is not for other seats. */
    public Optional<Message> warning() {
        return result.warning();
    }
}
