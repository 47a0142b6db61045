package org.parlour.server.rules;

import org.parlour.api.Decision;
import org.parlour.api.Move;
import org.parlour.api.Player;
import org.parlour.engine.bots.Bots;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A decision for a bot, on its own copy of the match. */
public final class Puzzle {
    private static final Logger LOG = LoggerFactory.getLogger(Puzzle.class);

    private final Edition edition;
    private final Decision<?> decision;
    private final String fallback;

    Puzzle(Edition edition, Decision<?> decision, String fallback) {
        this.edition = edition;
        this.decision = decision;
        this.fallback = fallback;
    }

    /** The bot's move. If it is gone, fails or takes too long, the move that a timeout would play. */
    public String solve(Bots bots, String bot) {
        try {
            return edition.bots.call(() -> choose(bots.player(edition.game, bot), decision));
        } catch (RuntimeException e) {
            LOG.warn("The bot {} made no move in {}: {}", bot, edition.info().id(), e.getMessage());
            return fallback;
        }
    }

    private static <M extends Move> String choose(Player player, Decision<M> decision) {
        M move = player.choose(decision);
        if (!decision.moves().contains(move)) {
            throw new IllegalStateException("it chose an illegal move");
        }
        return move.text();
    }
}
