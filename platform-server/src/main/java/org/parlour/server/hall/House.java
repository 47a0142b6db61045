package org.parlour.server.hall;

import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import org.parlour.server.rules.Crew;
import org.parlour.server.rules.Editions;
import org.parlour.server.store.Store;

/**
 * What all the tables share.
 *
 * @param waker has the steward of a match look at it soon, on another thread
 * @param steps counts the steps that this server has stored
 */
record House(
        Store store,
        Editions editions,
        Alarms alarms,
        Uptime uptime,
        Audience audience,
        Crew crew,
        Crew bots,
        Consumer<String> waker,
        LongAdder steps) {
    long now() {
        return alarms.millis();
    }

    /** The alarm holds only the id, so the match may leave memory meanwhile. */
    Runnable wakeAt(long time, String id) {
        return alarms.at(time, () -> waker.accept(id));
    }
}
