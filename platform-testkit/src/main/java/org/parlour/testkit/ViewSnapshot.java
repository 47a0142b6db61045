package org.parlour.testkit;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.parlour.api.Move;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.api.View;
import org.parlour.api.scene.Drawable;
import org.parlour.api.scene.Scene;
import org.parlour.engine.text.Words;
import org.parlour.table.json.MatchJson;
import org.parlour.table.json.SceneJson;
import org.parlour.table.json.ViewJson;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.POJONode;

/** All that one viewer is shown at one moment, frozen as JSON so that it can be compared later. */
record ViewSnapshot(View view, ObjectNode json) {
    private static final int LONGEST_VALUE = 200;

    static ViewSnapshot of(MatchUnderTest match, Seats viewer, Findings findings) {
        View view = match.state().view(viewer);
        ObjectNode json = write(view, match.words, findings);
        Phase phase = match.phase();
        json.putObject("phase")
                .put("name", phase.name())
                .put("acting", phase.acting().toString())
                .put("optional", phase.optionalSeats().toString())
                .put("prompt", match.words.say(phase.prompt()))
                .put("waitsForPlayer", phase.waitsForPlayer());
        for (Seat seat : match.asked()) {
            if (viewer.contains(seat)) {
                ObjectNode own = json.withObjectProperty("moves").putObject(MatchConfig.name(seat));
                List<Move> moves = match.moves(seat);
                moves.stream().map(Move::text).forEach(own.putArray("legal")::add);
                moves.stream().map(Move::label).map(match.words::say).forEach(own.putArray("labels")::add);

                own.set("compounds", MatchJson.compounds(match.state().compounds(seat), match.words));
                moves.stream().filter(Move::needsConfirmation).map(Move::text).forEach(own.putArray("confirm")::add);
                moves.stream().filter(Move::isDraftPart).map(Move::text).forEach(own.putArray("drafts")::add);
                if (phase.acting().contains(seat)) {
                    match.state().sensibleMoves(seat).stream()
                            .map(Move::text)
                            .forEach(own.putArray("sensibleMoves")::add);
                    own.put("timeoutMove", match.state().timeoutMove(seat).text());
                }
            }
        }
        return new ViewSnapshot(view, json);
    }

    /** The view and its scene, which is left as it is until it must be {@link #spelled}: writing it costs the most. */
    static ObjectNode write(View view, Words words, Findings findings) {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        if (!(view instanceof Scene)) {
            try {
                json.set("view", ViewJson.of(view, words));
            } catch (IllegalArgumentException e) {
                throw findings.fatal("view.json", String.valueOf(e.getMessage()));
            }
        }
        if (view instanceof Drawable drawable) {
            json.putPOJO("scene", drawable.scene());
        }
        return json;
    }

    /** The tree with its scene written out, as a front end would get it. */
    static ObjectNode spelled(ObjectNode json, Words words) {
        return json.path("scene") instanceof POJONode node && node.getPojo() instanceof Scene scene
                ? json.objectNode().setAll(json).set("scene", SceneJson.of(scene, words))
                : json;
    }

    /** How a viewer would tell this from another snapshot, if at all. */
    Optional<Text> contrast(ObjectNode other, Words words) {
        return json.equals(other) ? Optional.empty() : contrast(spelled(json, words), spelled(other, words));
    }

    /** Every place where two trees differ. */
    static List<JsonPointer> differences(JsonNode one, JsonNode other) {
        List<JsonPointer> places = new ArrayList<>();
        compare(one, other, JsonPointer.empty(), places);
        return places;
    }

    /** Says where two trees first differ, and how. */
    static Text contrast(JsonNode one, JsonNode other, JsonPointer place) {
        return Text.of("contrast", place.toString(), show(one.at(place)), show(other.at(place)));
    }

    static Optional<Text> contrast(JsonNode one, JsonNode other) {
        return differences(one, other).stream().findFirst().map(place -> contrast(one, other, place));
    }

    private static Text show(JsonNode value) {
        String text = value.toString();
        if (value.isMissingNode()) {
            return Text.of("nothing");
        }
        return Text.plain(text.length() > LONGEST_VALUE ? text.substring(0, LONGEST_VALUE) + "…" : text);
    }

    private static void compare(JsonNode one, JsonNode other, JsonPointer place, List<JsonPointer> places) {
        if (one.equals(other)) {
            return;
        }
        if (one.isObject() && other.isObject()) {
            Set<String> names = new LinkedHashSet<>(one.propertyNames());
            names.addAll(other.propertyNames());
            names.forEach(name -> compare(one.path(name), other.path(name), place.appendProperty(name), places));
        } else if (one.isArray() && other.isArray()) {
            for (int index = 0; index < Math.max(one.size(), other.size()); index++) {
                compare(one.path(index), other.path(index), place.appendIndex(index), places);
            }
        } else {
            places.add(place);
        }
    }
}
