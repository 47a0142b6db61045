package org.parlour.server.match;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import org.parlour.engine.coordinator.Command;
import org.parlour.engine.coordinator.Coordinator;
import org.parlour.engine.coordinator.Effect;
import org.parlour.engine.coordinator.Entry;
import org.parlour.engine.coordinator.MatchState;
import org.parlour.engine.coordinator.Time;
import org.parlour.engine.input.Limit;
import org.parlour.server.plugins.InstalledGame;
import org.parlour.server.store.Append;
import org.parlour.server.store.Head;
import org.parlour.server.store.Metadata;
import org.parlour.server.store.StoredMatch;

/** The changes that one request makes to a match. They all have one time, and are stored together or not at all. */
final class Transaction {
    /** Another writer came first. */
    static final class Conflict extends RuntimeException {
        private final Memory usable;

        private Conflict(Memory usable) {
            super(null, null, false, false);
            this.usable = usable;
        }

        /** What is left of the match in memory. */
        Memory usable() {
            return usable;
        }
    }

    private final LoadedMatch match;
    private final boolean justRead;
    private final Services services;
    private final Time time;
    private final List<Entry> entries = new ArrayList<>();
    private final Devices devices;
    private boolean rescheduled;
    private boolean mayExpire;

    private Transaction(LoadedMatch match, boolean justRead, Services services, Time time) {
        this.match = match;
        this.justRead = justRead;
        this.services = services;
        this.time = time;
        this.devices = new Devices(match.stored().head().metadata().devices());
        this.mayExpire = match.stored().head().metadata().expires() > 0;
    }

    static Transaction fromMemory(LoadedMatch match, Services services) {
        return new Transaction(match, false, services, services.heartbeat().time());
    }

    static Transaction fromStorage(LoadedMatch match, Services services) {
        return new Transaction(match, true, services, services.heartbeat().time());
    }

    /** Begins a journal, which is stored as a new match. */
    static Transaction creating(String id, InstalledGame game, Entry.Created created, Services services) {
        Time time = services.heartbeat().time();
        MatchState state = new MatchState(created, time.now());
        Coordinator coordinator = game.call(() -> new Coordinator(state, game.game(), services.dice(0)));
        LoadedMatch match = new LoadedMatch.Running(new StoredMatch(Head.unstored(id), state), game, coordinator);
        Transaction transaction = new Transaction(match, true, services, time);
        transaction.add(List.of(created));
        transaction.handle(new Command.Open());
        return transaction;
    }

    LoadedMatch match() {
        return match;
    }

    MatchState state() {
        return match.state();
    }

    Time time() {
        return time;
    }

    Devices devices() {
        return devices;
    }

    List<Effect> effects() {
        return match.effects(time);
    }

    /** Carries out a command, or refuses it. */
    void handle(Command command) {
        add(match.running().call(coordinator -> coordinator.handle(command, time)));
    }

    /** Takes entries that the state has taken in already. */
    void add(List<Entry> made) {
        entries.addAll(made);
    }

    /** Has the time of the next effect stored, even if nothing else has changed. */
    void reschedule() {
        rescheduled = true;
    }

    /** For a new match that may be deleted if it stays unused. Any other never is. */
    void expireIfUnused() {
        mayExpire = true;
    }

    /** Ends the request. */
    void settle() {
        devices.settle(match, time, services.heartbeat().isSteady());
    }

    boolean endsMatch() {
        return entries.stream().anyMatch(Entry.Finished.class::isInstance);
    }

    boolean hasChanges() {
        return rescheduled
                || !entries.isEmpty()
                || !match.stored().head().metadata().equals(metadata());
    }

    /** Gives the match once the changes are durable, or fails with a {@link Conflict} if they rest on a stale copy. */
    CompletableFuture<LoadedMatch> commit() {
        Head before = match.stored().head();
        if (!hasChanges()) {
            return justRead || services.store().isLatest(before)
                    ? CompletableFuture.completedFuture(match)
                    : CompletableFuture.failedFuture(new Conflict(new Memory.Outdated(match)));
        }
        OptionalLong due = LongStream.concat(effects().stream().mapToLong(Effect::at), devices.due())
                .min();
        return services.store()
                .append(new Append(before, List.copyOf(entries), metadata(), due, time.now()))
                .thenApply(after -> {
                    Head head = after.orElseThrow(() -> new Conflict(new Memory.Nothing()));
                    if (before.isStored()) {
                        services.steps()
                                .add(entries.stream()
                                        .filter(Entry.Played.class::isInstance)
                                        .count());
                    }
                    devices.outgoing().forEach(notice -> services.notifier().send(head.id(), notice));
                    return match.at(head);
                });
    }

    private Metadata metadata() {
        return new Metadata(state().seating().presence().text(), devices.stored(), expires());
    }

    /** Any request puts it off, but that is written at most once a day. */
    private long expires() {
        long stored = match.stored().head().metadata().expires();
        long soonest = time.now() + Duration.ofDays(Limit.UNUSED_DAYS.most()).toMillis();
        if (!mayExpire || !state().seating().isUnused()) {
            return 0;
        }
        return stored >= soonest || (stored > 0 && !services.heartbeat().isSteady())
                ? stored
                : soonest + Duration.ofDays(1).toMillis();
    }
}
