package org.parlour.engine.training;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.State;
import org.parlour.engine.RulesException;
import org.parlour.engine.playout.Deadline;
import org.parlour.engine.playout.Playing;
import org.parlour.engine.playout.RecordingDice;
import org.parlour.engine.playout.SeededDice;

/**
 * What a few random games show of a game.
 *
 * @param decisions how many in a game have more than one answer, on average
 * @param longest the most moves that one had
 * @param hasChance whether any drew by chance after its setup
 */
record RandomGames(double decisions, int longest, boolean hasChance) {
    private static final int FEWEST = 3;
    private static final int MOST = 200;

    /**
     * Plays for about so long, but at least a few games.
     *
     * @throws RulesException if none can be played
     */
    static RandomGames of(Arena arena, Duration time) {
        Deadline deadline = Deadline.after(time);
        Counter counter = new Counter(new SeededDice(0));
        arena.onAllThreads(time, thread -> {
            for (int game = 0; thread == 0 && game < MOST && (game < FEWEST || deadline.allowsMore()); game++) {
                arena.attempt(() -> counter.play(arena));
            }
        });
        Throwable fault = arena.firstFault.get();
        if (counter.games == 0 && fault != null) {
            throw new RulesException(arena.game, fault);
        }
        return new RandomGames(
                (double) counter.decisions / Math.max(1, counter.games), counter.longest, counter.hasChance);
    }

    private static final class Counter implements Agent {
        private final SeededDice dice;
        private int games;
        private int decisions;
        private int longest;
        private boolean hasChance;

        Counter(SeededDice dice) {
            this.dice = dice;
        }

        void play(Arena arena) {
            RecordingDice chance = new RecordingDice(dice);
            State<?> state = arena.game.start(arena.usual, dice);
            int moves = Episode.play(state, this, chance, Episode.LONGEST, () -> true);
            games++;
            longest = Math.max(longest, moves);
            hasChance |= !chance.take().isEmpty();
        }

        @Override
        public <M extends Move> @Nullable M choose(State<M> state, Seat seat) {
            List<@Nullable M> candidates = Playing.candidates(state, seat, 1, dice);
            decisions += candidates.size() > 1 ? 1 : 0;
            return candidates.get(dice.choose(candidates.size()));
        }
    }
}
