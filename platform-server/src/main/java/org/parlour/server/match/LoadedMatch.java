package org.parlour.server.match;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.parlour.engine.coordinator.Coordinator;
import org.parlour.engine.coordinator.Effect;
import org.parlour.engine.coordinator.MatchState;
import org.parlour.engine.coordinator.Suspension;
import org.parlour.engine.coordinator.Time;
import org.parlour.server.plugins.InstalledGame;
import org.parlour.server.problem.Code;
import org.parlour.server.problem.Problem;
import org.parlour.server.store.Head;
import org.parlour.server.store.StoredMatch;

/** A match that has been read from storage. */
sealed interface LoadedMatch extends Memory {
    StoredMatch stored();

    /** Its game, if that was installed when the match was read. */
    Optional<InstalledGame> installed();

    /** The match, or else a refusal that says why it is suspended. */
    Running running();

    /** The same match, once its changes are stored. */
    LoadedMatch at(Head head);

    /** What must be done for it, the earliest first. */
    List<Effect> effects(Time time);

    default String id() {
        return stored().head().id();
    }

    default long version() {
        return stored().head().version();
    }

    default MatchState state() {
        return stored().state();
    }

    /** Its game has replayed it. */
    record Running(StoredMatch stored, InstalledGame game, Coordinator coordinator) implements LoadedMatch {
        /** Does work that may call the rules. */
        <T> T call(Function<Coordinator, T> work) {
            return game.call(() -> work.apply(coordinator));
        }

        @Override
        public Optional<InstalledGame> installed() {
            return Optional.of(game);
        }

        @Override
        public Running running() {
            return this;
        }

        @Override
        public LoadedMatch at(Head head) {
            StoredMatch after = new StoredMatch(head, state());
            return state().suspension()
                    .<LoadedMatch>map(reason -> new Suspended(after, installed(), reason))
                    .orElseGet(() -> new Running(after, game, coordinator));
        }

        @Override
        public List<Effect> effects(Time time) {
            return call(coordinator -> coordinator.effects(time));
        }
    }

    /** This server cannot ask the rules about it, so only what the journal says is known. It may be a finished match. */
    record Suspended(StoredMatch stored, Optional<InstalledGame> installed, Suspension reason) implements LoadedMatch {
        @Override
        public Running running() {
            throw new Problem(Code.SUSPENDED, SeatView.notice(state(), reason));
        }

        @Override
        public LoadedMatch at(Head head) {
            return new Suspended(new StoredMatch(head, state()), installed, reason);
        }

        @Override
        public List<Effect> effects(Time time) {
            return List.of();
        }
    }
}
