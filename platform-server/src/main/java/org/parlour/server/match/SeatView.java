package org.parlour.server.match;

import static org.parlour.server.problem.Problem.WORDS;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.parlour.api.Compound;
import org.parlour.api.Info;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.api.View;
import org.parlour.api.scene.Drawable;
import org.parlour.api.scene.Scene;
import org.parlour.engine.Draft;
import org.parlour.engine.Match;
import org.parlour.engine.coordinator.Coordinator;
import org.parlour.engine.coordinator.MatchState;
import org.parlour.engine.coordinator.Suspension;
import org.parlour.engine.coordinator.TableLog;
import org.parlour.engine.coordinator.Time;
import org.parlour.engine.input.Limit;
import org.parlour.engine.text.Message;
import org.parlour.engine.text.Words;
import org.parlour.table.json.MatchJson;
import org.parlour.table.json.SceneJson;
import org.parlour.table.json.ViewJson;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * A match as JSON, for one seat or a spectator. Every secret of the game that leaves the server is chosen here.
 *
 * @param info of its game, if that is installed
 */
record SeatView(
        String id,
        long version,
        MatchState state,
        Optional<Info> info,
        Optional<Suspension> suspension,
        Viewer viewer,
        Time time) {
    private static final int MATCH_LETTERS = 6;

    /** A decision's id begins with the match's, so that one from another match is stale. */
    static String decisionPrefix(String id) {
        return id.substring(0, MATCH_LETTERS) + ".";
    }

    /** Why a match cannot be shown or played. */
    static Message notice(MatchState state, Suspension why) {
        Limit limit = why == Suspension.STUCK ? Limit.RULES_SECONDS : Limit.STEPS;
        String key = state.isOver() ? "over" : why.name().toLowerCase(Locale.ROOT);
        return WORDS.message("suspended." + key, state.terms().game(), limit.notice());
    }

    /** The match as it stands. */
    ObjectNode now(Coordinator coordinator) {
        Match match = coordinator.match();
        Words words = match.words().in(viewer.language());
        ObjectNode json = table(coordinator, words);
        if (state.seating().isWaiting()) {
            return json;
        }
        viewer.seatIn(state)
                .filter(seat -> json.hasNonNull("decision"))
                .ifPresent(seat -> addMoves(match.moves(seat), match.compounds(seat), words, json));
        addPosition(match, ownSeats(), words, state.log().lines(), json);
        coordinator.standstill().ifPresent(why -> json.put("prompt", why.in(viewer.language())));
        return json;
    }

    /** The match as the viewer's draft would leave it. It has no log and no chat, since the viewer has those already. */
    ObjectNode preview(Coordinator coordinator, Draft draft) {
        Words words = coordinator.match().words().in(viewer.language());
        ObjectNode json = table(coordinator, words).without(List.of("chat", "chatCount"));
        addAsked(coordinator.match(), json);
        if (!draft.complete()) {
            addMoves(draft.moves(), draft.compounds(), words, json);
            addView(draft.view(), draft.prompt(), words, json);
        }
        ObjectNode own = json.putObject("draft").put("text", draft.text()).put("complete", draft.complete());
        ArrayNode parts = own.putArray("parts");
        for (Move part : draft.parts()) {
            ObjectNode written = parts.addObject().put("text", part.text()).put("label", words.say(part.label()));
            if (part.needsConfirmation()) {
                written.put("confirm", true);
            }
        }
        draft.lines().stream().map(words::say).filter(line -> !line.isEmpty()).forEach(own.putArray("lines")::add);
        return json;
    }

    /** A finished match as it once stood, with everything shown. */
    ObjectNode past(Match then) {
        Words words = then.words().in(viewer.language());
        ObjectNode json = withoutRules();
        TableView.addTeams(json, then, words);
        return addPosition(then, then.seats(), words, List.of(), json)
                .put("status", then.phase().isOver() ? "over" : "playing")
                .put("step", then.steps().size())
                .put("steps", state.steps().size())
                .putNull("you");
    }

    /** Every field, with what is known without the game. */
    ObjectNode withoutRules() {
        ObjectNode json = JsonNodeFactory.instance
                .objectNode()
                .put("id", id)
                .put("game", state.terms().game())
                .put("status", status())
                .put(
                        "notice",
                        suspension
                                .map(why -> notice(state, why).in(viewer.language()))
                                .orElse(null))
                .put("version", version)
                .put("step", state.steps().size());
        new TableView(state, viewer.seatIn(state), time).addTo(json);
        Map<String, String> chosen = state.terms().options();
        ObjectNode options =
                json.put("secrets", info.map(Info::hasSecrets).orElse(false)).putObject("options");
        info.ifPresent(known -> known.options().stream()
                .filter(option -> !option.isSecret() && chosen.containsKey(option.key()))
                .forEach(option -> options.put(option.key(), chosen.get(option.key()))));
        List.of("millisLeft", "decision", "prompt", "reason").forEach(json::putNull);
        List.of("teams", "acting", "meanwhile", "legal", "drafts", "compounds", "confirm", "events")
                .forEach(json::putArray);
        json.putObject("labels");
        return json.putNull("view")
                .putNull("scene")
                .put("more", false)
                .set("outcome", MatchJson.outcome(state.outcome()));
    }

    private String status() {
        if (state.isOver()) {
            return "over";
        }
        return suspension.isPresent() ? "suspended" : state.seating().isWaiting() ? "waiting" : "playing";
    }

    private Seats ownSeats() {
        return viewer.seatIn(state).map(Seats::of).orElse(Seats.NONE);
    }

    /** All but the position, the moves and the log. */
    private ObjectNode table(Coordinator coordinator, Words words) {
        ObjectNode json = withoutRules();
        Match match = coordinator.match();
        TableView.addTeams(json, match, words);
        if (state.seating().isWaiting()) {
            return json;
        }
        Optional<Seat> seat = viewer.seatIn(state);
        coordinator.deadline(ownSeats(), time).ifPresent(at -> json.put("millisLeft", Math.max(0, at - time.now())));
        seat.flatMap(coordinator::decision).ifPresent(decision -> {
            json.put("decision", decisionPrefix(id) + decision);
            if (!match.phase().acting().overlaps(ownSeats())) {
                json.put("optional", true);
            }
        });
        new TableView(state, seat, time).addTo(json, coordinator, new EventPage(match, ownSeats(), words));
        return json;
    }

    private static void addMoves(List<Move> moves, List<Compound<?>> compounds, Words words, ObjectNode json) {
        json.set("compounds", MatchJson.compounds(compounds, words));
        for (Move move : moves) {
            json.withArrayProperty("legal").add(move.text());
            json.withObjectProperty("labels").put(move.text(), words.say(move.label()));
            if (move.needsConfirmation()) {
                json.withArrayProperty("confirm").add(move.text());
            }
            if (move.isDraftPart()) {
                json.withArrayProperty("drafts").add(move.text());
            }
        }
    }

    private static void addAsked(Match match, ObjectNode json) {
        json.set("acting", MatchJson.acting(match));
        match.phase()
                .optionalSeats()
                .forEach(seat -> json.withArrayProperty("meanwhile").add(match.name(seat)));
    }

    private static void addView(View view, Text prompt, Words words, ObjectNode json) {
        json.put("prompt", words.say(prompt)).set("view", ViewJson.of(view, words));
        if (view instanceof Scene) {
            json.set("scene", json.get("view"));
        } else if (view instanceof Drawable drawable) {
            json.set("scene", SceneJson.of(drawable.scene(), words));
        }
    }

    private ObjectNode addPosition(
            Match match, Seats seats, Words words, List<TableLog.Line> tableLog, ObjectNode json) {
        addAsked(match, json);
        addView(match.view(seats), match.phase().prompt(), words, json);
        json.set("outcome", MatchJson.outcome(match));
        match.phase()
                .outcome()
                .map(Outcome::reason)
                .filter(reason -> !reason.equals(Text.NONE))
                .ifPresent(reason -> json.put("reason", words.say(reason)));
        new EventPage(match, seats, words).addTo(json, viewer.since(), tableLog);
        return json;
    }
}
