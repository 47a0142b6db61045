package org.parlour.server.hall;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.input.Limit;
import org.parlour.host.plugins.Catalog;
import org.parlour.server.problem.Code;
import org.parlour.server.problem.Problem;
import org.parlour.server.rules.Crew;
import org.parlour.server.rules.Editions;
import org.parlour.server.rules.Play;
import org.parlour.server.rules.PluginFault;
import org.parlour.server.store.News;
import org.parlour.server.store.Played;
import org.parlour.server.store.Row;
import org.parlour.server.store.Store;
import org.parlour.server.store.StoreException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** All the matches. Those in use have a table in memory, and the others get one from storage when they are asked for. */
public final class Hall implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Hall.class);
    private static final Limit IDLE_SECONDS = Limit.of("idle-seconds", 300);
    private static final Limit BOT_THREADS =
            Limit.of("bot-threads", Math.max(4, Runtime.getRuntime().availableProcessors()));
    /** Few, so that they go from one errand to the next without sleeping. */
    private static final int THREADS = 2 * Runtime.getRuntime().availableProcessors();

    /** In place of those that slow rules or a slow database hold up. */
    private static final int SPARE_THREADS = 256;

    // Estimates, by which the tables are kept to a third of the heap.
    private static final int TABLE_KIB = 16;
    private static final int STEPS_A_KIB = 2;
    private static final int STEPS_BETWEEN_WEIGHINGS = 16;

    /** Figures for the operator. */
    public record Health(boolean storage, long matches, int stuckThreads, long steps, long commits) {}

    private final Set<String> overdue = ConcurrentHashMap.newKeySet();
    private final House house;
    private final Cache<String, Table> tables;
    private final Runnable unsubscribe;

    /** Opens the hall, which then closes the store and the alarms with itself. */
    public Hall(Store store, Supplier<Catalog> catalog, Alarms alarms, Optional<Duration> retention) {
        house = new House(
                store,
                new Editions(catalog, alarms),
                alarms,
                new Uptime(store, alarms),
                new Audience(),
                new Crew("hall", THREADS, SPARE_THREADS),
                new Crew("bot", (int) BOT_THREADS.most(), 0),
                this::wake,
                new LongAdder());
        tables = Caffeine.newBuilder()
                .ticker(() -> TimeUnit.MILLISECONDS.toNanos(alarms.millis()))
                .executor(Runnable::run)
                .expireAfterAccess(Duration.ofSeconds(IDLE_SECONDS.most()))
                .maximumWeight(Runtime.getRuntime().maxMemory() / 3 / 1024)
                .<String, Table>weigher((id, table) -> TABLE_KIB + table.steps() / STEPS_A_KIB)
                .build();
        unsubscribe = store.subscribe(house.audience()::tell);
        new Chores(this, house, retention).start();
    }

    /** Makes a match. */
    public CompletableFuture<Opened> open(Order order) {
        return open(order.game(), () -> Opening.of(order, house.editions()));
    }

    /** Makes a match that stands where the record ends. */
    public CompletableFuture<Opened> open(MatchRecord record) {
        return open(record.game(), () -> Opening.of(record, house.editions(), house.now()));
    }

    private CompletableFuture<Opened> open(String game, Supplier<Opening> setUp) {
        return house.crew()
                .supply(setUp)
                .exceptionallyCompose(failure -> CompletableFuture.failedFuture(refusal(game, failure)))
                .thenCompose(this::store);
    }

    private Throwable refusal(String game, Throwable failure) {
        if (!(failure instanceof PluginFault)) {
            return failure;
        }
        LOG.warn(
                "A match of {} could not be set up",
                house.editions().named(game).info().id(),
                failure.getCause());
        return Code.SETUP.because("rules.setup");
    }

    private CompletableFuture<Opened> store(Opening opening) {
        Play play = opening.play();
        long now = house.now();
        Row fresh = opening.row(now);
        List<Played> steps =
                play.steps().stream().map(step -> new Played(step, now)).toList();
        return house.store()
                .create(fresh, steps, new Agenda(fresh, play, house.uptime()).due())
                .thenCompose(row -> at(row.id(), table -> table.adopt(row, play)))
                .thenApply(table -> new Opened(fresh.id(), opening.seating().tokens()));
    }

    /** Does something at a match's table. It does not block, and nor should what is chained to it. */
    public <T> CompletableFuture<T> at(String id, Function<Table, CompletableFuture<T>> errand) {
        Table table = tables.get(id, key -> new Table(key, house));
        int before = table.steps() / STEPS_BETWEEN_WEIGHINGS;
        return errand.apply(table).whenComplete((result, failure) -> {
            if (!table.isLoaded()) {
                tables.asMap().remove(id, table);
            } else if (table.steps() / STEPS_BETWEEN_WEIGHINGS != before) {
                tables.asMap().replace(id, table, table);
            }
        });
    }

    /**
     * Tells the listener of every change from now on, perhaps twice or late. It must not block.
     *
     * @return how far the match has come
     */
    public CompletableFuture<News> listen(String id, Consumer<News> listener) {
        house.audience().add(id, listener);
        return at(id, Table::attend);
    }

    /** Undoes {@link #listen}, also one that failed. */
    public void leave(String id, Consumer<News> listener) {
        house.audience().remove(id, listener);
    }

    public Catalog catalog() {
        return house.editions().catalog();
    }

    public Health health() {
        return new Health(
                house.uptime().isSteady(),
                tables.estimatedSize(),
                house.crew().stuckThreads() + house.bots().stuckThreads(),
                house.steps().sum(),
                house.store().commits());
    }

    @Override
    public void close() {
        house.alarms().close();
        unsubscribe.run();
        house.crew().close();
        house.bots().close();
        house.store().close();
    }

    /** Has the match's steward look at it soon. */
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
        return tables.asMap().keySet();
    }

    void dropIdleTables() {
        tables.cleanUp();
    }

    private CompletableFuture<?> wake(String id, boolean late) {
        return at(id, table -> table.wake(late)).handle((table, failure) -> {
            Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
            if (cause instanceof StoreException || cause instanceof Problem) {
                LOG.debug("A match must wait until it is found overdue: {}", cause.getMessage());
            } else if (cause != null) {
                LOG.error("A steward failed", cause);
            }
            return id;
        });
    }
}
