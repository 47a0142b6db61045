package org.parlour.server.match;

import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import org.parlour.host.plugins.Catalog;
import org.parlour.server.store.OldMatches;
import org.parlour.server.store.OverdueMatches;
import org.parlour.server.store.StoreException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A server's periodic tasks. One that fails is made up for by its next run. */
final class Maintenance {
    static final int TASKS = 4;

    private static final Logger LOG = LoggerFactory.getLogger(Maintenance.class);
    private static final long SWEEP_MILLIS = 1000;

    /** How late a move may be before any server makes it. */
    private static final long GRACE_MILLIS = 1000;

    private static final long POLL_MILLIS = 2000;
    private static final long CLEAN_UP_MILLIS = Duration.ofHours(1).toMillis();

    private final MatchRegistry matches;
    private final Services services;
    private final Scheduler scheduler;
    private final OverdueMatches overdue;
    private final OldMatches old;
    private final Optional<Duration> retention;
    private volatile Catalog catalog;
    private volatile boolean writable = true;

    Maintenance(MatchRegistry matches, Services services, Optional<Duration> retention) {
        this.matches = matches;
        this.services = services;
        this.scheduler = services.scheduler();
        this.overdue = new OverdueMatches(services.store());
        this.old = new OldMatches(services.store());
        this.retention = retention;
        this.catalog = services.games().catalog();
    }

    void start() {
        beat();
        repeat(Heartbeat.BEAT_MILLIS, Heartbeat.BEAT_MILLIS, this::beat);
        repeat(0, SWEEP_MILLIS, this::sweep);
        repeat(POLL_MILLIS, POLL_MILLIS, this::poll);
        repeat(0, CLEAN_UP_MILLIS, this::cleanUp);
    }

    private void beat() {
        try {
            services.heartbeat().beat();
            if (!writable) {
                LOG.warn("The database is back");
            }
            writable = true;
        } catch (StoreException e) {
            if (writable) {
                LOG.warn("The database cannot be written: {}", e.getMessage());
            }
            writable = false;
        }
    }

    private void sweep() {
        matches.evictIdle();
        Catalog installed = services.games().catalog();
        if (installed != catalog) {
            catalog = installed;
            Stream.concat(matches.loaded().stream(), services.subscriptions().matchIds().stream())
                    .distinct()
                    .forEach(matches::wake);
        }
        overdue.nextPage(scheduler.millis() - GRACE_MILLIS).forEach(matches::takeOver);
    }

    /** Makes up for notifications that were lost. */
    private void poll() {
        services.store().versions(services.subscriptions().matchIds(), matches::changed);
    }

    private void cleanUp() {
        services.heartbeat().prune();
        int unused = old.deleteExpired(scheduler.millis());
        if (unused > 0) {
            LOG.info("Deleted {} rooms that nobody joined and matches of bots that nobody watched", unused);
        }
        retention.ifPresent(age -> {
            int deleted = old.deleteUnchangedSince(scheduler.millis() - age.toMillis());
            if (deleted > 0) {
                LOG.info("Deleted {} matches that were past the retention time", deleted);
            }
        });
    }

    private void repeat(long first, long period, Runnable task) {
        scheduler.at(scheduler.millis() + first, () -> {
            try {
                task.run();
            } catch (StoreException e) {
                LOG.debug("Maintenance must wait: {}", e.getMessage());
            } catch (RuntimeException e) {
                LOG.error("Maintenance failed", e);
            } finally {
                repeat(period, period, task);
            }
        });
    }
}
