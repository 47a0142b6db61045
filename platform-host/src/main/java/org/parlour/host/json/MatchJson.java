package org.parlour.host.json;

import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.engine.Match;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The public parts of a match, by the players' names. */
public final class MatchJson {
    private MatchJson() {}

    public static ArrayNode acting(Match match) {
        ArrayNode names = JsonNodeFactory.instance.arrayNode();
        match.phase().acting().forEach(seat -> names.add(match.name(seat)));
        return names;
    }

    /** Each seat's rank, result and score; JSON's null until the end. */
    public static JsonNode outcome(Match match) {
        return match.phase()
                .outcome()
                .map(outcome -> seats(match, outcome))
                .orElse(JsonNodeFactory.instance.nullNode());
    }

    private static JsonNode seats(Match match, Outcome outcome) {
        ArrayNode seats = JsonNodeFactory.instance.arrayNode();
        for (Seat seat : match.seats()) {
            ObjectNode json = seats.addObject().put("player", match.name(seat)).put("rank", outcome.rank(seat));
            outcome.result(seat).ifPresent(result -> json.put("result", ViewJson.word(result)));
            outcome.score(seat).ifPresent(score -> json.put("score", score));
        }
        return seats;
    }
}
