package org.parlour.server.hall;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.parlour.engine.Step.By;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Message;
import org.parlour.server.problem.Code;
import org.parlour.server.rules.Ask;
import org.parlour.server.rules.Edition;
import org.parlour.server.rules.Play;
import org.parlour.server.rules.PluginFault;
import org.parlour.server.store.Chair;
import org.parlour.server.store.Change;
import org.parlour.server.store.Played;
import org.parlour.server.store.Row;
import org.parlour.server.store.Standing;
import org.parlour.server.store.Store;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps one match in memory in step with storage. Memory is only a cache: when a write fails it is forgotten, and so
 * is never ahead. For the errand whose turn it is.
 */
final class Ledger {
    private static final Logger LOG = LoggerFactory.getLogger(Ledger.class);

    /** Another writer came first. Whatever was being done must begin again. */
    static final class Overtaken extends RuntimeException {
        Overtaken() {
            super(null, null, false, false);
        }
    }

    private record Write(Row after, boolean isStep, CompletableFuture<Boolean> won) {}

    private final String id;
    private final House house;
    private @Nullable Row row;
    private @Nullable Edition edition;
    private @Nullable Play play;
    /** Why this server's edition cannot show the match, whatever storage says. */
    private @Nullable Standing trouble;
    /** Whether the latest change that is known here was another server's, which then plays the bots and timers. */
    private boolean following;

    private @Nullable Write write;

    /** For any thread: how many steps were in memory when the last errand ended, or -1 if the match was not. */
    private volatile int kept = -1;

    Ledger(String id, House house) {
        this.id = id;
        this.house = house;
    }

    /** Takes over a match that has just been stored. */
    void adopt(Row stored, Play started) {
        row = stored;
        edition = started.edition();
        play = started;
    }

    Row row() {
        return Objects.requireNonNull(row);
    }

    Optional<Edition> edition() {
        return Optional.ofNullable(edition);
    }

    /** The match, unless it is suspended or forgotten. */
    Optional<Play> play() {
        return Optional.ofNullable(play);
    }

    Optional<Agenda> agenda() {
        return play().map(loaded -> new Agenda(row(), loaded, house.uptime()));
    }

    Standing standing() {
        return trouble != null ? trouble : row().standing();
    }

    int kept() {
        return kept;
    }

    boolean isFollowing() {
        return following;
    }

    void lead() {
        following = false;
    }

    /** Like {@link #sync}, but trusts memory if it can. Only a write may rest on that, since a stale one fails. */
    void load() {
        if (row == null || installed(row) != edition) {
            sync();
        }
    }

    /** Catches up with storage and with the installed games, and says whether anything had changed. */
    boolean sync() {
        Row known = row;
        Row stored = house.store().find(id, known).orElseThrow(() -> Code.UNKNOWN.because("match.unknown"));
        Edition installed = installed(stored);
        if (known != null && known.version() == stored.version() && installed == edition) {
            return false;
        }
        if (known == null || installed != edition || stored.version() < known.version()) {
            forget();
        }
        following = known != null && known.version() != stored.version();
        row = stored;
        edition = installed;
        try {
            catchUp();
        } catch (RuntimeException e) {
            forget();
            throw e;
        }
        house.audience().tell(row().news());
        return true;
    }

    private void catchUp() {
        Row stored = row();
        if (trouble != null) {
            return;
        }
        if (edition == null) {
            suspend(Standing.MISSING);
        } else if (stored.standing().needsRepair() && edition.since() <= stored.since()) {
            play = null;
        } else if (replay(edition, stored) && stored.standing().isSuspended()) {
            commit(stored.turned(Standing.LIVE, house.now()));
        }
    }

    private boolean replay(Edition its, Row stored) {
        try {
            if (play == null || !play.players().equals(stored.names())) {
                play = Play.of(its, stored.terms(), stored.names());
            }
            play.replay(house.store().steps(stored, play.steps().size()));
            if (play.digest() == stored.digest()) {
                return true;
            }
            suspend(Standing.INCOMPATIBLE);
        } catch (InputException e) {
            suspend(new PluginFault(Standing.INCOMPATIBLE, e));
        } catch (PluginFault fault) {
            suspend(fault);
        }
        return false;
    }

    /** Stores who sits where now that a guest has come. No step has been played, so the match is set up again. */
    void seat(List<Chair> chairs) {
        Row after = row().seated(chairs, house.now());
        play = Play.of(edition().orElseThrow(), after.terms(), after.names());
        commit(after);
    }

    /** Plays a move and begins to store it, to be {@linkplain #settle settled} before anything else. Or says why it is not allowed. */
    Optional<Message> step(Ask ask, String move, By by, int missed) {
        Play loaded = play().orElseThrow();
        long now = house.now();
        Optional<Message> refusal = loaded.answer(ask, move, by, now);
        if (refusal.isEmpty()) {
            begin(
                    row().stepped(loaded.digest(), loaded.isOver(), missed),
                    new Played(loaded.steps().get(row().steps()), now));
        }
        return refusal;
    }

    /** Stores the next version, which has no new step. These are few, so the thread waits. */
    void commit(Row after) {
        begin(after, null);
        settle();
    }

    /** Says whether a write has been begun, and if so runs the task when it has ended. */
    boolean whenWritten(Runnable task) {
        Write begun = write;
        if (begun != null) {
            var unused = begun.won().whenComplete((won, failure) -> task.run());
        }
        return begun != null;
    }

    /** Waits for the write that was begun, if one was, and then tells those who listen. */
    void settle() {
        Write begun = write;
        if (begun == null) {
            return;
        }
        write = null;
        try {
            if (!Store.await(begun.won())) {
                throw new Overtaken();
            }
        } catch (RuntimeException e) {
            forget();
            throw e;
        }
        row = begun.after();
        following = false;
        house.steps().add(begun.isStep() ? 1 : 0);
        house.audience().tell(begun.after().news());
    }

    private void begin(Row after, @Nullable Played played) {
        OptionalLong due = play == null ? OptionalLong.empty() : new Agenda(after, play, house.uptime()).due();
        write = new Write(
                after, played != null, house.store().commit(new Change(row(), after, played, due, house.now())));
    }

    void suspend(PluginFault fault) {
        LOG.warn("Match {} of {} is suspended", row().number(), row().terms().game(), fault.getCause());
        suspend(fault.standing());
    }

    /**
     * A fault is stored, and holds on every server until one has a newer edition. A game that is missing here may be
     * installed elsewhere, so that is stored only once, and any server that can replay the match lifts it.
     */
    void suspend(Standing why) {
        Standing stored = row().standing();
        play = null;
        if (stored == Standing.OVER || !why.needsRepair()) {
            trouble = why;
        }
        if (stored == Standing.LIVE || (stored != Standing.OVER && why.needsRepair())) {
            commit(row().turned(why, house.now()));
        }
    }

    /** Ends an errand. Something such as a lack of memory may have come between playing a move and storing it. */
    void putAway() {
        if (write != null || (play != null && play.steps().size() != row().steps())) {
            forget();
        }
        kept = row == null ? -1 : play().map(loaded -> loaded.steps().size()).orElse(0);
    }

    private void forget() {
        row = null;
        play = null;
        trouble = null;
        write = null;
    }

    private @Nullable Edition installed(Row match) {
        return house.editions().find(match.terms().game()).orElse(null);
    }
}
