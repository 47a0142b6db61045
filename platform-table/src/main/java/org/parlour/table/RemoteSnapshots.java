package org.parlour.table;

import static org.parlour.table.json.JsonWords.present;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.View;
import org.parlour.api.scene.Scene;
import org.parlour.engine.Action;
import org.parlour.engine.Draft;
import org.parlour.engine.Event;
import org.parlour.engine.Placing;
import org.parlour.engine.ProposalKind;
import org.parlour.engine.text.Words;
import org.parlour.table.json.JsonView;
import org.parlour.table.json.JsonWords;
import org.parlour.table.json.MoveReader;
import org.parlour.table.json.SceneReader;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** Reads snapshots from the HTTP API's matches. Their text is already in the table's language. */
final class RemoteSnapshots {
    private final MatchLink link;
    private final Locale language;
    private final Scheduler scheduler;
    private final String name;
    private final JsonNode rules;

    /** Asks the server for what it knows of the game. One that is no longer installed has only its id. */
    RemoteSnapshots(Connection connection, String game, MatchLink link, Locale language, Scheduler scheduler) {
        this.link = link;
        this.language = language;
        this.scheduler = scheduler;
        Optional<JsonNode> listed = connection
                .get("/api/games")
                .valueStream()
                .filter(each -> each.path("id").asString("").equals(game))
                .findFirst();
        name = listed.map(found -> found.path("name").asString()).orElse(game);
        rules = listed.isPresent() ? connection.get("/api/games/" + game + "/rules") : MissingNode.getInstance();
    }

    Snapshot of(JsonNode match, List<Event> log) {
        List<Participant> players = new ArrayList<>();
        match.path("seats").forEach(seat -> players.add(participant(seat, players.size())));
        List<String> names = players.stream().map(Participant::name).toList();
        // Not among the names, where a placeholder could be the same as a person's.
        Function<JsonNode, Seat> seatOf =
                player -> Seat.of(match.path("players").valueStream().toList().indexOf(player));

        SnapshotData data = new SnapshotData(Words.engine().in(language).naming(names), game(match));
        data.status =
                JsonWords.constant(Snapshot.Status.class, match.path("status")).orElse(Snapshot.Status.SUSPENDED);
        data.notice = present(match, "notice").map(JsonWords::text);
        data.step = match.path("step").asInt();
        data.players = List.copyOf(players);
        data.you = present(match, "you").map(seatOf);
        data.acting = seats(match.path("acting"), seatOf);
        data.optionalSeats = seats(match.path("meanwhile"), seatOf);
        data.prompt = JsonWords.text(match.path("prompt"));
        data.decision = present(match, "decision").map(JsonNode::asString);
        data.moves = MoveReader.moves(match);
        data.compounds = MoveReader.compounds(match);
        data.view = view(match, data.moves);
        data.timer = present(match, "millisLeft").map(left -> new Countdown(left.asLong(), true, scheduler::millis));
        data.log = log;
        data.outcome = match.path("outcome")
                .valueStream()
                .map(RemoteSnapshots::placing)
                .toList();
        data.reason = JsonWords.text(match.path("reason"));
        data.proposal = present(match, "proposal").flatMap(open -> proposal(open, seatOf));
        data.offers = offers(match);
        data.chat = chat(match);
        data.invitation = data.status == Snapshot.Status.WAITING ? invitation(match) : Optional.empty();
        return new Snapshot(data);
    }

    static Draft draft(JsonNode preview) {
        JsonNode draft = preview.path("draft");
        List<Move> moves = MoveReader.moves(preview);
        return new Draft(
                Optional.empty(),
                MoveReader.parts(draft),
                draft.path("complete").asBoolean(),
                view(preview, moves),
                JsonWords.text(preview.path("prompt")),
                moves,
                MoveReader.compounds(preview),
                draft.path("lines").valueStream().map(JsonWords::text).toList());
    }

    private GameDetails game(JsonNode match) {
        return new GameDetails(
                match.path("game").asString(),
                name,
                rules.path("rules").asString(""),
                rules.path("moves").asString(""),
                match.path("secrets").asBoolean(),
                List.copyOf(match.path("teams").findValuesAsString("name")));
    }

    private static View view(JsonNode match, List<Move> moves) {
        return present(match, "scene")
                .<View>map(scene -> SceneReader.read(scene, moves))
                .or(() -> present(match, "view").map(JsonView::new))
                .orElse(Scene.of());
    }

    private Participant participant(JsonNode seat, int index) {
        boolean open = seat.path("open").asBoolean();
        return new Participant(
                open
                        ? Words.engine().in(language).say("parlour.seat", index + 1)
                        : seat.path("name").asString(),
                present(seat, "bot").map(JsonNode::asString),
                JsonWords.constant(Participant.State.class, seat.path("state"))
                        .orElse(open ? Participant.State.OPEN : Participant.State.SEATED),
                seat.path("absent").asBoolean(),
                present(seat, "clock")
                        .map(clock -> new Countdown(
                                clock.path("millisLeft").asLong(),
                                clock.path("running").asBoolean(),
                                scheduler::millis)));
    }

    private static Placing placing(JsonNode json) {
        return new Placing(
                json.path("player").asString(),
                json.path("rank").asInt(),
                JsonWords.constant(Outcome.Result.class, json.path("result")).orElse(null),
                present(json, "score").map(JsonNode::asInt).orElse(null));
    }

    private static Optional<OpenProposal> proposal(JsonNode open, Function<JsonNode, Seat> seatOf) {
        return JsonWords.constant(ProposalKind.class, open.path("kind"))
                .map(kind -> new OpenProposal(
                        open.path("id").asString(),
                        kind,
                        seatOf.apply(open.path("by")),
                        seatOf.apply(present(open, "player").orElse(open.path("by"))),
                        seats(open.path("waitingFor"), seatOf),
                        open.path("undoes").valueStream().map(JsonWords::text).toList()));
    }

    private static List<Action> offers(JsonNode match) {
        List<Action> offers = new ArrayList<>();
        for (JsonNode offer : match.path("canPropose")) {
            String player = present(offer, "player").map(JsonNode::asString).orElse(null);
            JsonWords.constant(ProposalKind.class, offer.path("kind"))
                    .ifPresent(kind -> offers.add(new Action.Propose(kind, player)));
        }
        if (match.path("canChange").asBoolean(false)) {
            offers.add(new Action.Change());
        }
        return List.copyOf(offers);
    }

    private static List<ChatLine> chat(JsonNode match) {
        long earlier = match.path("chatCount").asLong(0) - match.path("chat").size();
        List<ChatLine> chat = new ArrayList<>();
        for (JsonNode line : match.path("chat")) {
            chat.add(new ChatLine(
                    earlier + chat.size() + 1,
                    line.path("player").asString(),
                    line.path("text").asString(),
                    line.path("team").asBoolean(false)));
        }
        return List.copyOf(chat);
    }

    private Optional<String> invitation(JsonNode match) {
        String secret = present(match, "invitation").map(JsonNode::asString).orElse(link.invitation());
        boolean admits = secret != null || !match.path("private").asBoolean();
        return admits && !link.watches() ? Optional.of(link.inviting(secret)) : Optional.empty();
    }

    private static Seats seats(JsonNode names, Function<JsonNode, Seat> seatOf) {
        Seats seats = Seats.NONE;
        for (JsonNode name : names) {
            seats = seats.with(seatOf.apply(name));
        }
        return seats;
    }
}
