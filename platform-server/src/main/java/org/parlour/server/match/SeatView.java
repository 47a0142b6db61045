package org.parlour.server.match;

import static org.parlour.server.problem.Problem.WORDS;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.parlour.api.Info;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.api.View;
import org.parlour.api.scene.Drawable;
import org.parlour.api.scene.Scene;
import org.parlour.engine.Match;
import org.parlour.engine.coordinator.Coordinator;
import org.parlour.engine.coordinator.MatchState;
import org.parlour.engine.coordinator.Suspension;
import org.parlour.engine.coordinator.TableLog;
import org.parlour.engine.coordinator.Time;
import org.parlour.engine.input.Limit;
import org.parlour.engine.text.Message;
import org.parlour.engine.text.Words;
import org.parlour.host.json.MatchJson;
import org.parlour.host.json.SceneJson;
import org.parlour.host.json.ViewJson;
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
        ObjectNode json = withoutRules();
        Match match = coordinator.match();
        Words words = match.words().in(viewer.language());
        TableView.addTeams(json, match, words);
        if (state.seating().isWaiting()) {
            return json;
        }
        Optional<Seat> seat = viewer.seatIn(state);
        Seats seats = seat.map(Seats::of).orElse(Seats.NONE);
        coordinator.deadline(seats, time).ifPresent(at -> json.put("millisLeft", Math.max(0, at - time.now())));
        seat.flatMap(coordinator::decision).ifPresent(decision -> {
            ArrayNode legal =
                    json.put("decision", decisionPrefix(id) + decision).putArray("legal");
            ObjectNode labels = json.putObject("labels");
            json.set("compounds", MatchJson.compounds(match.compounds(seats.first()), words));
            ArrayNode confirm = json.putArray("confirm");
            for (Move move : match.moves(seats.first())) {
                legal.add(move.text());
                labels.put(move.text(), words.say(move.label()));
                if (move.needsConfirmation()) {
                    confirm.add(move.text());
                }
            }
        });
        new TableView(state, seat, time).addTo(json, coordinator, new EventPage(match, seats, words));
        addPosition(match, seats, words, state.log().lines(), json);
        coordinator.standstill().ifPresent(why -> json.put("prompt", why.in(viewer.language())));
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

    private ObjectNode addPosition(
            Match match, Seats seats, Words words, List<TableLog.Line> tableLog, ObjectNode json) {
        json.set("acting", MatchJson.acting(match));
        json.put("prompt", words.say(match.phase().prompt()));
        View view = match.view(seats);
        json.set("view", ViewJson.of(view, words));
        if (view instanceof Scene) {
            json.set("scene", json.get("view"));
        } else if (view instanceof Drawable drawable) {
            json.set("scene", SceneJson.of(drawable.scene(), words));
        }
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
