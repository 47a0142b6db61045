package org.parlour.table.json;

import java.util.List;
import java.util.Optional;
import org.parlour.api.Compound;
import org.parlour.engine.Match;
import org.parlour.engine.Placing;
import org.parlour.engine.input.Compounds;
import org.parlour.engine.text.Words;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Parts of a match, by the players' names. */
public final class MatchJson {
    private MatchJson() {}

    public static ArrayNode acting(Match match) {
        ArrayNode names = JsonNodeFactory.instance.arrayNode();
        match.phase().acting().forEach(seat -> names.add(match.name(seat)));
        return names;
    }

    /** A seat's compound moves, with their words. */
    public static ArrayNode compounds(List<? extends Compound<?>> compounds, Words words) {
        ArrayNode json = JsonNodeFactory.instance.arrayNode();
        for (Compound<?> compound : compounds) {
            ArrayNode groups =
                    json.addObject().put("label", words.say(compound.label())).putArray("groups");
            for (Compound.Group<?> group : compound.groups()) {
                ArrayNode items = groups.addObject()
                        .put("kind", ViewJson.word(group.kind()))
                        .put("word", group.word())
                        .put("title", words.say(group.title()))
                        .put("least", group.least())
                        .put("most", group.most())
                        .putArray("items");
                Compounds.counts(group)
                        .forEach((item, count) -> items.addObject()
                                .put("text", item.text())
                                .put("label", words.say(item.label()))
                                .put("count", count));
            }
        }
        return json;
    }

    /** Each seat's rank, result and score; JSON's null until the end. */
    public static JsonNode outcome(Match match) {
        return outcome(Placing.of(match));
    }

    /** JSON's null if there are no placings. */
    public static JsonNode outcome(List<Placing> placings) {
        ArrayNode seats = JsonNodeFactory.instance.arrayNode();
        for (Placing placing : placings) {
            ObjectNode json = seats.addObject().put("player", placing.player()).put("rank", placing.rank());
            Optional.ofNullable(placing.result()).ifPresent(result -> json.put("result", ViewJson.word(result)));
            Optional.ofNullable(placing.score()).ifPresent(score -> json.put("score", score));
        }
        return placings.isEmpty() ? JsonNodeFactory.instance.nullNode() : seats;
    }
}
