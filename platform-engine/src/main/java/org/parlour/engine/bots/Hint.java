package org.parlour.engine.bots;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.parlour.api.Dice;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.engine.Match;
import org.parlour.engine.input.PluginCall;
import org.parlour.engine.playout.Deadline;
import org.parlour.engine.playout.StateDecision;
import org.parlour.engine.step.MoveParts;
import org.parlour.engine.thinking.BotCall;
import org.parlour.engine.thinking.Odds;
import org.parlour.engine.thinking.SearchPlayer;

/**
 * What a strong bot would play, from what the seat can see.
 *
 * @param second what it would play if not that, unless there is nothing else
 */
public record Hint(Move move, Optional<Move> second, Certainty certainty) {
    /** How the move compares with the second best. */
    public enum Certainty {
        /** It wins clearly more often, or there is no other move. */
        SURE,
        /** It seems to. */
        LIKELY,
        /** The bot cannot tell them apart. */
        CLOSE
    }

    private static final Duration SLICE = Duration.ofMillis(250);
    private static final double SURE_LEAD = 0.1;
    private static final double LIKELY_LEAD = 0.03;

    /**
     * Thinks on one of the threads for about a second and a half. The match is read now, and is free once this returns. There is no hint if the bot fails.
     *
     * @throws org.parlour.engine.text.InputException if the game has secrets that it does not resample
     */
    public static CompletableFuture<Optional<Hint>> ask(
            Bots bots, Match match, Seat seat, Dice dice, Executor threads) {
        SearchPlayer bot = (SearchPlayer) bots.player(match.game(), "hard");
        StateDecision<?> question = (StateDecision<?>) match.decision(seat, dice);
        return CompletableFuture.supplyAsync(() -> PluginCall.as(match.game(), () -> find(bot, question)), threads)
                .completeOnTimeout(Optional.empty(), BotCall.USUAL_LIMIT.toNanos(), TimeUnit.NANOSECONDS)
                .exceptionally(failure -> Optional.empty());
    }

    private static <M extends Move> Optional<Hint> find(SearchPlayer bot, StateDecision<M> question) {
        List<Move> best = choose(bot, question);
        if (best.isEmpty()) {
            return Optional.empty();
        }
        List<Move> second = choose(
                bot.atFullEffort(SLICE),
                question.without(move -> move.text().equals(best.get(0).text())));
        if (second.isEmpty() || second.get(0).text().equals(best.get(0).text())) {
            return Optional.of(new Hint(MoveParts.whole(best), Optional.empty(), Certainty.SURE));
        }
        Odds.Traits traits =
                Odds.study(question.sample(), question.knowledge(), bot.trained(), Deadline.after(SLICE.dividedBy(2)));
        Odds.Lead lead = new Odds(question.knowledge(), bot.trained(), traits, 0)
                .lead(question, MoveParts.texts(best), MoveParts.texts(second), Deadline.after(SLICE));
        double least = lead.value() - 2 * lead.error();
        Certainty certainty = least >= SURE_LEAD
                ? Certainty.SURE
                : least > 0 && lead.value() >= LIKELY_LEAD ? Certainty.LIKELY : Certainty.CLOSE;
        return Optional.of(new Hint(MoveParts.whole(best), Optional.of(MoveParts.whole(second)), certainty));
    }

    private static List<Move> choose(SearchPlayer bot, StateDecision<?> question) {
        return new BotCall("", bot, question, Optional.empty()).here().parts();
    }
}
