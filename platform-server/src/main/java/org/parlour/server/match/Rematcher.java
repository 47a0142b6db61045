package org.parlour.server.match;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.parlour.api.Info;
import org.parlour.engine.coordinator.MatchState;
import org.parlour.engine.coordinator.Rematches;

/**
 * Brings the people of a finished match to one new match. That takes three writes to two journals. Each does nothing
 * the second time, so asking again makes up for a failure between them.
 */
public final class Rematcher {
    /** @param request none, if the match has been made already */
    record Plan(String id, Optional<MatchRequest> request) {}

    private final MatchRegistry matches;

    public Rematcher(MatchRegistry matches) {
        this.matches = matches;
    }

    /** Offers or accepts a rematch, and gives its id. */
    public CompletableFuture<String> ask(String finished, Viewer viewer) {
        return matches.with(finished, match -> match.planRematch(viewer))
                .thenCompose(plan -> plan.request()
                        .<CompletableFuture<?>>map(request -> matches.createUnlessExists(plan.id(), request))
                        .orElse(CompletableFuture.completedFuture(null))
                        .thenCompose(made -> matches.with(finished, match -> match.offerRematch(viewer, plan.id())))
                        .thenCompose(offered -> matches.with(plan.id(), match -> match.acceptRematch(viewer))));
    }

    /** Every server works out the same id, and nobody else can. */
    static Plan plan(String finished, MatchState state, Info info) {
        MatchRequest request = new MatchRequest(
                state.terms().game(),
                Rematches.options(state, info),
                Rematches.seats(state, info),
                state.pace(),
                state.seating().invitation().isPresent(),
                false,
                state.seating().language());
        return state.rematch()
                .map(id -> new Plan(id, Optional.empty()))
                .orElseGet(() -> new Plan(Tokens.idFrom(finished + state.pace().seed()), Optional.of(request)));
    }
}
