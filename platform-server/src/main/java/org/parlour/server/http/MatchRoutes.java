package org.parlour.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.eclipse.jetty.http.HttpStatus.CREATED_201;
import static org.eclipse.jetty.http.HttpStatus.OK_200;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.input.Limit;
import org.parlour.host.records.Records;
import org.parlour.server.hall.Hall;
import org.parlour.server.hall.Opened;
import org.parlour.server.hall.Order;
import org.parlour.server.hall.Table;
import org.parlour.server.hall.Visitor;
import org.parlour.server.problem.Code;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The routes that make, show and play matches. */
final class MatchRoutes {
    private static final Pattern ID = Pattern.compile("[\\w-]{1,64}");
    private static final Pattern STEP = Pattern.compile("\\d{1,9}");

    private final Uploads uploads = new Uploads();
    private final Hall hall;
    private final Throttle throttle;
    private final Streams streams;

    MatchRoutes(Hall hall, Throttle throttle, Streams streams) {
        this.hall = hall;
        this.throttle = throttle;
        this.streams = streams;
    }

    List<Route> routes() {
        return List.of(
                Route.post("/api/matches/{id}/moves", this::move),
                Route.get("/api/matches/{id}", this::look),
                Route.get("/api/matches/{id}/events", call -> streams.open(id(call), call.address())),
                Route.post("/api/matches", this::create),
                Route.post("/api/matches/{id}/seats", this::join),
                Route.post("/api/matches/{id}/bot", this::handToBot),
                Route.get("/api/matches/{id}/record", this::record),
                Route.get("/api/matches/{id}/steps/{step}", this::past),
                Route.post("/api/records", Uploads.SIZE, this::upload));
    }

    private CompletableFuture<Reply> create(Call call) {
        Fields json = call.json();
        String game = json.text("game");
        List<Order.Place> seats = json.objects("seats").stream()
                .map(seat -> new Order.Place(seat.optionalText("name"), seat.optionalText("bot")))
                .toList();
        Order order = new Order(game, json.pairs("options"), seats, json.whole("timer"), json.flag("auto"));
        throttle.newMatch(call.address());
        return hall.open(order).thenApply(MatchRoutes::created);
    }

    private CompletableFuture<Reply> upload(Call call) {
        throttle.newMatch(call.address());
        return call.elsewhere(() -> uploads.read(call.bytes()))
                .thenCompose(hall::open)
                .thenApply(MatchRoutes::created);
    }

    private CompletableFuture<Reply> join(Call call) {
        String id = id(call);
        String name = call.json().text("name");
        return hall.at(id, table -> table.join(name))
                .thenApply(token -> Reply.json(CREATED_201, object().put("token", token)));
    }

    private CompletableFuture<Reply> look(Call call) {
        Visitor visitor = call.visitor();
        boolean glancing = call.query("glance").filter("true"::equals).isPresent();
        return hall.at(id(call), table -> table.look(visitor, glancing)).thenApply(Reply::ok);
    }

    private CompletableFuture<Reply> move(Call call) {
        String id = id(call);
        Visitor visitor = player(call);
        Fields json = call.json();
        String decision = json.text("decision");
        String move = json.text("move");
        if (Limit.MOVE_TEXT.isExceededBy(move.length())) {
            throw Code.LARGE.because("parlour.refusal.long", Limit.MOVE_TEXT.notice());
        }
        return hall.at(id, table -> table.move(visitor, decision, move)).thenApply(Reply::ok);
    }

    private CompletableFuture<Reply> handToBot(Call call) {
        String id = id(call);
        Visitor visitor = player(call);
        String bot = call.json().text("bot");
        return hall.at(id, table -> table.handToBot(visitor, bot)).thenApply(Reply::ok);
    }

    private CompletableFuture<Reply> record(Call call) {
        return hall.at(id(call), Table::record).thenApply(MatchRoutes::download);
    }

    private static Reply download(MatchRecord record) {
        return Reply.of(OK_200, Reply.JSON, (Records.json(record) + "\n").getBytes(UTF_8))
                .with("Content-Disposition", "attachment; filename=\"" + record.game() + ".json\"");
    }

    private CompletableFuture<Reply> past(Call call) {
        if (!STEP.matcher(call.part(1)).matches()) {
            throw Code.UNKNOWN.because("http.unknown");
        }
        Visitor visitor = call.visitor();
        return hall.at(id(call), table -> table.after(Integer.parseInt(call.part(1)), visitor))
                .thenApply(Reply::ok);
    }

    /** Someone who has a token, right or wrong, and has not used it too often. */
    private Visitor player(Call call) {
        Visitor visitor = call.visitor();
        if (visitor.token() == null) {
            throw Code.UNAUTHORIZED.because("token.missing");
        }
        throttle.move(visitor.token());
        return visitor;
    }

    private static String id(Call call) {
        if (!ID.matcher(call.part(0)).matches()) {
            throw Code.UNKNOWN.because("match.unknown");
        }
        return call.part(0);
    }

    private static Reply created(Opened match) {
        ObjectNode json = object().put("id", match.id());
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
