package org.parlour.host.programs;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.WeakHashMap;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Text;
import org.parlour.engine.playout.MatchKnowledge;
import org.parlour.engine.playout.StateDecision;
import org.parlour.engine.text.Words;
import org.parlour.host.json.ViewJson;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Writes one process's questions, and remembers what it has been told of each match. */
final class Questions {
    private record Told(int match, Map<Seat, Integer> events) {}

    private final Map<Object, Told> matches = new WeakHashMap<>();
    private int count;

    String next(StateDecision<?> decision) {
        MatchKnowledge knowledge = decision.knowledge();
        Told told = matches.computeIfAbsent(knowledge.match(), any -> new Told(++count, new HashMap<>()));
        Words words = Words.of(knowledge.game()).in(Locale.ENGLISH).naming(knowledge.players());
        ObjectNode json = JsonNodeFactory.instance
                .objectNode()
                .put("match", Integer.toString(told.match))
                .put("game", knowledge.game().info().id());
        knowledge.options().forEach(json.putObject("options")::put);
        knowledge.players().forEach(json.putArray("players")::add);
        json.put("you", knowledge.players().get(decision.seat().index()))
                .set("view", ViewJson.of(decision.view(), words));
        List<Text> events = knowledge.events().get();
        events.stream()
                .skip(told.events.getOrDefault(decision.seat(), 0))
                .map(words::say)
                .forEach(json.putArray("events")::add);
        told.events.put(decision.seat(), events.size());
        decision.moves().stream().map(Move::text).forEach(json.putArray("legal")::add);
        return json.put("millis", decision.timeLeft().toMillis()).toString();
    }
}
