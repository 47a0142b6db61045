package org.parlour.server.http;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.parlour.engine.Action;
import org.parlour.engine.ProposalKind;
import org.parlour.engine.bots.Bots;
import org.parlour.engine.input.Limit;
import org.parlour.server.match.MatchRegistry;
import org.parlour.server.match.Rematcher;
import org.parlour.server.match.Tokens;
import org.parlour.server.match.Viewer;
import org.parlour.server.problem.Code;
import tools.jackson.databind.node.JsonNodeFactory;

/** The routes by which a seat acts. */
record TableRoutes(MatchRegistry matches, RateLimiter limiter) {
    private static final int LONGEST_ID = 128;

    List<Route> routes() {
        return List.of(
                Route.post("/api/matches/{id}/moves", call -> move(call, false)),
                Route.post("/api/matches/{id}/draft", call -> move(call, true)),
                Route.post("/api/matches/{id}/rematch", this::rematch),
                Route.post("/api/matches/{id}/cover", this::cover),
                route("change", json -> new Action.Change()),
                route("resign", json -> new Action.Resign()),
                route("proposals", TableRoutes::proposal),
                route("answers", json -> new Action.Answer(json.text("proposal"), json.requiredFlag("accept"))),
                route("bot", json -> new Action.Leave(json.text("bot"))),
                route("return", json -> new Action.Return()),
                route("time", json -> new Action.GiveTime(json.text("player"))),
                route("chat", json -> new Action.Say(json.text("text"), json.flag("team", false))),
                route("room", TableRoutes::roomAction));
    }

    private Route route(String name, Function<JsonBody, Action> parser) {
        return Route.post("/api/matches/{id}/" + name, call -> {
            String match = call.matchId();
            Viewer viewer = call.player(limiter);
            JsonBody json = call.json();
            Action action = parser.apply(json);
            String id = json.optionalText("id");
            if (id != null && id.length() > LONGEST_ID) {
                throw Code.LARGE.because("json.long", "id", LONGEST_ID);
            }
            return matches.with(match, session -> session.request(viewer, action, id))
                    .thenApply(Reply::ok);
        });
    }

    private static Action proposal(JsonBody json) {
        ProposalKind kind = json.choice("kind", List.of(ProposalKind.values()), ProposalKind::word);
        return new Action.Propose(kind, kind == ProposalKind.REPLACE ? json.text("player") : null);
    }

    private static Action roomAction(JsonBody json) {
        return switch (json.choice(
                "action", List.of("bot", "remove", "free", "team", "lot", "start", "arrive"), word -> word)) {
            case "bot" ->
                new Action.SeatBot(target(json), Objects.requireNonNullElse(json.optionalText("bot"), Bots.USUAL));
            case "remove" -> new Action.RemoveSeat(target(json));
            case "free" -> new Action.FreeSeat(json.text("player"));
            case "team" -> new Action.MoveToTeam(json.optionalText("player"), json.requiredWhole("team"));
            case "lot" -> new Action.DrawLots(json.requiredFlag("on"));
            case "start" -> new Action.Start();
            default -> new Action.AcceptRematch();
        };
    }

    private static Action.Target target(JsonBody json) {
        return new Action.Target(json.optionalText("player"), json.optionalWhole("seat"));
    }

    private CompletableFuture<Reply> move(Call call, boolean onlyDraft) {
        String id = call.matchId();
        Viewer viewer = call.player(limiter);
        JsonBody json = call.json();
        String decision = json.text("decision");
        String move = json.text("move");
        if (Limit.MOVE_TEXT.isExceededBy(move.length())) {
            throw Code.LARGE.because("parlour.refusal.long", Limit.MOVE_TEXT.notice());
        }
        return matches.with(
                        id,
                        match -> onlyDraft ? match.draft(viewer, decision, move) : match.move(viewer, decision, move))
                .thenApply(Reply::ok);
    }

    private CompletableFuture<Reply> cover(Call call) {
        String id = call.matchId();
        Viewer viewer = call.player(limiter);
        JsonBody json = call.json();
        Viewer neighbour = new Viewer(Tokens.hash(json.text("with")), viewer.language(), viewer.since());
        boolean up = json.requiredFlag("up");
        return matches.with(id, match -> match.cover(viewer, neighbour, up)).thenApply(Reply::ok);
    }

    private CompletableFuture<Reply> rematch(Call call) {
        String id = call.matchId();
        Viewer viewer = call.player(limiter);
        // It has no fields, but bad input is refused as everywhere.
        call.json();
        limiter.newMatch(call.address());
        return new Rematcher(matches)
                .ask(id, viewer)
                .thenApply(
                        next -> Reply.ok(JsonNodeFactory.instance.objectNode().put("id", next)));
    }
}
