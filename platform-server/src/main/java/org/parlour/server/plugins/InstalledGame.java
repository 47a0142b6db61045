package org.parlour.server.plugins;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.parlour.api.Decision;
import org.parlour.api.Dice;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Move;
import org.parlour.api.SetupException;
import org.parlour.engine.Match;
import org.parlour.engine.bots.Bots;
import org.parlour.engine.coordinator.AskBot;
import org.parlour.engine.input.Limit;
import org.parlour.engine.playout.Cores;
import org.parlour.engine.playout.Deadline;
import org.parlour.engine.text.InputException;
import org.parlour.engine.thinking.BotCall;
import org.parlour.server.problem.Code;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A game as one jar gave it. Its rules and its bots are guarded apart, so that a bot's fault is never the game's. */
public final class InstalledGame {
    private static final Logger LOG = LoggerFactory.getLogger(InstalledGame.class);
    private static final Duration USUAL_CALL = Duration.ofMillis(300);

    private final PluginGuard rulesGuard = new PluginGuard(Limit.RULES_SECONDS, USUAL_CALL, fault -> fault);
    private final PluginGuard botGuard = new PluginGuard(Limit.BOT_SECONDS, BotCall.USUAL_LIMIT, this::botFailed);

    /** The engine's searches take turns on the cores, so many more of them can be under way. */
    private final PluginGuard searchGuard =
            new PluginGuard(Limit.BOT_SECONDS, BotCall.USUAL_LIMIT, Limit.BOT_THREADS, this::botFailed);

    private final Game game;
    private final Info info;
    private final long installedAt;

    InstalledGame(Game game, long installedAt) {
        this.game = game;
        this.info = game.info();
        this.installedAt = installedAt;
    }

    /** Its methods may be called only within {@link #call}. */
    public Game game() {
        return game;
    }

    public Info info() {
        return info;
    }

    /** When this server first had it. */
    public long installedAt() {
        return installedAt;
    }

    /**
     * Does work that calls the rules, on a thread of a {@link PluginExecutor}.
     *
     * @throws PluginFault if they fail. A thread that was abandoned may still be changing what the work was given
     */
    public <T> T call(Supplier<T> work) {
        return rulesGuard.call(work);
    }

    /** Refuses a kind of bot that cannot play the game. */
    public void checkBot(Bots bots, String bot) {
        botGuard.call(() -> {
            try {
                return bots.player(game, bot);
            } catch (InputException e) {
                // What a plugin threw is for the log, and not for whoever asked.
                throw e.getCause() == null || e.getCause() instanceof SetupException
                        ? e
                        : new IllegalStateException(e.getCause());
            }
        });
    }

    /**
     * Reads a bot's question from the match now, and has it think on the executor. If it is gone, fails or takes too
     * long, the result is the move that a timeout would play.
     */
    public CompletableFuture<String> askBot(
            Bots bots, AskBot ask, Match match, Dice dice, PluginExecutor executor, Supplier<Cores.Share> cores) {
        Decision<?> decision = call(() -> match.decision(ask.seat(), dice));
        List<Move> legal = call(() -> match.moves(ask.seat()));
        Move fallback = call(() -> match.timeoutMove(ask.seat()));
        String fallbackText = call(fallback::text);
        Cores.Share share = cores.get();
        Deadline deadline = Deadline.before(BotCall.USUAL_LIMIT).sharing(share);
        return executor.supply(() -> {
                    BotCall question = new BotCall(
                            ask.bot(), botGuard.call(() -> bots.player(game, ask.bot())), decision, legal, fallback);
                    boolean search = BotCall.isSearch(question.player());
                    if (!search) {
                        share.close();
                    }
                    return (search ? searchGuard : botGuard).call(() -> {
                        BotCall.Result answer = search ? question.by(deadline) : question.here();
                        answer.warning().ifPresent(warning -> warn(ask, warning.in(Locale.ENGLISH)));
                        return answer.move().text();
                    });
                })
                .whenComplete((move, failure) -> share.close())
                .exceptionally(failure -> {
                    warn(ask, String.valueOf(failure.getMessage()));
                    return fallbackText;
                });
    }

    private void warn(AskBot ask, String why) {
        LOG.warn("The bot {} made no move in {}: {}", ask.bot(), info.id(), why);
    }

    private RuntimeException botFailed(PluginFault fault) {
        LOG.warn("A bot failed in {}", info.id(), fault.getCause());
        return Code.SETUP.because("bot.failed");
    }
}
