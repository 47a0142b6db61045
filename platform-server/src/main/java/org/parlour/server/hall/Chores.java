package org.parlour.server.hall;

import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import org.parlour.host.plugins.Catalog;
import org.parlour.server.store.StoreException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What a server does over and over. Each chore is a backstop, so one that fails is only late. */
final class Chores {
    static final int COUNT = 4;
    private static final Logger LOG = LoggerFactory.getLogger(Chores.class);
    private static final long SWEEP_MILLIS = 1000;
    /** How late a move may be before any server makes it. */
    private static final long GRACE_MILLIS = 1000;

    private static final long POLL_MILLIS = 2000;
    private static final long RETENTION_MILLIS = Duration.ofHours(1).toMillis();

    private final Hall hall;
    private final House house;
    private final Optional<Duration> retention;
    private volatile Catalog catalog;
    private volatile boolean writable = true;

    Chores(Hall hall, House house, Optional<Duration> retention) {
        this.hall = hall;
        this.house = house;
        this.retention = retention;
        this.catalog = house.editions().catalog();
    }

    void start() {
        beat();
        repeat(Uptime.BEAT_MILLIS, Uptime.BEAT_MILLIS, this::beat);
        repeat(0, SWEEP_MILLIS, this::sweep);
        repeat(POLL_MILLIS, POLL_MILLIS, this::poll);
        retention.ifPresent(age -> repeat(0, RETENTION_MILLIS, () -> deleteOlderThan(age)));
    }

    private void beat() {
        try {
            house.uptime().beat();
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
        hall.dropIdleTables();
        Catalog installed = house.editions().catalog();
        if (installed != catalog) {
            catalog = installed;
            Stream.concat(hall.loaded().stream(), house.audience().watched().stream())
                    .distinct()
                    .forEach(hall::wake);
        }
        house.store().overdue(house.now() - GRACE_MILLIS).forEach(hall::takeOver);
    }

    /** Makes up for notifications that were lost. */
    private void poll() {
        house.store().news(house.audience().watched()).forEach(house.audience()::tell);
    }

    private void deleteOlderThan(Duration age) {
        int deleted = house.store().deleteUnchangedSince(house.now() - age.toMillis());
        if (deleted > 0) {
            LOG.info("Deleted {} matches that were past the retention time", deleted);
        }
    }

    private void repeat(long first, long period, Runnable chore) {
        house.alarms().at(house.now() + first, () -> {
            try {
                chore.run();
            } catch (StoreException e) {
                LOG.debug("A chore must wait: {}", e.getMessage());
            } catch (RuntimeException e) {
                LOG.error("A chore failed", e);
            } finally {
                repeat(period, period, chore);
            }
        });
    }
}
