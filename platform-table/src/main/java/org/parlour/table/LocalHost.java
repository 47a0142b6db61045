package org.parlour.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Game;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.engine.Action;
import org.parlour.engine.Draft;
import org.parlour.engine.Match;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.coordinator.Admission;
import org.parlour.engine.coordinator.Command;
import org.parlour.engine.coordinator.Coordinator;
import org.parlour.engine.coordinator.Effect;
import org.parlour.engine.coordinator.Entry;
import org.parlour.engine.coordinator.MatchState;
import org.parlour.engine.coordinator.Pace;
import org.parlour.engine.coordinator.Rejection;
import org.parlour.engine.coordinator.Rematches;
import org.parlour.engine.coordinator.SeatNames;
import org.parlour.engine.coordinator.Time;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Message;

/** The shell round a local match's coordinator. After each task it saves, runs the effects, and then shows every screen. */
final class LocalHost {
    final Game game;
    final Coordinator coordinator;
    final LocalEffects effects;

    /** The seats that began as people's. */
    final Seats persons;

    private final LocalTableBuilder choices;
    private final long seed;
    private final LocalSnapshots snapshots;
    private final Consumer<MatchRecord> store;
    private final List<LocalTable> tables = new ArrayList<>();
    private Optional<Text> unsaved = Optional.empty();
    private boolean changed;
    private boolean closed;
    private @Nullable Throwable fault;
    private @Nullable LocalHost rematch;

    LocalHost(LocalTableBuilder choices, MatchRecord record, long seed) {
        this.choices = choices;
        this.seed = seed;
        this.game = choices.game;
        Match dealt = Match.replay(game, record.upTo(0), choices.dice);
        Pace pace = choices.setup.pace.withSeed(seed);
        Time start = Time.at(choices.scheduler.millis());
        Entry.Created created = Entry.Created.of(dealt, pace, Admission.NONE, SeatNames.of(dealt));
        coordinator = new Coordinator(new MatchState(created, start.now()), game, choices.dice);
        persons = coordinator.state().seating().people();
        record.steps().forEach(step -> coordinator.handle(new Command.Replay(record), start));
        // A long replay must not use up the first decision's time.
        effects = new LocalEffects(coordinator, choices, seed, start.now() - choices.scheduler.millis());
        snapshots = new LocalSnapshots(coordinator, choices.setup.language, choices.scheduler);
        store = choices.savers.get();
    }

    /** Runs a task on the table's thread. */
    <T> CompletableFuture<T> submit(Supplier<T> task) {
        return CompletableFuture.supplyAsync(() -> whileOpen(task), choices.scheduler);
    }

    /** The same for one that nobody waits for. If it fails, the table has failed or been closed. */
    void later(Runnable task) {
        var unused = submit(() -> {
            task.run();
            return true;
        });
    }

    /** Runs a task on this thread, in turn with the table's. */
    synchronized <T> T call(Supplier<T> task) {
        return task.get();
    }

    LocalTable addScreen(Seats seats) {
        LocalTable table = new LocalTable(this, new SharedScreen(coordinator, seats, !choices.pauses));
        tables.add(table);
        changed = true;
        settle();
        return table;
    }

    /** Carries out a command, or throws an {@link InputException}. */
    void handle(Command command) {
        // Whoever has a screen is never absent.
        coordinator.handle(new Command.Attend(persons), effects.time());
        List<Entry> entries = refusing(() -> coordinator.handle(command, effects.time()));
        changed |= !entries.isEmpty();
        if (entries.stream()
                .anyMatch(entry -> entry instanceof Entry.Played
                        || entry instanceof Entry.Rewound
                        || entry instanceof Entry.Withdrawn)) {
            save();
        }
        if (entries.stream().anyMatch(Entry.Finished.class::isInstance)) {
            effects.bots.tellResult();
        }
    }

    Draft draft(Seat seat, String decision, String parts) {
        return refusing(() -> coordinator.draft(seat, decision, parts));
    }

    /** The timer of whoever was called starts afresh when they come. */
    void cover(SharedScreen screen, Seat seat, boolean up) {
        changed = true;
        if (screen.cover(seat, up)) {
            handle(new Command.Call(seat));
        }
    }

    /** Has those of the seats that the open proposal waits for accept it. */
    void consent(Seats seats) {
        coordinator
                .proposals()
                .open(effects.time())
                .ifPresent(open -> open.waitingFor().toList().stream()
                        .filter(seats::contains)
                        .forEach(seat -> handle(new Command.Request(seat, new Action.Answer(open.id(), true), null))));
    }

    /** Seats the same people at the rematch, which the first to ask begins. */
    LocalTable rematch(Seats asking) {
        if (rematch == null) {
            // With the same seed, the bots would play the same match again.
            rematch = new LocalHost(choices, refusing(() -> Rematches.deal(game, record(), choices.dice)), seed + 1);
            rematch.save();
        }
        LocalHost next = rematch;
        List<String> names =
                asking.toList().stream().map(coordinator.match()::name).toList();
        return next.call(() -> next.addScreen(next.coordinator
                .state()
                .seating()
                .where(seat -> names.contains(next.coordinator.match().name(seat)))));
    }

    Snapshot snapshot(Seats viewer, Optional<Seat> handOver) {
        List<Effect> pending = effects.pending(screens());
        SnapshotData data = snapshots.of(viewer, handOver, effects.time());
        if (viewer.size() == 1 && !effects.comeFirst(pending)) {
            snapshots.addQuestion(data, viewer.first(), pending);
        }
        Snapshot snapshot = new Snapshot(data);
        return unsaved.map(snapshot::withTrouble).orElse(snapshot);
    }

    synchronized MatchRecord record() {
        return coordinator.state().record(coordinator.state().steps().size());
    }

    /** A full disk must not end the match. */
    void save() {
        try {
            store.accept(record());
            unsaved = Optional.empty();
        } catch (RuntimeException e) {
            unsaved = Optional.of(Text.plain(e instanceof Message ? e : e.toString()));
        }
    }

    synchronized Optional<Throwable> fault() {
        return Optional.ofNullable(fault);
    }

    synchronized void close() {
        closed = true;
        effects.stop();
    }

    private synchronized <T> T whileOpen(Supplier<T> task) {
        if (closed) {
            throw AbstractTable.WORDS.refuse("table.closed");
        }
        try {
            return task.get();
        } catch (InputException e) {
            throw e;
        } catch (RuntimeException | Error e) {
            fail(e);
            throw e;
        } finally {
            settleOrFail();
        }
    }

    private void settleOrFail() {
        try {
            if (!closed) {
                settle();
            }
        } catch (RuntimeException | Error e) {
            fail(e);
        }
    }

    private void settle() {
        screens().forEach(screen -> screen.update().ifPresent(seat -> handle(new Command.Call(seat))));
        // Otherwise an answer from a bot that is not waited for would show that it had a move.
        if (changed || !choices.pauses) {
            changed = false;
            List.copyOf(tables)
                    .forEach(table -> table.publish(snapshot(table.screen.viewer(), table.screen.handOver())));
        }
        if (!closed) {
            effects.start(effects.pending(screens()), () -> later(this::runEffects));
        }
    }

    private void runEffects() {
        try {
            effects.deliver(screens(), this::handle);
        } catch (InputException e) {
            // The rules refuse a move that they offered, so trying again would never end.
            fail(e);
        }
    }

    private void fail(Throwable failure) {
        fault = failure;
        close();
        Text why = Text.plain(failure instanceof Message ? failure : failure.toString());
        tables.forEach(table -> table.publish(table.snapshot().failed(why)));
    }

    private List<SharedScreen> screens() {
        return tables.stream().map(table -> table.screen).toList();
    }

    private static <T> T refusing(Supplier<T> command) {
        try {
            return command.get();
        } catch (Rejection rejection) {
            throw new InputException(rejection);
        }
    }
}
