package org.parlour.table.json;

import static org.parlour.table.json.JsonWords.constant;
import static org.parlour.table.json.JsonWords.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Cell;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Text;
import org.parlour.api.scene.Card;
import org.parlour.api.scene.Colour;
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
import tools.jackson.databind.JsonNode;

/** Reads back what {@link SceneJson} writes. It skips a kind, shape, style or colour that it does not know. */
public final class SceneReader {
    private final Map<String, Move> legal = new HashMap<>();

    private SceneReader(List<Move> moves) {
        moves.forEach(move -> legal.put(move.text(), move));
    }

    /** The elements stand for those of the moves that have their text. */
    public static Scene read(JsonNode json, List<Move> moves) {
        Scene scene = Scene.of(new SceneReader(moves).parts(json));
        scene = with(scene, json, "backdrop", (it, file) -> it.backdrop(file.asString()));
        scene = with(scene, json, "cardBack", (it, file) -> it.cardBack(file.asString()));
        return with(
                scene,
                json,
                "colours",
                (it, both) -> it.colours(
                        both.path("table").asString(), both.path("accent").asString()));
    }

    private List<Part> parts(JsonNode json) {
        return json.path("parts")
                .valueStream()
                .map(this::part)
                .filter(Objects::nonNull)
                .toList();
    }

    private @Nullable Part part(JsonNode json) {
        String id = json.path("id").asString();
        return switch (json.path("kind").asString()) {
            case "group" ->
                with(
                        Group.of(id, parts(json)).title(text(json.path("title"))),
                        json,
                        "owner",
                        (it, owner) -> it.owner(seat(owner)));
            case "grid" -> grid(id, json);
            case "map" -> map(id, json);
            case "hand" -> Hand.of(id, text(json.path("title")), list(json, "cards", this::card));
            case "table" ->
                table(
                        id,
                        list(
                                json,
                                "rows",
                                row -> row.valueStream().map(this::spot).toList()));
            case "seating" -> Seating.of(list(json, "panels", this::panel));
            case "roll" -> Roll.of(id, list(json, "faces", JsonNode::asInt));
            case "note" -> json.has("hint") ? Note.hint(text(json.path("text"))) : Note.of(id, text(json.path("text")));
            default -> null;
        };
    }

    private Grid grid(String id, JsonNode json) {
        List<Cell> cells = list(json, "spots", spot -> cell(spot.path("at")));
        List<Spot> spots = list(json, "spots", this::spot);
        Grid grid = Grid.track(id, cells, spots::get);
        if (json.has("chequered")) {
            grid = grid.chequered();
        } else if (!json.path("track").asBoolean()) {
            Map<Cell, Spot> byCell = grid.spots();
            grid = Grid.of(id, grid.columns(), grid.rows(), cell -> byCell.getOrDefault(cell, Spot.empty()));
        }
        List<Link> links = new ArrayList<>();
        for (JsonNode link : json.path("links")) {
            constant(Link.Style.class, link.path("style"))
                    .ifPresent(style -> links.add(new Link(style, cell(link.path("from")), cell(link.path("to")))));
        }
        return grid.edges(list(json, "columnNames", JsonNode::asString), list(json, "rowNames", JsonNode::asString))
                .links(links);
    }

    private GameMap map(String id, JsonNode json) {
        List<GameMap.Place> places = new ArrayList<>();
        for (JsonNode place : json.path("places")) {
            List<Shape.Point> points = list(
                    place,
                    "points",
                    at -> new Shape.Point(at.path(0).asDouble(), at.path(1).asDouble()));
            // The smallest sizes are written as 0, which no shape may have.
            double size = Math.max(Double.MIN_NORMAL, place.path("size").asDouble());
            constant(Shape.Kind.class, place.path("form"))
                    .ifPresent(form -> places.add(new GameMap.Place(
                            place.path("name").asString(), new Shape(form, points, size), spot(place))));
        }
        return with(
                GameMap.of(id, places),
                json,
                "art",
                (it, art) -> it.over(
                        art.path("picture").asString(),
                        art.path("width").asDouble(),
                        art.path("height").asDouble()));
    }

    private static Table table(String id, List<List<Spot>> rows) {
        Table table = Table.of(id, rows.get(0));
        for (List<Spot> row : rows.subList(1, rows.size())) {
            table = table.row(row);
        }
        return table;
    }

    private Spot spot(JsonNode json) {
        Spot spot = look(Spot.empty(), json);
        for (JsonNode token : json.path("tokens")) {
            spot = spot.holding(token(token));
        }
        return spot;
    }

    private Token token(JsonNode json) {
        Token token = !json.has("owner")
                ? Token.block(Colour.GREY)
                : json.path("shape").asString().equals("pawn")
                        ? Token.pawn(seat(json.path("owner")))
                        : Token.disc(seat(json.path("owner")));
        token = with(token, json, "id", (it, id) -> it.id(id.asString()));
        token = with(
                token, json, "x", (it, x) -> it.at(x.asDouble(), json.path("y").asDouble()));
        return look(token.via(list(json, "via", SceneReader::cell)), json);
    }

    private Panel panel(JsonNode json) {
        Panel panel = Panel.of(seat(json.path("seat"))).cards(list(json, "cards", this::card));
        panel = with(
                panel,
                json,
                "meter",
                (it, meter) ->
                        it.meter(meter.path("value").asInt(), meter.path("max").asInt()));
        for (JsonNode fact : json.path("facts")) {
            panel = panel.fact(text(fact));
        }
        for (JsonNode counter : json.path("counters")) {
            panel = panel.counter(spot(counter));
        }
        return look(panel, json);
    }

    private Card card(JsonNode json) {
        String id = json.path("id").asString();
        Card card =
                json.has("pile") ? Card.pile(id, Text.NONE, json.path("pile").asInt()) : Card.of(id, Text.NONE);
        card = with(card, json, "count", (it, count) -> it.count(count.asInt()));
        return look(card.cost(text(json.path("cost"))).text(text(json.path("text"))), json);
    }

    private <E extends Element<E>> E look(E plain, JsonNode json) {
        E element = plain.label(text(json.path("label")))
                .symbol(text(json.path("symbol")))
                .about(text(json.path("about")))
                .rotated(json.path("rotation").asInt(0))
                .emphasis(
                        constant(Element.Emphasis.class, json.path("emphasis")).orElse(Element.Emphasis.PLAIN))
                .choosing(list(json, "moves", move -> legal.getOrDefault(move.asString(), Move.of(move.asString()))));
        element = with(element, json, "picture", (it, file) -> it.picture(file.asString()));
        return constant(Colour.class, json.path("colour")).map(element::colour).orElse(element);
    }

    /** The thing, changed by the field if that is there. */
    private static <T> T with(T thing, JsonNode json, String field, BiFunction<T, JsonNode, T> change) {
        return json.hasNonNull(field) ? change.apply(thing, json.path(field)) : thing;
    }

    private static <T> List<T> list(JsonNode json, String field, Function<JsonNode, T> reader) {
        return json.path(field).valueStream().map(reader).toList();
    }

    private static Seat seat(JsonNode index) {
        return Seat.of(index.asInt());
    }

    private static Cell cell(JsonNode pair) {
        return new Cell(pair.path(0).asInt(), pair.path(1).asInt());
    }
}
