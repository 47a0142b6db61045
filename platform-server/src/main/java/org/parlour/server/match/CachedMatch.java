package org.parlour.server.match;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Dice;
import org.parlour.engine.coordinator.Command;
import org.parlour.engine.coordinator.Coordinator;
import org.parlour.engine.coordinator.Effect;
import org.parlour.engine.coordinator.Entry;
import org.parlour.engine.coordinator.MatchState;
import org.parlour.engine.coordinator.Rejection;
import org.parlour.engine.coordinator.Suspension;
import org.parlour.engine.coordinator.Time;
import org.parlour.engine.text.InputException;
import org.parlour.server.plugins.InstalledGame;
import org.parlour.server.plugins.PluginFault;
import org.parlour.server.problem.Code;
import org.parlour.server.problem.Problem;
import org.parlour.server.store.Append;
import org.parlour.server.store.Head;
import org.parlour.server.store.Store;
import org.parlour.server.store.StoredMatch;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps one match's coordinator in step with its stored journal. Memory is only a cache: when a write or a plugin fails
 * it is discarded, and so is never ahead of storage. Runs on the match's queue.
 */
final class CachedMatch {
    private static final Logger LOG = LoggerFactory.getLogger(CachedMatch.class);

    /** Another writer came first. */
    static final class Conflict extends RuntimeException {
        Conflict() {
            super(null, null, false, false);
        }
    }

    private final String id;
    private final Services services;
    private final List<Entry> uncommitted = new ArrayList<>();

    /** When the uncommitted entries were made. */
    private Time time;

    private @Nullable StoredMatch stored;
    private @Nullable InstalledGame game;
    private @Nullable Coordinator coordinator;

    /** A fault of the rules that has yet to be stored. */
    private @Nullable Suspension fault;

    /** Why this server's game cannot show the match, whatever storage says. */
    private @Nullable Suspension localSuspension;

    /** Whether the latest change was another server's, which then runs the effects. */
    private boolean following;

    private boolean rescheduling;

    CachedMatch(String id, Services services) {
        this.id = id;
        this.services = services;
        this.time = services.heartbeat().time();
    }

    /** Begins a journal, which the next commit stores as a new match. */
    void create(InstalledGame installed, Entry.Created created) {
        MatchState state = new MatchState(created, time.now());
        stored = new StoredMatch(Head.unstored(id), state);
        game = installed;
        uncommitted.add(created);
        coordinator = installed.call(() -> new Coordinator(state, installed.game(), services.dice(0)));
        handle(new Command.Settle());
    }

    String id() {
        return id;
    }

    boolean isLoaded() {
        return stored != null;
    }

    MatchState state() {
        return Objects.requireNonNull(stored).state();
    }

    long version() {
        return Objects.requireNonNull(stored).head().version();
    }

    Optional<InstalledGame> game() {
        return Optional.ofNullable(game);
    }

    /** Why the rules cannot be asked about the match, if they cannot. */
    Optional<Suspension> suspension() {
        return localSuspension != null ? Optional.of(localSuspension) : state().suspension();
    }

    SeatView viewOf(Viewer viewer) {
        return new SeatView(
                id,
                version(),
                state(),
                game().map(InstalledGame::info),
                suspension(),
                viewer,
                services.heartbeat().time());
    }

    /** Does guarded work with the coordinator, unless the match is suspended. */
    <T> T call(Function<Coordinator, T> work) {
        Coordinator current = coordinator;
        if (current == null) {
            throw new Problem(
                    Code.SUSPENDED, SeatView.notice(state(), suspension().orElseThrow()));
        }
        return Objects.requireNonNull(game).call(() -> work.apply(current));
    }

    /** Carries out a command, whose entries wait for the next commit. */
    void handle(Command command) {
        Time now = currentTime();
        uncommitted.addAll(call(current -> current.handle(command, now)));
    }

    /** What this server must do for the match, the earliest first. */
    List<Effect> effects() {
        Time now = currentTime();
        return coordinator == null || following ? List.of() : call(current -> current.effects(now));
    }

    /** Makes this the server that runs the effects. If an outage has put them off, the next commit stores that. */
    void takeOver() {
        sync();
        following = false;
        rescheduling = effects().stream().allMatch(effect -> effect.at() > time.now());
    }

    /**
     * Runs a task on the match as it is stored, and commits. Memory is tried first, since a write that rests on a stale
     * copy fails; only a task that writes nothing has to ask storage, and it runs again if there was a change. What the
     * task did before it was refused is kept.
     */
    CompletableFuture<Void> run(Runnable task) {
        boolean current = load();
        CompletableFuture<Void> first = attempt(task);
        CompletableFuture<Void> result = current || hasChanges() || !sync() ? first : attempt(task);
        return commit().thenCompose(stored -> result);
    }

    private static CompletableFuture<Void> attempt(Runnable task) {
        try {
            task.run();
            return CompletableFuture.completedFuture(null);
        } catch (Problem | Rejection | InputException refusal) {
            return CompletableFuture.failedFuture(refusal);
        }
    }

    /** Completes when the changes so far are durable. */
    CompletableFuture<Void> commit() {
        if (!hasChanges()) {
            return CompletableFuture.completedFuture(null);
        }
        following = false;
        StoredMatch before = Objects.requireNonNull(stored);
        List<Entry> entries = List.copyOf(uncommitted);
        OptionalLong due = effects().stream().mapToLong(Effect::at).findFirst();
        return services.store()
                .append(new Append(before.head(), entries, presence(), due, time.now()))
                .thenAccept(head -> {
                    stored = new StoredMatch(head.orElseThrow(Conflict::new), before.state());
                    uncommitted.clear();
                    rescheduling = false;
                    if (before.head().isStored()) {
                        services.steps()
                                .add(entries.stream()
                                        .filter(Entry.Played.class::isInstance)
                                        .count());
                    }
                });
    }

    /** Discards whatever a failure may have left half done, and says whether the task is worth trying again. */
    boolean recover(Throwable failure) {
        boolean refusal =
                failure instanceof Problem || failure instanceof Rejection || failure instanceof InputException;
        if (failure instanceof PluginFault plugin) {
            log(plugin.getCause());
            fault = plugin.suspension();
        }
        following |= failure instanceof Conflict;
        if (!refusal || hasChanges()) {
            discard();
        }
        return failure instanceof PluginFault || failure instanceof Conflict;
    }

    /** Reads the match unless it is in memory with the game that is installed now, and says whether it did. */
    boolean load() {
        return (stored == null || services.games().find(state().terms().game()) != game) && sync();
    }

    /** Catches up with storage and with the installed games, and says whether anything had changed. */
    private boolean sync() {
        try {
            StoredMatch known = stored;
            StoredMatch found =
                    services.store().read(id, known).orElseThrow(() -> Code.UNKNOWN.because("match.unknown"));
            InstalledGame installed =
                    services.games().find(found.state().terms().game());
            if (found.equals(known) && installed == game) {
                return false;
            }
            if (known == null || installed != game || found.state() != known.state()) {
                discard();
            }
            following |= known != null && !found.equals(known);
            fault = installed == game ? fault : null;
            stored = found;
            game = installed;
            if (localSuspension == null) {
                suspendOrResume();
            }
            return true;
        } catch (Problem e) {
            discard();
            throw e;
        }
    }

    private void suspendOrResume() {
        Optional<Suspension> recorded = state().suspension();
        if (game == null) {
            suspend(Suspension.MISSING);
        } else if (fault != null) {
            suspend(fault);
        } else if (recorded.filter(Suspension::needsRepair).isPresent() && game.installedAt() <= state().since()) {
            coordinator = null;
        } else if (!replay(game)) {
            suspend(Suspension.INCOMPATIBLE);
        } else if (recorded.isPresent()) {
            commitNow(new Entry.Resumed());
        }
    }

    private boolean replay(InstalledGame rules) {
        MatchState state = state();
        Dice dice = services.dice(version());
        try {
            Coordinator current =
                    coordinator != null ? coordinator : rules.call(() -> new Coordinator(state, rules.game(), dice));
            for (boolean behind = true; behind; ) {
                behind = rules.call(current::catchUp);
            }
            coordinator = current;
            return true;
        } catch (InputException e) {
            log(e);
            return false;
        }
    }

    /**
     * A fault is stored, and holds on every server until one has a newer jar. A game that is missing here may be
     * installed elsewhere, so that is stored only once, and any server that can replay the match lifts it.
     */
    private void suspend(Suspension why) {
        coordinator = null;
        if (!state().isOver() && (why.needsRepair() || state().suspension().isEmpty())) {
            commitNow(new Entry.Suspended(why));
        }
        fault = null;
        localSuspension = state().isOver() || !why.needsRepair() ? why : null;
    }

    /** These are few, so the thread waits. */
    private void commitNow(Entry entry) {
        state().apply(entry, currentTime().now());
        uncommitted.add(entry);
        Store.await(commit());
    }

    private boolean hasChanges() {
        return rescheduling
                || !uncommitted.isEmpty()
                || (stored != null && !stored.head().presence().equals(presence()));
    }

    private String presence() {
        return state().seating().presence().text();
    }

    /** Entries that are committed together are stored with one time. */
    private Time currentTime() {
        time = uncommitted.isEmpty() ? services.heartbeat().time() : time;
        return time;
    }

    private void discard() {
        stored = null;
        coordinator = null;
        localSuspension = null;
        rescheduling = false;
        uncommitted.clear();
    }

    /** A match's id lets anyone watch it, so the log has its number. */
    private void log(@Nullable Throwable cause) {
        if (stored != null) {
            LOG.warn(
                    "Match {} of {} is suspended",
                    stored.head().number(),
                    state().terms().game(),
                    cause);
        }
    }
}
