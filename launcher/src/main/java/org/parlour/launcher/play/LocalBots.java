package org.parlour.launcher.play;

import java.util.HashMap;
import java.util.Map;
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
final class LocalBots {
    private static final String HINT_BOT = "hard";

    private final Match match;
    private final Bots bots;
    private final Executor threads;
    private final Map<Seat, Player> players = new HashMap<>();
    private final SplittableRandom playing;
    private final SplittableRandom hinting;

    /** The match's own dice may have the same seed: these are split off from it, and hints do not disturb play. */
    LocalBots(Match match, Bots bots, long seed, Executor threads) {
        this.match = match;
        this.bots = bots;
        this.threads = threads;
        SplittableRandom root = new SplittableRandom(seed);
        this.playing = root.split();
        this.hinting = root.split();
        for (Seat seat : match.seats()) {
            match.bot(seat).ifPresent(kind -> players.put(seat, bots.standIn(match.game(), kind)));
        }
    }

    CompletableFuture<Answer> ask(Seat seat, String kind) {
        return ask(players.computeIfAbsent(seat, any -> bots.standIn(match.game(), kind)), seat, playing);
    }

    /** Throws an {@code InputException} if the bot would see the secrets. */
    Answer hint(Seat seat) {
        return ask(bots.player(match.game(), HINT_BOT), seat, hinting).join();
    }

    private CompletableFuture<Answer> ask(Player player, Seat seat, SplittableRandom seeds) {
        return Answer.ask(player, match, seat, Chance.seeded(seeds.nextLong()), threads);
    }
}
