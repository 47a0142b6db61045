package org.parlour.server.plugins;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.parlour.api.Decision;
import org.parlour.api.Dice;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.Player;
import org.parlour.api.Seat;
import org.parlour.api.SetupException;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.bots.Bots;
import org.parlour.engine.coordinator.AskBot;
import org.parlour.engine.input.Limit;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.playout.Cores;
import org.parlour.engine.playout.Deadline;
import org.parlour.engine.playout.MatchKnowledge;
import org.parlour.engine.playout.StateDecision;
import org.parlour.engine.review.Review;
import org.parlour.engine.review.Reviewer;
import org.parlour.engine.text.InputException;
import org.parlour.engine.thinking.BotCall;
import org.parlour.host.programs.ProgramBot;
import org.parlour.server.problem.Code;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs the bots of all matches. Each kind has its own threads in each game, so that a slow one delays no other, and has
 * them twice: for matches with a person in them, and for the rest. A bot's time begins when its turn comes.
 */
public final class BotRunner implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(BotRunner.class);
    private static final Duration REVIEW_TIME = Duration.ofSeconds(Limit.REVIEW_SECONDS.most());

    /** A change of the plugins makes new kinds, so a repaired bot does not inherit the threads that hung. */
    private record Kind(InstalledGame game, Bots bots, String id) {
        Player player(String bot) {
            return bots.player(game.game(), bot);
        }
    }

    private final InstalledGames games;
    private final PluginExecutor executor = new PluginExecutor(Threads.named("bot"));
    private final BotQueues queues = new BotQueues(executor, Limit.BOT_THREADS.most());
    private final Cores cores = new Cores(Runtime.getRuntime().availableProcessors());

    /** A guard is kept for as long as a thread is in it. */
    private final LoadingCache<Kind, PluginGuard> checkGuards =
            Caffeine.newBuilder().weakValues().build(BotRunner::guard);

    private final LoadingCache<InstalledGame, PluginGuard> reviewGuards = Caffeine.newBuilder()
            .weakValues()
            .build(game -> new PluginGuard(Limit.REVIEW_SECONDS, REVIEW_TIME, fault -> fault));

    public BotRunner(InstalledGames games) {
        this.games = games;
    }

    /** Refuses a bot that cannot play the game. It runs on this thread, and never waits for bots that are thinking. */
    public void check(InstalledGame game, String bot) {
        Kind kind = kind(game, bot);
        // Unknown ids share a guard, or each would be allowed threads of its own.
        PluginGuard anyId = checkGuards.get(kind(game, ""));
        boolean known = anyId.call(() -> kind.bots().ids(game.game()).contains(kind.id()));
        (known ? checkGuards.get(kind) : anyId).call(() -> {
            try {
                return kind.player(bot);
            } catch (InputException e) {
                // What a plugin threw is for the log, and not for whoever asked.
                throw e.getCause() == null || e.getCause() instanceof SetupException
                        ? e
                        : new IllegalStateException(e.getCause());
            }
        });
    }

    /**
     * Reads a bot's question from the match now, and gives its move later. If the bot is gone, fails or takes too long,
     * that is the move that a timeout would play.
     *
     * @return a future to cancel when the move is no longer needed: until its turn, it holds a copy of the game's state
     */
    public CompletableFuture<String> ask(InstalledGame game, AskBot ask, Match match, Dice dice, boolean personWaits) {
        Decision<?> decision = game.call(() -> match.decision(ask.seat(), dice));
        Optional<Move> fallback = game.call(() ->
                Optional.of(ask.seat()).filter(match.phase().acting()::contains).map(match::timeoutMove));
        String text = game.call(() -> fallback.map(Move::text).orElse(""));
        Question question = new Question(kind(game, ask.bot()), ask.bot(), personWaits, text);
        question.begin(player -> new BotCall(ask.bot(), player, decision, fallback));
        return question.move;
    }

    /** Tells an outside program, in its turn, how a match has ended for a seat that it played. */
    public void tellResult(InstalledGame game, String bot, Match match, Seat seat) {
        MatchKnowledge knowledge =
                game.call(() -> ((StateDecision<?>) match.decision(seat, Chance.seeded(0))).knowledge());
        Outcome outcome = game.call(() -> match.phase().outcome().orElseThrow());
        Kind kind = kind(game, bot);
        Consumer<Throwable> failed = failure -> LOG.debug("The bot {} was not told a result", bot, failure);
        Runnable find = () -> {
            if (guard(kind).call(() -> kind.player(bot)) instanceof ProgramBot program) {
                Runnable tell = () -> program.hearResult(knowledge, seat, outcome);
                queues.add(BotQueues.Key.program(program), false, new CompletableFuture<>(), tell, failed);
            }
        };
        queues.add(BotQueues.Key.plugin(kind, false), false, new CompletableFuture<>(), find, failed);
    }

    /** Reviews a match on a core that no person's bot needs, and tells of its progress, from 0 to 1, after each step. */
    public CompletableFuture<Review> review(InstalledGame game, MatchRecord record, DoubleConsumer progress) {
        Cores.Share share = cores.share(false);
        return executor.supply(() -> reviewGuards.get(game).call(() -> {
                    Reviewer reviewer = new Reviewer(
                            game.game(),
                            record,
                            games.catalog().bots(),
                            Deadline.before(REVIEW_TIME).sharing(share),
                            1);
                    reviewer.work(() -> progress.accept(reviewer.progress()));
                    return reviewer.result();
                }))
                .whenComplete((review, failure) -> share.close());
    }

    /** How many threads were abandoned in a bot and are still running. */
    public int stuckThreads() {
        return executor.stuckThreads();
    }

    @Override
    public void close() {
        executor.close();
    }

    private Kind kind(InstalledGame game, String bot) {
        return new Kind(game, games.catalog().bots(), Spelling.tidyBot(bot).split(":", 2)[0]);
    }

    /** A bot's fault is never the game's, and suspends no match. */
    private static PluginGuard guard(Kind kind) {
        return new PluginGuard(Limit.BOT_SECONDS, BotCall.USUAL_LIMIT, fault -> {
            LOG.warn("A bot failed in {}", kind.game().info().id(), fault.getCause());
            return Code.SETUP.because("bot.failed");
        });
    }

    private final class Question {
        private final CompletableFuture<String> move = new CompletableFuture<>();
        private final Kind kind;
        private final String bot;
        private final boolean personWaits;
        private final String fallback;

        /** It only keeps the time: the queues bound the threads. */
        private final PluginGuard guard;

        Question(Kind kind, String bot, boolean personWaits, String fallback) {
            this.kind = kind;
            this.bot = bot;
            this.personWaits = personWaits;
            this.fallback = fallback;
            this.guard = guard(kind);
        }

        /** Only the player shows whether it is a search or a program, which then move to queues of their own. */
        void begin(Function<Player, BotCall> callTo) {
            enqueue(BotQueues.Key.plugin(kind, personWaits), () -> {
                BotCall call = callTo.apply(guard.call(() -> kind.player(bot)));
                if (BotCall.isSearch(call.player())) {
                    enqueue(BotQueues.Key.search(kind, personWaits), () -> search(call));
                } else if (call.player() instanceof ProgramBot program) {
                    enqueue(BotQueues.Key.program(program), () -> answer(call::here));
                } else {
                    answer(call::here);
                }
            });
        }

        private void enqueue(BotQueues.Key queue, Runnable work) {
            queues.add(queue, personWaits, move, work, failure -> {
                warn(String.valueOf(failure.getMessage()));
                move.complete(fallback);
            });
        }

        private void search(BotCall call) {
            Cores.Share share = cores.share(personWaits);
            // This also stops a search that is cancelled, and frees the core of one that hangs.
            var unused = move.whenComplete((text, cancelled) -> share.close());
            answer(() -> call.by(Deadline.before(BotCall.USUAL_LIMIT).sharing(share)));
        }

        private void answer(Supplier<BotCall.Result> thought) {
            move.complete(guard.call(() -> {
                BotCall.Result result = thought.get();
                result.warning().ifPresent(warning -> warn(warning.in(Locale.ENGLISH)));
                return result.text();
            }));
        }

        private void warn(String why) {
            LOG.warn(
                    "The bot {} made no move in {}: {}", bot, kind.game().info().id(), why);
        }
    }
}
