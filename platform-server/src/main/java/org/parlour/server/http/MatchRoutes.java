package org.parlour.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.eclipse.jetty.http.HttpStatus.CREATED_201;
import static org.eclipse.jetty.http.HttpStatus.OK_200;

import java.util.List;
import java.util.Objects;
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
import org.parlour.server.match.Tokens;
import org.parlour.server.match.Viewer;
import org.parlour.server.problem.Code;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The routes that make, join and show matches. */
final class MatchRoutes {
    private static final Pattern TOKEN = Pattern.compile("[\\w.~-]{22,128}");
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
                Route.post("/api/matches/{id}/seats", this::join),
                Route.get("/api/matches/{id}/record", this::record),
                Route.get("/api/matches/{id}/steps/{step}", this::past),
                Route.post("/api/records", Limit.UPLOAD, this::upload));
    }

    private CompletableFuture<Reply> create(Call call) {
        JsonBody json = call.json();
        String game = json.text("game");
        List<Occupant> seats = json.objects("seats").stream()
                .map(seat -> new Occupant(seat.optionalText("name"), seat.optionalText("bot"), null))
                .toList();
        MatchRequest request = new MatchRequest(
                game,
                json.pairs("options"),
                seats,
                pace(json),
                json.flag("private", true),
                json.flag("lot", false),
                call.language());
        limiter.newMatch(call.address());
        return matches.create(request).thenApply(MatchRoutes::created);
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

    private CompletableFuture<Reply> join(Call call) {
        String id = call.matchId();
        JsonBody json = call.json();
        String name = json.text("name");
        String invitation = json.optionalText("invitation");
        Long team = json.optionalWhole("team");
        String token = Objects.requireNonNullElseGet(json.optionalText("token"), Tokens::token);
        if (!TOKEN.matcher(token).matches()) {
            throw Code.MALFORMED.because("token.form");
        }
        return matches.with(id, match -> match.join(name, token, invitation, team))
                .thenApply(seated -> Reply.json(CREATED_201, object().put("token", token)));
    }

    private CompletableFuture<Reply> get(Call call) {
        Viewer viewer = call.viewer();
        boolean glancing = call.query("glance").filter("true"::equals).isPresent();
        return matches.with(call.matchId(), match -> match.get(viewer, glancing))
                .thenApply(Reply::ok);
    }

    private CompletableFuture<Reply> listen(Call call) {
        return streams.open(call.matchId(), call.viewer(OptionalInt.empty()), call.address());
    }

    private CompletableFuture<Reply> record(Call call) {
        return matches.with(call.matchId(), MatchSession::record).thenApply(MatchRoutes::download);
    }

    private static Reply download(MatchRecord record) {
        return Reply.of(OK_200, Reply.JSON, (Records.json(record) + "\n").getBytes(UTF_8))
                .with("Content-Disposition", "attachment; filename=\"" + record.game() + ".json\"");
    }

    private CompletableFuture<Reply> past(Call call) {
        if (!STEP.matcher(call.part(1)).matches()) {
            throw Code.UNKNOWN.because("http.unknown");
        }
        Viewer viewer = call.viewer();
        return matches.with(call.matchId(), match -> match.after(Integer.parseInt(call.part(1)), viewer))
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
        return Reply.json(CREATED_201, json).with("Location", "/api/matches/" + match.id());
    }

    private static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }
}
