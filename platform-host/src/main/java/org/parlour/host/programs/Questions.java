package org.parlour.host.programs;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.Text;
import org.parlour.engine.Placing;
import org.parlour.engine.playout.MatchKnowledge;
import org.parlour.engine.playout.StateDecision;
import org.parlour.engine.text.Words;
import org.parlour.table.json.MatchJson;
import org.parlour.table.json.ViewJson;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Writes one process's questions, and remembers what it has been told of each match. */
final class Questions {
    private record Told(int match, Map<Seat, Integer> events) {}

    private final Map<Object, Told> matches = new WeakHashMap<>();
    private int count;

    String next(StateDecision<?> decision) {
        MatchKnowledge knowledge = decision.knowledge();
        Words words = words(knowledge);
        ObjectNode json = naming(knowledge);
        knowledge.options().forEach(json.putObject("options")::put);
        knowledge.players().forEach(json.putArray("players")::add);
        json.put("you", knowledge.players().get(decision.seat().index()))
                .set("view", ViewJson.of(decision.view(), words));
        news(knowledge, decision.seat()).forEach(json.putArray("events")::add);
        decision.moves().stream().map(Move::text).forEach(json.putArray("legal")::add);
        json.set("compounds", MatchJson.compounds(decision.compounds(), words));
        return json.put("millis", decision.timeLeft().toMillis()).toString();
    }

    String result(MatchKnowledge knowledge, Seat seat, Outcome outcome) {
        ObjectNode json = naming(knowledge).put("you", knowledge.players().get(seat.index()));
        news(knowledge, seat).forEach(json.putArray("events")::add);
        return json.set("outcome", MatchJson.outcome(Placing.of(knowledge.players(), outcome)))
                .toString();
    }

    private ObjectNode naming(MatchKnowledge knowledge) {
        return JsonNodeFactory.instance
                .objectNode()
                .put("match", Integer.toString(told(knowledge).match))
                .put("game", knowledge.game().info().id());
    }

    /** The seat's events since its last line. */
    private List<String> news(MatchKnowledge knowledge, Seat seat) {
        List<Text> events = knowledge.events().get();
        int known = Objects.requireNonNullElse(told(knowledge).events.put(seat, events.size()), 0);
        return events.stream().skip(known).map(words(knowledge)::say).toList();
    }

    private Told told(MatchKnowledge knowledge) {
        return matches.computeIfAbsent(knowledge.match(), any -> new Told(++count, new HashMap<>()));
    }

    private static Words words(MatchKnowledge knowledge) {
        return Words.of(knowledge.game()).in(Locale.ENGLISH).naming(knowledge.players());
    }
}
