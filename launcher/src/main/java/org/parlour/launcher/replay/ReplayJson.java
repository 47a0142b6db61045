package org.parlour.launcher.replay;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.parlour.api.Game;
import org.parlour.api.Move;
import org.parlour.api.Seats;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Step;
import org.parlour.engine.text.Words;
import org.parlour.host.json.MatchJson;
import org.parlour.host.json.ViewJson;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** A line of {@code replay --json}. */
final class ReplayJson {
    private ReplayJson() {}

    static ObjectNode of(Game game, MatchRecord record, Optional<String> player, Locale language) {
        Match match = Match.replay(game, record.upTo(0), Chance.seeded(0));
        ArrayNode steps = JsonNodeFactory.instance.arrayNode();
        record.steps().forEach(step -> replayNext(match, record, steps.addObject()));

        Seats viewer = player.map(name -> Seats.of(match.seat(name))).orElse(match.seats());
        Words words = match.words().in(language);
        ObjectNode line = JsonNodeFactory.instance.objectNode().put("game", record.game());
        ArrayNode log = line.putArray("log");
        match.events(viewer).forEach(event -> log.add(words.say(event.text())));
        if (player.isEmpty()) {
            line.set("steps", steps);
        }
        line.set("acting", MatchJson.acting(match));
        line.set("view", ViewJson.of(match.view(viewer), words));
        return line.set("outcome", MatchJson.outcome(match));
    }

    static ObjectNode error(String cause) {
        return JsonNodeFactory.instance.objectNode().put("error", cause);
    }

    private static void replayNext(Match match, MatchRecord record, ObjectNode json) {
        // The step's player is looked up afterwards, so that a stranger's name is refused with the step's number.
        Map<String, List<Move>> before = new HashMap<>();
        match.phase().acting().forEach(seat -> before.put(match.name(seat), match.moves(seat)));
        match.replayNext(record);
        Step played = match.steps().get(match.steps().size() - 1);
        ArrayNode legal =
                json.put("player", played.player()).put("move", played.move()).putArray("legal");
        before.getOrDefault(played.player(), List.of()).forEach(move -> legal.add(move.text()));
    }
}
