package org.parlour.launcher.play;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.parlour.api.Player;
import org.parlour.api.Seat;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.bots.Answer;
import org.parlour.engine.bots.Bots;

/** The bots of one match, and the one that gives hints. */
final class BotSeats {
    private static final String ADVISER = "mcts";

    private final Match match;
    private final Bots bots;
    private final Executor threads;
    private final Map<Seat, Player> players = new HashMap<>();
    private final SplittableRandom playing;
    private final SplittableRandom advising;

    /** The match's own dice may have the same seed: these are split off from it, and hints do not disturb play. */
    BotSeats(Match match, Bots bots, long seed, Executor threads) {
        this.match = match;
        this.bots = bots;
        this.threads = threads;
        SplittableRandom root = new SplittableRandom(seed);
        this.playing = root.split();
        this.advising = root.split();
        for (Seat seat : match.seats()) {
            match.bot(seat).ifPresent(kind -> players.put(seat, bots.player(match.game(), kind)));
        }
    }

    boolean has(Seat seat) {
        return players.containsKey(seat);
    }

    CompletableFuture<Answer> ask(Seat seat) {
        return ask(Objects.requireNonNull(players.get(seat)), seat, playing);
    }

    Answer hint(Seat seat) {
        return ask(bots.player(match.game(), ADVISER), seat, advising).join();
    }

    private CompletableFuture<Answer> ask(Player player, Seat seat, SplittableRandom seeds) {
        return Answer.ask(player, match, seat, Chance.seeded(seeds.nextLong()), threads);
    }
}
