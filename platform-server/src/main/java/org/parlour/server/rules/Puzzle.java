package org.parlour.server.rules;

import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import org.parlour.api.Decision;
import org.parlour.api.Dice;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.engine.Match;
import org.parlour.engine.bots.Bots;
import org.parlour.engine.thinking.Asking;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A decision for a bot, on its own copy of the match. */
public final class Puzzle {
    private static final Logger LOG = LoggerFactory.getLogger(Puzzle.class);

    private final Edition edition;
    private final Decision<?> decision;
    private final List<Move> legal;
    private final Move fallback;
    private final String fallbackText;

    /** This calls the rules, so it must be guarded. */
    Puzzle(Edition edition, Match match, Seat seat, Dice botDice) {
        this.edition = edition;
        this.decision = match.decision(seat, botDice);
        this.legal = match.moves(seat);
        this.fallback = match.timeoutMove(seat);
        this.fallbackText = fallback.text();
    }

    /** The bot's move. If it is gone, fails or takes too long, the move that a timeout would play. */
    public CompletableFuture<String> solve(Crew crew, Bots bots, String bot) {
        return crew.supply(() -> edition.bots.call(() -> {
                    Asking.Result answer =
                            new Asking(bot, bots.player(edition.game, bot), decision, legal, fallback).here();
                    answer.warning().ifPresent(warning -> warn(bot, warning.in(Locale.ENGLISH)));
                    return answer.move().text();
                }))
                .exceptionally(failure -> {
                    warn(bot, String.valueOf(failure.getMessage()));
                    return fallbackText;
                });
    }

    private void warn(String bot, String why) {
        LOG.warn("The bot {} made no move in {}: {}", bot, edition.info().id(), why);
    }
}
