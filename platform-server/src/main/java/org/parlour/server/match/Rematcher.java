package org.parlour.server.match;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.parlour.api.Info;
import org.parlour.api.Seat;
import org.parlour.engine.coordinator.Credentials.Proofs;
import org.parlour.engine.coordinator.MatchState;
import org.parlour.engine.coordinator.Occupant;
import org.parlour.engine.coordinator.Rematches;
import org.parlour.server.problem.Code;
import org.parlour.server.problem.Problem;

/**
 * Brings the people of a finished match to one new match. That takes three writes to two journals. Each does nothing
 * the second time, so asking again makes up for a failure between them.
 */
public final class Rematcher {
    /**
     * @param isOffered whether the match has been made already
     * @param person who asks, by the hash of their first token
     */
    record Plan(
            String id, boolean isOffered, MatchRequest request, List<Device> devices, String person, Proofs proofs) {}

    private final MatchRegistry matches;

    public Rematcher(MatchRegistry matches) {
        this.matches = matches;
    }

    /** Offers or accepts a rematch, and gives its id. */
    public CompletableFuture<String> ask(String finished, Viewer viewer) {
        return matches.with(finished, match -> match.planRematch(viewer))
                .thenCompose(plan -> make(plan)
                        .thenCompose(made -> matches.with(finished, match -> match.offerRematch(viewer, plan.id())))
                        .thenCompose(offered -> matches.with(plan.id(), match -> match.acceptRematch(viewer, plan))));
    }

    /** One that was offered long ago may have been deleted as unused. */
    private CompletableFuture<?> make(Plan plan) {
        return !plan.isOffered()
                ? matches.createUnlessExists(plan)
                : matches.change(plan.id(), transaction -> {})
                        .exceptionallyCompose(failure ->
                                MatchLoop.cause(failure) instanceof Problem problem && problem.code() == Code.UNKNOWN
                                        ? matches.createUnlessExists(plan)
                                        : CompletableFuture.failedFuture(failure));
    }

    /** Every server works out the same id, and nobody else can. */
    static Plan plan(LoadedMatch finished, Seat asker) {
        MatchState state = finished.state();
        Info info = finished.running().game().info();
        List<Occupant> seats = Rematches.seats(state, info);
        MatchRequest request = new MatchRequest(
                state.terms().game(),
                Rematches.options(state, info),
                seats,
                seats.stream().map(state.credentials()::of).toList(),
                state.pace(),
                state.seating().invitation().isPresent(),
                false,
                state.seating().language());
        Occupant person = state.seating().occupant(asker);
        return new Plan(
                state.rematch()
                        .orElseGet(
                                () -> Tokens.idFrom(finished.id() + state.pace().seed())),
                state.rematch().isPresent(),
                request,
                new Devices(finished.stored().head().metadata().devices()).all(),
                Objects.requireNonNull(person.tokenHash()),
                state.credentials().of(person));
    }
}
