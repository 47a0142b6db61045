package org.parlour.engine.training;

import java.time.Duration;
import java.util.Optional;
import org.parlour.api.Player;
import org.parlour.engine.model.Guidance;
import org.parlour.engine.model.Model;
import org.parlour.engine.model.Trained;
import org.parlour.engine.simulation.Estimate;
import org.parlour.engine.thinking.ModelPlayer;

/**
 * Finds how a model is best used, and how much it helps, by playing {@code normal} with it against {@code normal} without it. Both
 * get the same time for a move, which is short, so that enough games fit.
 *
 * @param model set to its best use
 * @param share of the wins, where equals get half
 * @param thought the time for a move
 */
public record Trial(Model model, Estimate share, int games, Duration thought) {
    private static final int GAMES = 200;

    /** However short the training, a slow game gets so long to finish a few. */
    private static final Duration OVERTIME = Duration.ofSeconds(2);

    private static final int FEWEST_GAMES = 4;

    /** Of the time, for finding whether a look ahead helps. */
    private static final double FORESIGHT_SHARE = 0.2;

    private static final double LOG_ODDS_PER_VALUE = 25;

    /** Random games that last longer say little about a move. */
    private static final int AIMLESS = 1_000;

    /** If the search with no model wins hardly a game, its random playouts are of no use. */
    private static final double ROUT = 0.88;

    static Trial of(Arena arena, Trained learnt, RandomGames random, Duration time, long seed) {
        Duration looking = Training.times(time, FORESIGHT_SHARE);
        Duration half = time.minus(looking).dividedBy(2);
        Duration thought = arena.thought(arena.stopped.getAsBoolean() ? Duel.HURRIED : half, GAMES / 2, random);
        double foresight = looksAhead(arena, learnt, looking, seed) ? LOG_ODDS_PER_VALUE : 0;
        Model model = learnt.model().withUse(foresight, firstGuess(arena, learnt, random));
        Duel duel = playHalf(duel(arena, learnt.with(model), thought, seed), half);
        Guidance guidance = secondGuess(model.guidance(), learnt.leadsSearch(), duel);
        if (guidance != model.guidance()) {
            model = model.withUse(foresight, guidance);
            duel = duel(arena, learnt.with(model), thought, seed - 1);
        }
        Estimate share = playHalf(duel, half).share();
        return new Trial(model, share, duel.games(), thought);
    }

    /** Without luck, a tree of random playouts sees tactics that a minute's model does not. */
    private static Guidance firstGuess(Arena arena, Trained learnt, RandomGames random) {
        if (learnt.leadsSearch()) {
            return learnt.model().guidance();
        }
        boolean hasLuck = random.hasChance() || arena.game.info().hasSecrets();
        return hasLuck || random.longest() > AIMLESS ? Guidance.LEAVES : Guidance.PRIORS;
    }

    /** What an earlier training found gives way only to clear evidence, since this trial may be a short one. */
    private static Guidance secondGuess(Guidance first, boolean foundEarlier, Duel duel) {
        if (first == Guidance.PRIORS || duel.gain(foundEarlier ? 2 : 0) < 0) {
            return Guidance.PRIORS;
        }
        return (foundEarlier ? duel.share().low() : duel.share().value()) > ROUT ? Guidance.PLAYOUTS : first;
    }

    private static Duel playHalf(Duel duel, Duration half) {
        return duel.play(half, played -> played.games() >= GAMES)
                .play(OVERTIME, played -> played.games() >= FEWEST_GAMES);
    }

    private static boolean looksAhead(Arena arena, Trained learnt, Duration time, long seed) {
        Player looking =
                new ModelPlayer(learnt.with(learnt.model().withUse(LOG_ODDS_PER_VALUE, Guidance.PRIORS)), false);
        Duel duel = new Duel(
                arena,
                Contender.of(arena.game, looking),
                Contender.policy(learnt),
                learnt.model().scale(),
                seed - 1);
        return duel.play(time, played -> played.games() >= Training.DUEL_GAMES)
                        .gain(learnt.model().foresight() > 0 ? 2 : -1)
                > 0;
    }

    private static Duel duel(Arena arena, Trained trained, Duration thought, long seed) {
        Contender with = Contender.normal(arena.game, Optional.of(trained), thought);
        Contender without = Contender.normal(arena.game, Optional.empty(), thought);
        return new Duel(arena, with, without, trained.model().scale(), seed - 2);
    }
}
