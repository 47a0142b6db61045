package org.parlour.server.match;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.RemovalCause;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.input.Limit;
import org.parlour.engine.input.Spelling;
import org.parlour.host.plugins.Catalog;
import org.parlour.server.plugins.BotRunner;
import org.parlour.server.plugins.InstalledGames;
import org.parlour.server.plugins.PluginExecutor;
import org.parlour.server.plugins.PluginFault;
import org.parlour.server.plugins.Threads;
import org.parlour.server.problem.Code;
import org.parlour.server.problem.Problem;
import org.parlour.server.push.PushSender;
import org.parlour.server.push.PushServices;
import org.parlour.server.store.Store;
import org.parlour.server.store.StoreException;
import org.parlour.server.store.StoredOutages;
import org.parlour.server.store.WrongPins;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** All the matches. Those in use have a session in memory, and the others get one when they are asked for. */
public final class MatchRegistry implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(MatchRegistry.class);
    private static final int CORES = Runtime.getRuntime().availableProcessors();

    /** Few, so that they go from one task to the next without sleeping. */
    private static final int THREADS = 2 * CORES;

    /** The most that are added while slow rules or a slow database hold up the usual threads. */
    private static final int SPARE_THREADS = 256;

    // Estimates, by which the sessions are kept to a third of the heap.
    private static final long CACHE_KIB = Runtime.getRuntime().maxMemory() / 3 / 1024;
    private static final int SESSION_KIB = 16;
    private static final int BYTES_BETWEEN_WEIGHINGS = 8192;

    /** Figures for the operator. */
    public record Health(boolean storage, long matches, int stuckThreads, long steps, long commits) {}

    /** A new match, with a token for each person's seat. This is the only time that the tokens are known. */
    public record Created(String id, List<Optional<String>> tokens, Optional<String> invitation) {}

    private final Set<String> overdue = ConcurrentHashMap.newKeySet();
    private final Services services;
    private final Cache<String, MatchSession> sessions;
    private final SeatAccess access;
    private final Reviews reviews;
    private final Runnable stopListening;

    /** It closes the store and the scheduler with itself. */
    public MatchRegistry(
            Store store,
            Supplier<Catalog> catalog,
            Scheduler scheduler,
            Optional<Duration> retention,
            PushServices pushServices,
            OptionalLong seed) {
        InstalledGames games = new InstalledGames(catalog, scheduler);
        services = new Services(
                store,
                games,
                scheduler,
                new Heartbeat(new StoredOutages(store), scheduler),
                new Subscriptions(),
                new PluginExecutor(Threads.named("match"), THREADS, SPARE_THREADS),
                new BotRunner(games),
                new Notifier(this, new PushSender(pushServices, store, scheduler)),
                this::wake,
                new LongAdder(),
                seed);
        access = new SeatAccess(this, new WrongPins(store), scheduler);
        reviews = new Reviews(this, services);
        sessions = Caffeine.newBuilder()
                .ticker(() -> TimeUnit.MILLISECONDS.toNanos(scheduler.millis()))
                .executor(Runnable::run)
                .expireAfterAccess(Duration.ofSeconds(Limit.IDLE_SECONDS.most()))
                .maximumWeight(CACHE_KIB)
                .<String, MatchSession>weigher((id, session) -> weight(session))
                .removalListener((id, session, cause) -> {
                    if (session != null && cause != RemovalCause.REPLACED) {
                        session.forget();
                    }
                })
                .build();
        stopListening = store.listen(this::changed);
        new Maintenance(this, services, retention).start();
    }

    /** A match that outweighed the cache would be replayed for every request, which takes no less memory. */
    private static int weight(MatchSession session) {
        return (int) Math.min(SESSION_KIB + session.bytes() / 1024, CACHE_KIB * 3 / 4);
    }

    /** Makes a match. */
    public CompletableFuture<Created> create(MatchRequest request) {
        return create(Tokens.id(), request.game(), factory -> factory.open(request, List.of()));
    }

    /** Makes a match that stands where the record ends. */
    public CompletableFuture<Created> create(MatchRecord record) {
        return create(Tokens.id(), record.game(), factory -> factory.open(record));
    }

    CompletableFuture<String> createUnlessExists(Rematcher.Plan plan) {
        return create(plan.id(), plan.request().game(), factory -> factory.open(plan.request(), plan.devices()))
                .thenApply(Created::id)
                .exceptionallyCompose(failure -> MatchLoop.cause(failure) instanceof Transaction.Conflict
                        ? CompletableFuture.completedFuture(plan.id())
                        : CompletableFuture.failedFuture(failure));
    }

    private CompletableFuture<Created> create(
            String id, String game, Function<MatchFactory, MatchFactory.Draft> setUp) {
        return services.executor()
                .compose(() -> {
                    MatchFactory.Draft draft =
                            setUp.apply(new MatchFactory(id, services.games().named(game), services));
                    boolean busy = !draft.transaction().effects().isEmpty();
                    return draft.transaction().commit().thenApply(match -> {
                        sessions.put(id, new MatchSession(id, match, services));
                        if (busy) {
                            wake(id);
                        }
                        return draft.created();
                    });
                })
                .exceptionallyCompose(
                        failure -> CompletableFuture.failedFuture(refusal(game, MatchLoop.cause(failure))));
    }

    private Throwable refusal(String game, Throwable failure) {
        if (!(failure instanceof PluginFault)) {
            return failure;
        }
        LOG.warn("A match of {} could not be set up", Spelling.tidy(game), failure.getCause());
        return Code.SETUP.because("rules.setup");
    }

    /** Sends a request to a match's session. It does not block, and nor should what is chained to it. */
    public <T> CompletableFuture<T> with(String id, Function<MatchSession, CompletableFuture<T>> request) {
        MatchSession session = sessions.get(id, key -> new MatchSession(key, new Memory.Nothing(), services));
        long before = session.bytes() / BYTES_BETWEEN_WEIGHINGS;
        return request.apply(session).whenComplete((result, failure) -> {
            if (session.bytes() < 0) {
                sessions.asMap().remove(id, session);
            } else if (session.bytes() / BYTES_BETWEEN_WEIGHINGS != before) {
                sessions.asMap().replace(id, session, session);
            }
        });
    }

    /** Has a match's session run a task and store its changes, and gives the match's id. */
    CompletableFuture<String> change(String id, Consumer<Transaction> task) {
        return with(id, session -> session.submit(task, LoadedMatch::id));
    }

    public SeatAccess access() {
        return access;
    }

    public Reviews reviews() {
        return reviews;
    }

    public Notifier notifier() {
        return services.notifier();
    }

    /** Sends the listener the match as it stands, and then every change. */
    public CompletableFuture<?> subscribe(Subscription subscription) {
        return with(subscription.matchId, session -> session.subscribe(subscription));
    }

    /** Undoes {@link #subscribe}, also one that failed. */
    public void unsubscribe(Subscription subscription) {
        services.subscriptions().remove(subscription);
    }

    public Catalog catalog() {
        return services.games().catalog();
    }

    public Health health() {
        return new Health(
                services.heartbeat().isSteady(),
                sessions.estimatedSize(),
                services.executor().stuckThreads() + services.bots().stuckThreads(),
                services.steps().sum(),
                services.store().commits());
    }

    @Override
    public void close() {
        services.scheduler().close();
        stopListening.run();
        access.close();
        reviews.close();
        services.notifier().close();
        services.executor().close();
        services.bots().close();
        services.store().close();
    }

    /** Storage has this version of a match, which another server may have written. */
    void changed(String id, long version) {
        if (services.subscriptions().to(id).stream().anyMatch(subscription -> subscription.lacks(version))) {
            wake(id);
        }
    }

    /** Has a match catch up and run its effects soon. */
    void wake(String id) {
        var unused = wake(id, false);
    }

    /** Has this server take over a match in which nobody has acted on time. */
    void takeOver(String id) {
        if (overdue.add(id)) {
            var unused = wake(id, true).thenRun(() -> overdue.remove(id));
        }
    }

    Set<String> loaded() {
        return sessions.asMap().keySet();
    }

    void evictIdle() {
        sessions.cleanUp();
    }

    private CompletableFuture<?> wake(String id, boolean late) {
        return with(id, session -> session.wake(late)).exceptionally(failure -> {
            Throwable cause = MatchLoop.cause(failure);
            if (cause instanceof StoreException || cause instanceof Problem) {
                LOG.debug("A match must wait until it is found overdue: {}", cause.getMessage());
            } else {
                LOG.error("A match's effects failed", cause);
            }
            return id;
        });
    }
}
