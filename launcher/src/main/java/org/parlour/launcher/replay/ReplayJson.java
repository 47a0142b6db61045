package org.parlour.launcher.replay;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.parlour.api.Game;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Step;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.text.Words;
import org.parlour.table.json.MatchJson;
import org.parlour.table.json.ViewJson;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** A line of {@code replay --json}. */
final class ReplayJson {
    private ReplayJson() {}

    static ObjectNode of(Game game, MatchRecord record, Optional<String> player, boolean views, Locale language) {
        Match match = Match.replay(game, record.upTo(0), Chance.seeded(0));
        Seats viewer = player.map(name -> Seats.of(match.seat(name))).orElse(match.seats());
        Words words = match.words().in(language);
        ArrayNode steps = JsonNodeFactory.instance.arrayNode();
        for (int count = record.steps().size(); count > 0; count--) {
            ObjectNode step = replayNext(match, record, views ? Optional.of(words) : Optional.empty());
            if (viewer.contains(match.seat(step.path("player").asString()))) {
                steps.add(step);
            }
        }
        ObjectNode line = JsonNodeFactory.instance.objectNode().put("game", record.game());
        ArrayNode log = line.putArray("log");
        match.events(viewer).forEach(event -> log.add(words.say(event.text())));
        if (player.isEmpty() || views) {
            line.set("steps", steps);
        }
        line.set("acting", MatchJson.acting(match));
        line.set("view", ViewJson.of(match.view(viewer), words));
        return line.set("outcome", MatchJson.outcome(match));
    }

    static ObjectNode error(String cause) {
        return JsonNodeFactory.instance.objectNode().put("error", cause);
    }

    /** The step has a view if there are words to write it in. */
    private static ObjectNode replayNext(Match match, MatchRecord record, Optional<Words> words) {
        // A name that is nobody's is left for the replay to refuse, with the step's number.
        String name = Spelling.tidy(record.steps().get(match.steps().size()).player());
        Optional<Seat> mover = match.seats().toList().stream()
                .filter(seat -> Spelling.tidy(match.name(seat)).equals(name))
                .findFirst();
        List<Move> legal = mover.map(match::moves).orElse(List.of());
        Optional<JsonNode> view =
                words.flatMap(said -> mover.map(seat -> ViewJson.of(match.view(Seats.of(seat)), said)));
        match.replayNext(record);
        Step played = match.steps().get(match.steps().size() - 1);
        ObjectNode json = JsonNodeFactory.instance
                .objectNode()
                .put("player", played.player())
                .put("move", played.move());
        legal.stream().map(Move::text).forEach(json.putArray("legal")::add);
        view.ifPresent(seen -> json.set("view", seen));
        return json;
    }
}
