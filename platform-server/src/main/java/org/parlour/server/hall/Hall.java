package org.parlour.server.hall;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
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
import org.parlour.server.rules.Fault;
import org.parlour.server.rules.Play;
import org.parlour.server.rules.Shelf;
import org.parlour.server.store.News;
import org.parlour.server.store.Played;
import org.parlour.server.store.Row;
import org.parlour.server.store.Standing;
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
    /** They spend their time waiting for commits. */
    private static final int STEWARDS = 32;

    // Estimates, by which the tables are kept to a third of the heap.
    private static final int TABLE_KIB = 16;
    private static final int STEPS_A_KIB = 2;
    private static final int STEPS_BETWEEN_WEIGHINGS = 16;

    /** Figures for the operator. */
    public record Health(boolean storage, long matches, int stuckThreads, long steps, long commits) {}

    private final ExecutorService pluginThreads = Executors.newCachedThreadPool(Threads.named("plugin"));
    private final ExecutorService botThreads = Threads.pool("bot", (int) BOT_THREADS.most());
    private final ExecutorService stewards = Threads.pool("steward", STEWARDS);
    private final Set<String> overdue = ConcurrentHashMap.newKeySet();
    private final House house;
    private final Cache<String, Table> tables;
    private final Runnable unsubscribe;

    /** Opens the hall, which then closes the store and the alarms with itself. */
    public Hall(Store store, Supplier<Catalog> catalog, Alarms alarms, Optional<Duration> retention) {
        Shelf shelf = new Shelf(catalog, alarms, pluginThreads);
        house = new House(
                store,
                shelf,
                alarms,
                new Uptime(store, alarms),
                new Audience(),
                botThreads,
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
    public Opened open(Order order) {
        return open(order.game(), () -> Opening.of(order, house.shelf()));
    }

    /** Makes a match that stands where the record ends. */
    public Opened open(MatchRecord record) {
        return open(record.game(), () -> Opening.of(record, house.shelf(), house.now()));
    }

    private Opened open(String game, Supplier<Opening> setUp) {
        Opening opening;
        try {
            opening = setUp.get();
        } catch (Fault fault) {
            LOG.warn(
                    "A match of {} could not be set up",
                    house.shelf().named(game).info().id(),
                    fault.getCause());
            throw Code.SETUP.because("rules.setup");
        }
        Play play = opening.play();
        long now = house.now();
        Row fresh = Row.fresh(
                Tokens.matchId(),
                opening.terms(),
                opening.seating().chairs(),
                play.steps().size(),
                play.isOver() ? Standing.OVER : Standing.LIVE,
                now);
        List<Played> steps =
                play.steps().stream().map(step -> new Played(step, now)).toList();
        Row row = house.store().create(fresh, steps, new Agenda(fresh, play, house.uptime()).due());
        return at(row.id(), table -> {
            table.adopt(row, play.edition(), play);
            return new Opened(row.id(), opening.seating().tokens());
        });
    }

    /** Does something at a match's table. */
    public <T> T at(String id, Function<Table, T> action) {
        Table table = tables.get(id, key -> new Table(key, house));
        int before = table.steps() / STEPS_BETWEEN_WEIGHINGS;
        try {
            return action.apply(table);
        } finally {
            if (!table.isLoaded()) {
                tables.asMap().remove(id, table);
            } else if (table.steps() / STEPS_BETWEEN_WEIGHINGS != before) {
                tables.asMap().replace(id, table, table);
            }
        }
    }

    /**
     * Tells the listener of every change from now on, perhaps twice or late. It must not block.
     *
     * @return how far the match has come
     */
    public News listen(String id, Consumer<News> listener) {
        house.audience().add(id, listener);
        return at(id, Table::attend);
    }

    /** Undoes {@link #listen}, also one that failed. */
    public void leave(String id, Consumer<News> listener) {
        house.audience().remove(id, listener);
    }

    public Catalog catalog() {
        return house.shelf().catalog();
    }

    public Health health() {
        return new Health(
                house.uptime().isSteady(),
                tables.estimatedSize(),
                house.shelf().stuckThreads(),
                house.steps().sum(),
                house.store().commits());
    }

    @Override
    public void close() {
        house.alarms().close();
        unsubscribe.run();
        List.of(stewards, botThreads, pluginThreads).forEach(ExecutorService::shutdownNow);
        house.store().close();
    }

    /** Has the match's steward look at it soon. */
    void wake(String id) {
        stewards.execute(() -> wake(id, false));
    }

    /** Has this server take over a match in which nobody has acted on time. */
    void takeOver(String id) {
        if (overdue.add(id)) {
            stewards.execute(() -> {
                overdue.remove(id);
                wake(id, true);
            });
        }
    }

    Set<String> loaded() {
        return tables.asMap().keySet();
    }

    void dropIdleTables() {
        tables.cleanUp();
    }

    private void wake(String id, boolean late) {
        try {
            at(id, table -> table.wake(late));
        } catch (StoreException | Problem e) {
            LOG.debug("A match must wait until it is found overdue: {}", e.getMessage());
        }
    }
}
