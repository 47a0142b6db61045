package org.parlour.server.http;

import static org.eclipse.jetty.http.HttpStatus.CREATED_201;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import org.parlour.engine.coordinator.Command;
import org.parlour.server.match.MatchRegistry;
import org.parlour.server.match.Tokens;
import org.parlour.server.match.Viewer;
import org.parlour.server.problem.Code;
import org.parlour.server.push.PushSubscription;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The routes by which a person comes by a seat, keeps it, and hears of it. */
record SeatRoutes(MatchRegistry matches, RateLimiter limiter) {
    private static final Pattern TOKEN = Pattern.compile("[\\w.~-]{22,128}");
    private static final Pattern SITE = Pattern.compile("https://[\\w.:-]{1,255}");

    List<Route> routes() {
        return List.of(
                Route.post("/api/matches/{id}/seats", this::join),
                Route.post("/api/matches/{id}/recover", this::recover),
                Route.post("/api/matches/{id}/pin", this::setPin),
                Route.get(
                        "/api/push",
                        call -> matches.notifier().publicKey().thenApply(key -> Reply.ok(object().put("key", key)))),
                Route.post("/api/matches/{id}/subscribe", this::subscribe),
                Route.post(
                        "/api/matches/{id}/unsubscribe",
                        call -> done(matches.notifier()
                                .unsubscribe(
                                        call.matchId(),
                                        call.player(limiter),
                                        call.json().text("endpoint")))),
                Route.post("/api/matches/{id}/away", this::away));
    }

    private CompletableFuture<Reply> join(Call call) {
        String id = call.matchId();
        JsonBody json = call.json();
        String token = Objects.requireNonNullElseGet(json.optionalText("token"), Tokens::token);
        Command.Join join = new Command.Join(
                json.text("name"), Tokens.hash(token), json.optionalText("invitation"), json.optionalWhole("team"));
        if (!TOKEN.matcher(token).matches()) {
            throw Code.MALFORMED.because("token.form");
        }
        Optional<String> pin = Optional.ofNullable(json.optionalText("pin"));
        pin.ifPresent(any -> limiter.pin(call.address()));
        return matches.access().join(id, join, pin).thenApply(seated -> seated(token));
    }

    private CompletableFuture<Reply> recover(Call call) {
        String id = call.matchId();
        JsonBody json = call.json();
        limiter.pin(call.address());
        return matches.access().recover(id, json.text("name"), json.text("pin")).thenApply(SeatRoutes::seated);
    }

    private CompletableFuture<Reply> setPin(Call call) {
        String id = call.matchId();
        Viewer viewer = call.player(limiter);
        limiter.pin(call.address());
        return done(matches.access().setPin(id, viewer, call.json().text("pin")));
    }

    private CompletableFuture<Reply> subscribe(Call call) {
        String id = call.matchId();
        Viewer viewer = call.player(limiter);
        JsonBody json = call.json();
        JsonBody keys = json.optionalObject("keys").orElseThrow(() -> Code.MALFORMED.because("json.missing", "keys"));
        String site = call.origin().filter(SITE.asMatchPredicate()).orElse(null);
        PushSubscription subscription =
                new PushSubscription(json.text("endpoint"), keys.text("p256dh"), keys.text("auth"), site);
        return done(matches.notifier().subscribe(id, viewer, subscription, !call.isGlance()));
    }

    private CompletableFuture<Reply> away(Call call) {
        String id = call.matchId();
        Viewer viewer = call.player(limiter);
        // It has no fields, but bad input is refused as everywhere.
        call.json();
        return done(matches.notifier().away(id, viewer));
    }

    private static Reply seated(String token) {
        return Reply.json(CREATED_201, object().put("token", token));
    }

    private static CompletableFuture<Reply> done(CompletableFuture<?> change) {
        return change.thenApply(stored -> Reply.ok(object()));
    }

    private static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }
}
