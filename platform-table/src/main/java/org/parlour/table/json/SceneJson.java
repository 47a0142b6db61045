package org.parlour.table.json;

import java.util.List;
import org.parlour.api.Cell;
import org.parlour.api.Text;
import org.parlour.api.scene.Card;
import org.parlour.api.scene.Element;
import org.parlour.api.scene.GameMap;
import org.parlour.api.scene.Grid;
import org.parlour.api.scene.Group;
import org.parlour.api.scene.Hand;
import org.parlour.api.scene.Link;
import org.parlour.api.scene.Note;
import org.parlour.api.scene.Panel;
import org.parlour.api.scene.Part;
import org.parlour.api.scene.Roll;
import org.parlour.api.scene.Scene;
import org.parlour.api.scene.Seating;
import org.parlour.api.scene.Shape;
import org.parlour.api.scene.Spot;
import org.parlour.api.scene.Table;
import org.parlour.api.scene.Token;
import org.parlour.engine.text.Words;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** A scene as JSON, with its text in one language. What an element lacks is left out, and a cell is [column, row]. */
public final class SceneJson {
    private final Words words;

    private SceneJson(Words words) {
        this.words = words;
    }

    public static ObjectNode of(Scene scene, Words words) {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        scene.backdrop().ifPresent(picture -> json.put("backdrop", picture));
        scene.colours()
                .ifPresent(colours ->
                        json.putObject("colours").put("table", colours.table()).put("accent", colours.accent()));
        scene.cardBack().ifPresent(picture -> json.put("cardBack", picture));
        new SceneJson(words).parts(scene.parts(), json);
        return json;
    }

    private void parts(List<Part> parts, ObjectNode json) {
        ArrayNode array = json.putArray("parts");
        parts.forEach(part -> part(part, array.addObject().put("id", part.id())));
    }

    private void part(Part part, ObjectNode json) {
        if (part instanceof Group group) {
            text("title", group.title(), json.put("kind", "group"));
            group.owner().ifPresent(owner -> json.put("owner", owner.index()));
            parts(group.parts(), json);
        } else if (part instanceof Grid grid) {
            grid(grid, json.put("kind", "grid"));
        } else if (part instanceof GameMap map) {
            map(map, json.put("kind", "map"));
        } else if (part instanceof Hand hand) {
            cards(hand.cards(), json.put("kind", "hand").put("title", words.say(hand.title())));
        } else if (part instanceof Table table) {
            ArrayNode rows = json.put("kind", "table").putArray("rows");
            for (List<Spot> spots : table.rows()) {
                ArrayNode row = rows.addArray();
                spots.forEach(spot -> spot(spot, row.addObject()));
            }
        } else if (part instanceof Seating seating) {
            ArrayNode panels = json.put("kind", "seating").putArray("panels");
            seating.panels().forEach(panel -> panel(panel, panels.addObject()));
        } else if (part instanceof Roll roll) {
            roll.faces().forEach(json.put("kind", "roll").putArray("faces")::add);
        } else if (part instanceof Note note) {
            json.put("kind", "note").put("text", words.say(note.text()));
            if (note.isHint()) {
                json.put("hint", true);
            }
        }
    }

    private void grid(Grid grid, ObjectNode json) {
        json.put("columns", grid.columns()).put("rows", grid.rows()).put("track", grid.isTrack());
        if (grid.isChequered()) {
            json.put("chequered", true);
        }
        grid.columnNames().forEach(json.putArray("columnNames")::add);
        grid.rowNames().forEach(json.putArray("rowNames")::add);
        ArrayNode spots = json.putArray("spots");
        grid.spots().forEach((cell, spot) -> {
            ObjectNode entry = spots.addObject();
            cell(cell, entry.putArray("at"));
            spot(spot, entry);
        });
        ArrayNode links = json.putArray("links");
        for (Link link : grid.links()) {
            ObjectNode entry = links.addObject().put("style", ViewJson.word(link.style()));
            cell(link.from(), entry.putArray("from"));
            cell(link.to(), entry.putArray("to"));
        }
    }

    private void map(GameMap map, ObjectNode json) {
        map.art()
                .ifPresent(art -> json.putObject("art")
                        .put("picture", art.picture())
                        .put("width", art.width())
                        .put("height", art.height()));
        ArrayNode places = json.putArray("places");
        for (GameMap.Place place : map.places()) {
            Shape shape = place.shape();
            ObjectNode entry = places.addObject()
                    .put("name", place.name())
                    .put("form", ViewJson.word(shape.kind()))
                    .put("size", rounded(shape.size()));
            ArrayNode points = entry.putArray("points");
            shape.points()
                    .forEach(point -> points.addArray().add(rounded(point.x())).add(rounded(point.y())));
            spot(place.spot(), entry);
        }
    }

    /** More digits would only lengthen the reply. */
    private static double rounded(double coordinate) {
        return Math.round(coordinate * 1000) / 1000.0;
    }

    private void spot(Spot spot, ObjectNode json) {
        element(spot, json);
        spot.tokens()
                .forEach(token -> token(token, json.withArrayProperty("tokens").addObject()));
    }

    private void token(Token token, ObjectNode json) {
        json.put("shape", ViewJson.word(token.shape()));
        token.id().ifPresent(id -> json.put("id", id));
        token.owner().ifPresent(owner -> json.put("owner", owner.index()));
        token.at().ifPresent(at -> json.put("x", rounded(at.x())).put("y", rounded(at.y())));
        token.via().forEach(cell -> cell(cell, json.withArrayProperty("via").addArray()));
        element(token, json);
    }

    private void panel(Panel panel, ObjectNode json) {
        element(panel, json.put("seat", panel.seat().index()));
        panel.meter()
                .ifPresent(meter ->
                        json.putObject("meter").put("value", meter.value()).put("max", meter.max()));
        ArrayNode facts = json.putArray("facts");
        panel.facts().forEach(fact -> facts.add(words.say(fact)));
        panel.counters()
                .forEach(counter ->
                        spot(counter, json.withArrayProperty("counters").addObject()));
        cards(panel.cards(), json);
    }

    private void cards(List<Card> cards, ObjectNode json) {
        ArrayNode array = json.putArray("cards");
        for (Card card : cards) {
            ObjectNode entry = array.addObject().put("id", card.id());
            element(card, entry);
            text("cost", card.cost(), entry);
            text("text", card.text(), entry);
            card.pileSize().ifPresent(count -> entry.put("pile", count));
            card.count().ifPresent(count -> entry.put("count", count));
        }
    }

    private void element(Element<?> element, ObjectNode json) {
        text("label", element.label(), json);
        text("symbol", element.symbol(), json);
        text("about", element.about(), json);
        element.picture().ifPresent(picture -> json.put("picture", picture));
        if (element.rotation() != 0) {
            json.put("rotation", element.rotation());
        }
        element.colour().ifPresent(colour -> json.put("colour", ViewJson.word(colour)));
        if (element.emphasis() != Element.Emphasis.PLAIN) {
            json.put("emphasis", ViewJson.word(element.emphasis()));
        }
        element.moves().forEach(move -> json.withArrayProperty("moves").add(move.text()));
    }

    private void text(String field, Text text, ObjectNode json) {
        if (!text.equals(Text.NONE)) {
            json.put(field, words.say(text));
        }
    }

    private static void cell(Cell cell, ArrayNode json) {
        json.add(cell.column()).add(cell.row());
    }
}
