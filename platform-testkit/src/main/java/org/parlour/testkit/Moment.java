package org.parlour.testkit;

import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.engine.step.Recorder;
import org.parlour.host.json.ViewJson;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** What must be the same after each step whenever a record is replayed. */
final class Moment {
    private static final String LOG = "log";

    private Moment() {}

    /** The position after the match's latest step. The view is left out until the end, for speed. */
    static ObjectNode of(Playout match, Findings findings) {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        Recorder recorder = match.trail.recorder(match.trail.size());
        recorder.chance().forEach(json.putArray("chance")::add);
        json.set(LOG, log(recorder, match));
        Phase phase = match.phase();
        json.put("phase", phase.name());
        for (Seat seat : match.acting()) {
            ArrayNode moves = json.withObjectProperty("moves").putArray(Lineup.name(seat));
            match.moves(seat).forEach(move -> moves.add(move.text()));
        }
        phase.outcome().ifPresent(outcome -> {
            json.put("outcome", outcome.toString());
            json.setAll(Sight.write(match.state().view(match.lineup.seats()), match.words, findings));
        });
        return Sight.spelled(json, match.words);
    }

    static JsonNode log(Recorder recorder, Playout match) {
        return ViewJson.of(match.said(recorder, match.lineup.seats()), match.words);
    }

    static JsonNode logOf(JsonNode moment) {
        return moment.path(LOG);
    }

    static ObjectNode withoutLog(ObjectNode moment) {
        return JsonNodeFactory.instance.objectNode().setAll(moment).without(LOG);
    }
}
