package org.parlour.engine.thinking;

import java.time.Duration;
import java.util.List;
import org.parlour.api.Bot;
import org.parlour.api.Decision;
import org.parlour.api.Move;
import org.parlour.api.Player;
import org.parlour.api.SetupException;
import org.parlour.engine.input.Limit;
import org.parlour.engine.input.Spelling;

/**
 * The bot {@code mcts}, which decides how long a {@link Search} runs.
 *
 * @param secrets whether the game has any
 */
public record MctsBot(boolean secrets) implements Bot {
    private static final Limit ITERATIONS = Limit.of("iterations", 10_000_000);
    /** Well inside the pause that a table gives every bot's move in a game with secrets. */
    private static final Duration THOUGHT = Duration.ofMillis(800);
    /** A small game is settled long before the time is up, and a server has other uses for it. */
    private static final int ENOUGH = 100_000;

    @Override
    public String id() {
        return "mcts";
    }

    @Override
    public Player create(String settings) {
        if (settings.isEmpty()) {
            return new Thinker(secrets, ENOUGH, true, false);
        }
        int iterations = settings.matches("\\p{Nd}{1,9}") ? Integer.parseInt(settings) : 0;
        if (iterations < 1 || ITERATIONS.isExceededBy(iterations)) {
            throw new SetupException("parlour.bot.iterations", Spelling.echo(settings), ITERATIONS.notice());
        }
        // So many iterations may outlast the table's pause, and then a quick answer would betray a poor hand.
        return new Thinker(secrets, iterations, false, secrets);
    }

    /** The player for a match that nobody watches, where a bot need not hide that it has only one move. */
    public static Player unwatched(Player player) {
        return player instanceof Thinker thinker
                ? new Thinker(thinker.secrets, thinker.iterations, thinker.timed, false)
                : player;
    }

    record Thinker(boolean secrets, int iterations, boolean timed, boolean pondersLoneMove) implements Player {
        @Override
        public <M extends Move> M choose(Decision<M> decision) {
            long start = System.nanoTime();
            List<M> moves = List.copyOf(decision.sample().sensibleMoves(decision.seat()));
            if (moves.size() == 1 && !pondersLoneMove) {
                return moves.get(0);
            }
            Search<M> search = new Search<>(decision, moves, secrets);
            for (int done = 0; done < iterations && !mustStop(start); done++) {
                search.iterate();
            }
            return search.best();
        }

        private boolean mustStop(long start) {
            return Thread.currentThread().isInterrupted() || (timed && System.nanoTime() - start > THOUGHT.toNanos());
        }
    }
}
