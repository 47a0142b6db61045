package org.parlour.engine.training;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.State;
import org.parlour.engine.model.Utility;
import org.parlour.engine.playout.Deadline;
import org.parlour.engine.playout.SeededDice;
import org.parlour.engine.simulation.Estimate;

/**
 * Compares two contenders on deals that training never sees. Each deal is played twice, with each of them in one seat
 * among copies of the other, so that the luck of seats and roles cancels out. With no rivals, each plays all the seats.
 */
final class Duel {
    /** Once the user has asked for a stop, it plays for so long at most. */
    static final Duration HURRIED = Duration.ofMillis(700);

    private final Arena arena;
    private final Utility utility;
    private final Contender challenger;
    private final Contender rival;
    private final long seed;
    private final AtomicInteger dealt = new AtomicInteger();
    private int deals;
    private double points;
    private double gains;
    private double squares;

    /** @param scale for {@link Utility} */
    Duel(Arena arena, Contender challenger, Contender rival, double scale, long seed) {
        this.arena = arena;
        this.utility = new Utility(arena.game.info(), arena.usual.players(), scale);
        this.challenger = challenger;
        this.rival = rival;
        this.seed = ~seed;
    }

    /** Plays until the time is up or it has seen enough. A deal that is not finished by then does not count. */
    Duel play(Duration time, Predicate<Duel> isEnough) {
        Deadline deadline = Deadline.after(time);
        Deadline hurried = Deadline.after(HURRIED);
        BooleanSupplier mayGoOn =
                () -> deadline.allowsMore() && (!arena.stopped.getAsBoolean() || hurried.allowsMore());
        // A search makes its first playouts however late it is, which in a slow game takes long.
        arena.tryOnAllThreads(time.plus(HURRIED), thread -> {
            while (mayGoOn.getAsBoolean() && !isEnough.test(this)) {
                arena.attempt(() -> playDeal(dealt.getAndIncrement(), mayGoOn));
            }
        });
        return this;
    }

    synchronized int games() {
        return 2 * deals;
    }

    /** The challenger's share of the wins, where equals get half. */
    synchronized Estimate share() {
        return deals == 0
                ? new Estimate(0.5, 0, 1)
                : Estimate.ofShare(points / deals, utility.isShared() ? deals : games());
    }

    /** The challenger's mean gain in utility, and so many standard errors. It shows a small gain sooner than wins do. */
    synchronized double gain(double errors) {
        double mean = gains / Math.max(1, deals);
        return mean + errors * (deals < 2 ? 1 : Math.sqrt(Math.max(0, squares / deals - mean * mean) / (deals - 1)));
    }

    private void playDeal(int deal, BooleanSupplier mayGoOn) {
        Seat seat = Seat.of(deal % utility.players());
        Optional<Outcome> first = play(deal, seat, challenger, rival, mayGoOn);
        Optional<Outcome> second = play(deal, seat, rival, challenger, mayGoOn);
        if (mayGoOn.getAsBoolean()) {
            double gain = worth(first, seat) - worth(second, seat);
            add(gain, utility.isShared() ? Math.signum(gain) : (result(first, seat) - result(second, seat)) / 2);
        }
    }

    private synchronized void add(double gain, double lead) {
        deals++;
        points += (1 + lead) / 2;
        gains += gain;
        squares += gain * gain;
    }

    private double worth(Optional<Outcome> end, Seat seat) {
        return end.map(outcome -> utility.of(outcome, seat)).orElse(Utility.UNFINISHED);
    }

    private double result(Optional<Outcome> end, Seat seat) {
        return end.map(outcome -> utility.result(outcome, seat)).orElse(0.0);
    }

    private Optional<Outcome> play(int deal, Seat own, Contender one, Contender others, BooleanSupplier mayGoOn) {
        SeededDice chance = SeededDice.stream(seed, 2L * deal);
        SeededDice choices = SeededDice.stream(seed, 2L * deal + 1);
        Agent first = one.seat(arena.usual, choices);
        Agent rest = utility.isShared() ? first : others.seat(arena.usual, choices);
        Agent table = new Agent() {
            @Override
            public <M extends Move> @Nullable M choose(State<M> state, Seat seat) {
                return (seat == own ? first : rest).choose(state, seat);
            }
        };
        return Episode.play(arena.game.start(arena.usual, chance), table, chance, mayGoOn);
    }
}
