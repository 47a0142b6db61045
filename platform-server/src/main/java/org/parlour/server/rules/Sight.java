package org.parlour.server.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.api.View;
import org.parlour.api.scene.Drawable;
import org.parlour.api.scene.Scene;
import org.parlour.engine.Event;
import org.parlour.engine.Match;
import org.parlour.engine.text.Words;
import org.parlour.host.json.MatchJson;
import org.parlour.host.json.SceneJson;
import org.parlour.host.json.ViewJson;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * What one viewer is shown of a match. Everything secret that leaves the server is chosen here.
 *
 * @param deciding the viewer's seat, if the viewer must decide
 * @param since the step after which events are wanted; the latest if there is none
 */
public record Sight(Seats viewer, @Nullable Seat deciding, Locale language, OptionalInt since) {
    private static final int LATEST_STEPS = 20;
    private static final int PAGE_EVENTS = 200;

    /** The same fields for a match that has not started or cannot be shown. */
    public static ObjectNode nothing() {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        List.of("prompt", "view", "scene", "outcome").forEach(json::putNull);
        List.of("acting", "legal", "events").forEach(json::putArray);
        json.putObject("labels");
        return json.put("more", false);
    }

    ObjectNode of(Match match) {
        Words words = match.words().in(language);
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        json.set("acting", MatchJson.acting(match));
        json.put("prompt", words.say(match.phase().prompt()));
        ArrayNode legal = json.putArray("legal");
        ObjectNode labels = json.putObject("labels");
        for (Move move : deciding == null ? List.<Move>of() : match.moves(deciding)) {
            legal.add(move.text());
            labels.put(move.text(), words.say(move.label()));
        }
        View view = match.view(viewer);
        json.set("view", ViewJson.of(view, words));
        if (view instanceof Scene) {
            json.set("scene", json.get("view"));
        } else {
            json.set(
                    "scene",
                    view instanceof Drawable drawable ? SceneJson.of(drawable.scene(), words) : json.nullNode());
        }
        json.set("outcome", MatchJson.outcome(match));
        events(match, words, json);
        return json;
    }

    /** A page is whole steps, so that the last event's step is where the next page begins. */
    private void events(Match match, Words words, ObjectNode json) {
        int steps = match.steps().size();
        int upTo = Math.max(-1, since.orElse(steps - LATEST_STEPS));
        List<Event> events = new ArrayList<>();
        while (upTo < steps && events.size() < PAGE_EVENTS) {
            events.addAll(match.events(viewer, upTo, upTo + LATEST_STEPS));
            upTo += LATEST_STEPS;
        }
        ArrayNode array = json.put("more", upTo < steps).putArray("events");
        for (Event event : events) {
            ObjectNode line = array.addObject()
                    .put("step", event.step())
                    .put("key", event.text().key());
            args(event.text().args(), words, line.putArray("args"));
            line.put("text", words.say(event.text()));
        }
    }

    private static void args(List<?> args, Words words, ArrayNode json) {
        for (Object arg : args) {
            if (arg instanceof List<?> items) {
                args(items, words, json.addArray());
            } else if (arg instanceof Number || arg instanceof Boolean) {
                json.add(ViewJson.of(arg, words));
            } else {
                json.add(words.say(Text.plain(arg)));
            }
        }
    }
}
