package org.parlour.engine.training;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicBoolean;
import org.parlour.api.Game;
import org.parlour.api.State;
import org.parlour.engine.bots.Bots;
import org.parlour.engine.model.Trained;
import org.parlour.engine.playout.Deadline;
import org.parlour.engine.playout.SeededDice;
import org.parlour.engine.simulation.Estimate;
import org.parlour.engine.thinking.RandomBot;

/**
 * Finds in a few seconds whether a game's bots are no good. It gives {@code normal} less time for a move than it has at a table.
 *
 * @param share of the wins of {@code normal} against {@code random}, where equals get half
 * @param moves after which its games had not ended
 */
public record BotCheck(Verdict verdict, Estimate share, int games, int moves) {
    public enum Verdict {
        /** Nothing was found, or there was too little time to tell. */
        FINE,
        NO_BETTER,
        ENDLESS
    }

    private static final Duration TIME = Duration.ofSeconds(3);
    private static final int GAMES = 200;
    private static final int FEWEST_GAMES = 16;

    /** A share that a player would not notice. */
    private static final double HARDLY_BETTER = 0.56;

    /** A game is endless if it is so many times as long as the longest between random bots, and long in itself. */
    private static final int TIMES_LONGER = 5;

    private static final int LONG = 300;

    /** For a game that has passed the other checks. */
    public static BotCheck of(Game game, Bots bots, Map<String, String> options) {
        Arena arena = new Arena(
                game, OptionalInt.empty(), options, Runtime.getRuntime().availableProcessors(), () -> false);
        RandomGames random = RandomGames.of(arena, TIME.dividedBy(30));
        Optional<Trained> model = Training.modelOf(game, bots);
        Contender normal = Contender.normal(game, model, arena.thought(TIME, GAMES, random));
        Duel duel = new Duel(arena, normal, Contender.of(game, new RandomBot()), 1, 0);
        int longest = Math.min(Episode.LONGEST, Math.max(LONG, TIMES_LONGER * random.longest()));
        if (random.decisions() == 0) {
            return new BotCheck(Verdict.FINE, duel.share(), 0, longest);
        } else if (isEndless(arena, Contender.normal(game, model, TIME.dividedBy(4L * longest)), longest)) {
            return new BotCheck(Verdict.ENDLESS, duel.share(), 0, longest);
        }
        duel.play(TIME, played -> played.games() >= GAMES || played.share().low() > 0.5);
        boolean isPoor = duel.games() >= FEWEST_GAMES && duel.share().value() < HARDLY_BETTER;
        return new BotCheck(isPoor ? Verdict.NO_BETTER : Verdict.FINE, duel.share(), duel.games(), longest);
    }

    /** Whether a game on each thread is still going after so many moves. */
    private static boolean isEndless(Arena arena, Contender normal, int longest) {
        Deadline deadline = Deadline.after(TIME);
        AtomicBoolean ended = new AtomicBoolean();
        AtomicBoolean outlasted = new AtomicBoolean();
        arena.tryOnAllThreads(
                TIME,
                thread -> arena.attempt(() -> {
                    SeededDice dice = new SeededDice(thread);
                    State<?> state = arena.game.start(arena.usual, dice);
                    int moves = Episode.play(
                            state,
                            normal.seat(arena.usual, dice),
                            dice,
                            longest,
                            () -> !ended.get() && deadline.allowsMore());
                    ended.compareAndSet(false, state.phase().isOver());
                    outlasted.compareAndSet(false, moves >= longest);
                }));
        return outlasted.get() && !ended.get();
    }
}
