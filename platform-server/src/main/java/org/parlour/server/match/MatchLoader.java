package org.parlour.server.match;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Dice;
import org.parlour.engine.coordinator.Command;
import org.parlour.engine.coordinator.Coordinator;
import org.parlour.engine.coordinator.MatchState;
import org.parlour.engine.coordinator.Suspension;
import org.parlour.engine.coordinator.Suspensions;
import org.parlour.engine.text.InputException;
import org.parlour.server.match.LoadedMatch.Running;
import org.parlour.server.match.LoadedMatch.Suspended;
import org.parlour.server.plugins.InstalledGame;
import org.parlour.server.problem.Code;
import org.parlour.server.store.StoredMatch;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Brings a match from memory or storage to where a request can use it, with the game that is installed now. */
record MatchLoader(String id, Services services) {
    private static final Logger LOG = LoggerFactory.getLogger(MatchLoader.class);

    /** Memory is tried first, since a transaction that rests on a stale copy fails to commit. */
    Transaction load(Memory memory) {
        if (memory instanceof LoadedMatch match && hasTodaysGame(match)) {
            return Transaction.fromMemory(match, services);
        }
        if (memory instanceof Memory.Outdated outdated && hasTodaysGame(outdated.match())) {
            return catchUp(outdated.match());
        }
        StoredMatch stored = read(null);
        if (memory instanceof Memory.Fault failed
                && failed.plugins() == services.games().catalog()) {
            log(stored, failed.fault().getCause());
            return suspend(stored, failed.fault().suspension());
        }
        return open(stored, Optional.empty());
    }

    private Transaction catchUp(LoadedMatch known) {
        StoredMatch stored = read(known.stored());
        if (known instanceof Suspended suspended
                && (!suspended.reason().needsRepair() || stored.state().isOver())) {
            // This server's game is what it was. Suspending the match again would stop it for the servers that can play
            // it.
            return Transaction.fromStorage(new Suspended(stored, known.installed(), suspended.reason()), services);
        }
        // After a failover the journal may be another one, which is read from its start.
        boolean continued = stored.state() == known.state();
        return open(
                stored,
                continued && known instanceof Running running ? Optional.of(running.coordinator()) : Optional.empty());
    }

    private Transaction open(StoredMatch stored, Optional<Coordinator> behind) {
        MatchState state = stored.state();
        InstalledGame game = gameOf(state).orElse(null);
        if (game == null) {
            return suspend(stored, Suspension.MISSING);
        }
        Optional<Suspension> fault = Suspensions.unrepaired(state, game.installedAt());
        if (fault.isPresent()) {
            return Transaction.fromStorage(new Suspended(stored, Optional.of(game), fault.get()), services);
        }
        Running match;
        try {
            match = replay(stored, game, behind);
        } catch (InputException e) {
            log(stored, e);
            return suspend(stored, Suspension.INCOMPATIBLE);
        }
        Transaction transaction = Transaction.fromStorage(match, services);
        if (state.suspension().isPresent()) {
            transaction.handle(new Command.Open());
        }
        return transaction;
    }

    private Running replay(StoredMatch stored, InstalledGame game, Optional<Coordinator> behind) {
        Dice dice = services.dice(stored.head().version());
        Coordinator coordinator =
                behind.orElseGet(() -> game.call(() -> new Coordinator(stored.state(), game.game(), dice)));
        for (boolean more = true; more; ) {
            more = game.call(coordinator::catchUp);
        }
        return new Running(stored, game, coordinator);
    }

    private Transaction suspend(StoredMatch stored, Suspension reason) {
        Transaction transaction =
                Transaction.fromStorage(new Suspended(stored, gameOf(stored.state()), reason), services);
        transaction.add(Suspensions.suspend(stored.state(), reason, transaction.time()));
        return transaction;
    }

    private StoredMatch read(@Nullable StoredMatch known) {
        return services.store().read(id, known).orElseThrow(() -> Code.UNKNOWN.because("match.unknown"));
    }

    private boolean hasTodaysGame(LoadedMatch match) {
        return match.installed().equals(gameOf(match.state()));
    }

    private Optional<InstalledGame> gameOf(MatchState state) {
        return Optional.ofNullable(services.games().find(state.terms().game()));
    }

    /** A match's id lets anyone watch it, so the log has its number. */
    private static void log(StoredMatch stored, @Nullable Throwable cause) {
        LOG.warn(
                "Match {} of {} is suspended",
                stored.head().number(),
                stored.state().terms().game(),
                cause);
    }
}
