package org.parlour.testkit;

import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.engine.step.StepRecorder;
import org.parlour.table.json.ViewJson;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** What must be the same after each step whenever a record is replayed. */
final class StepSnapshot {
    private static final String LOG = "log";

    private StepSnapshot() {}

    /** The position after the match's latest step. The view is left out until the end, for speed. */
    static ObjectNode of(MatchUnderTest match, Findings findings) {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        StepRecorder recorder = match.history.recorder(match.history.size());
        recorder.chance().forEach(json.putArray("chance")::add);
        json.set(LOG, log(recorder, match));
        Phase phase = match.phase();
        json.put("phase", phase.name());
        for (Seat seat : match.asked()) {
            ArrayNode moves = json.withObjectProperty("moves").putArray(MatchConfig.name(seat));
            match.moves(seat).forEach(move -> moves.add(move.text()));
        }
        phase.outcome().ifPresent(outcome -> {
            json.put("outcome", outcome.toString());
            json.setAll(ViewSnapshot.write(match.state().view(match.config.seats()), match.words, findings));
        });
        return ViewSnapshot.spelled(json, match.words);
    }

    static JsonNode log(StepRecorder recorder, MatchUnderTest match) {
        return ViewJson.of(match.said(recorder, match.config.seats()), match.words);
    }

    static JsonNode logOf(JsonNode stepSnapshot) {
        return stepSnapshot.path(LOG);
    }

    static ObjectNode withoutLog(ObjectNode stepSnapshot) {
        return JsonNodeFactory.instance.objectNode().setAll(stepSnapshot).without(LOG);
    }
}
