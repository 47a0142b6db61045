package org.parlour.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.eclipse.jetty.http.HttpStatus.CREATED_201;
import static org.eclipse.jetty.http.HttpStatus.OK_200;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.coordinator.Occupant;
import org.parlour.engine.coordinator.Pace;
import org.parlour.engine.input.Limit;
import org.parlour.host.records.Records;
import org.parlour.server.match.MatchRegistry;
import org.parlour.server.match.MatchRequest;
import org.parlour.server.match.MatchSession;
import org.parlour.server.match.Viewer;
import org.parlour.server.problem.Code;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The routes that make, join and show matches. */
final class MatchRoutes {
    private static final Pattern STEP = Pattern.compile("\\d{1,9}");

    private final Uploads uploads = new Uploads();
    private final MatchRegistry matches;
    private final RateLimiter limiter;
    private final Streams streams;

    MatchRoutes(MatchRegistry matches, RateLimiter limiter, Streams streams) {
        this.matches = matches;
        this.limiter = limiter;
        this.streams = streams;
    }

    List<Route> routes() {
        return List.of(
                Route.get("/api/matches/{id}", this::get),
                Route.get("/api/matches/{id}/events", this::listen),
                Route.post("/api/matches", this::create),
                Route.get("/api/matches/{id}/record", this::record),
                Route.get("/api/matches/{id}/steps/{step}", this::past),
                Route.post("/api/matches/{id}/review", this::review),
                Route.post("/api/records", Limit.UPLOAD, this::upload));
    }

    private CompletableFuture<Reply> create(Call call) {
        JsonBody json = call.json();
        String game = json.text("game");
        List<Occupant> seats = json.objects("seats").stream()
                .map(seat -> new Occupant(seat.optionalText("name"), seat.optionalText("bot"), null))
                .toList();
        List<Optional<String>> pins =
                json.objects("seats").stream().map(MatchRoutes::pin).toList();
        Map<String, String> options = json.pairs("options");
        Pace pace = pace(json);
        boolean byInvitation = json.flag("private", true);
        boolean lot = json.flag("lot", false);
        if (pins.stream().filter(Optional::isPresent).count() > LobbyRoutes.MOST_PLAYERS) {
            throw Code.SETUP.because("roster.full", LobbyRoutes.MOST_PLAYERS);
        }
        limiter.newMatch(call.address());
        pins.stream().flatMap(Optional::stream).forEach(pin -> limiter.pin(call.address()));
        return matches.access()
                .proofs(pins)
                .thenCompose(proofs -> matches.create(
                        new MatchRequest(game, options, seats, proofs, pace, byInvitation, lot, call.language())))
                .thenApply(MatchRoutes::created);
    }

    private static Optional<String> pin(JsonBody seat) {
        Optional<String> pin = Optional.ofNullable(seat.optionalText("pin"));
        if (pin.isPresent() && (seat.optionalText("name") == null || seat.optionalText("bot") != null)) {
            throw Code.MALFORMED.because("pin.person");
        }
        return pin;
    }

    private static Pace pace(JsonBody json) {
        OptionalLong timer = json.whole("timer");
        Pace pace = (timer.isPresent() ? Pace.UNTIMED.withTimer(timer.getAsLong()) : Pace.UNTIMED)
                .withAuto(json.flag("auto", false));
        return json.optionalObject("clock")
                .map(clock -> pace.withClock(
                        clock.requiredWhole("seconds"), clock.whole("increment").orElse(0)))
                .orElse(pace);
    }

    private CompletableFuture<Reply> upload(Call call) {
        limiter.newMatch(call.address());
        return uploads.add(call, matches::create).thenApply(MatchRoutes::created);
    }

    private CompletableFuture<Reply> get(Call call) {
        Viewer viewer = call.viewer();
        return matches.with(call.matchId(), match -> match.get(viewer, call.isGlance()))
                .thenApply(Reply::ok);
    }

    private CompletableFuture<Reply> listen(Call call) {
        return streams.open(call.matchId(), call.viewer(OptionalInt.empty()), call.address());
    }

    private CompletableFuture<Reply> record(Call call) {
        return matches.with(call.matchId(), MatchSession::record).thenApply(MatchRoutes::download);
    }

    private CompletableFuture<Reply> review(Call call) {
        String id = call.matchId();
        // It has no fields, but bad input is refused as everywhere.
        call.json();
        return matches.reviews()
                .subject(id)
                .thenCompose(subject ->
                        call.elsewhere(() -> Reply.ok(matches.reviews().ask(subject, call.language()))));
    }

    private static Reply download(MatchRecord record) {
        return Reply.of(OK_200, Reply.JSON, (Records.json(record) + "\n").getBytes(UTF_8))
                .with("Content-Disposition", "attachment; filename=\"" + record.game() + ".json\"");
    }

    private CompletableFuture<Reply> past(Call call) {
        String step = call.pathParameter("step");
        if (!STEP.matcher(step).matches()) {
            throw Code.UNKNOWN.because("http.unknown");
        }
        Viewer viewer = call.viewer();
        return matches.with(call.matchId(), match -> match.after(Integer.parseInt(step), viewer))
                .thenApply(Reply::ok);
    }

    private static Reply created(MatchRegistry.Created match) {
        ObjectNode json = object().put("id", match.id());
        match.invitation().ifPresent(invitation -> json.put("invitation", invitation));
        ArrayNode seats = json.putArray("seats");
        match.tokens().forEach(token -> {
            ObjectNode seat = seats.addObject();
            token.ifPresent(known -> seat.put("token", known));
        });
        return Reply.json(CREATED_201, json).with("Location", "matches/" + match.id());
    }

    private static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }
}
