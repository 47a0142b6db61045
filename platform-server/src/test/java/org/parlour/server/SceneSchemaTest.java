package org.parlour.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.parlour.api.Cell;
import org.parlour.api.Hex;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Text;
import org.parlour.api.scene.Card;
import org.parlour.api.scene.Colour;
import org.parlour.api.scene.Element.Emphasis;
import org.parlour.api.scene.GameMap;
import org.parlour.api.scene.Grid;
import org.parlour.api.scene.Group;
import org.parlour.api.scene.Hand;
import org.parlour.api.scene.Link;
import org.parlour.api.scene.Note;
import org.parlour.api.scene.Panel;
import org.parlour.api.scene.Roll;
import org.parlour.api.scene.Scene;
import org.parlour.api.scene.Seating;
import org.parlour.api.scene.Shape;
import org.parlour.api.scene.Spot;
import org.parlour.api.scene.Table;
import org.parlour.api.scene.Token;
import org.parlour.engine.text.Words;
import org.parlour.table.json.SceneJson;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Holds the scene's JSON to the OpenAPI document, since the games of the other tests draw nothing. */
class SceneSchemaTest {
    @RegisterExtension
    final TestServers servers = new TestServers();

    private final ObjectNode match =
            (ObjectNode) servers.start().create(TestServers.PAIR).get(0).look();
    private final ObjectNode scene = SceneJson.of(everything(), Words.engine());

    @Test
    void aSceneWithEverythingIsAsDocumented() {
        check();

        assertThat(OpenApi.DOCUMENT.at("/components/schemas/Part/oneOf")).hasSameSizeAs(scene.path("parts"));
    }

    @Test
    void anUndocumentedFieldIsNoticedAnywhere() {
        for (JsonNode object : objects(scene).toList()) {
            ((ObjectNode) object).put("weight", 1);
            assertThatThrownBy(this::check).as(object.toString()).isInstanceOf(AssertionError.class);
            ((ObjectNode) object).remove("weight");
        }
    }

    private void check() {
        OpenApi.check(
                "GET",
                "/api/matches/any",
                200,
                "application/json",
                match.set("scene", scene).toString());
    }

    private static Stream<JsonNode> objects(JsonNode node) {
        return Stream.concat(
                Stream.of(node).filter(JsonNode::isObject), node.valueStream().flatMap(SceneSchemaTest::objects));
    }

    private static Scene everything() {
        Text text = Text.of("text");
        Seat seat = Seat.of(0);
        Cell cell = new Cell(0, 0);
        Spot spot = Spot.of(text)
                .symbol(text)
                .about(text)
                .picture("spot.svg")
                .rotated(90)
                .choosing(Move.of("go"))
                .holding(Token.pawn(seat).id("pawn").via(List.of(cell)))
                .holding(Token.disc(seat).at(0.25, 1))
                .holding(Token.block(Colour.RED));
        List<Card> cards = Stream.of(Colour.values())
                .map(colour -> Card.of(colour.name(), text)
                        .colour(colour)
                        .cost(text)
                        .text(text)
                        .count(2))
                .toList();
        List<Link> links = Stream.of(Link.Style.values())
                .map(style -> new Link(style, cell, new Cell(1, 0)))
                .toList();
        Hex hex = new Hex(0, 0);
        List<GameMap.Place> places = Stream.of(
                        Shape.of(hex),
                        Shape.of(hex.edges().get(0)),
                        Shape.of(hex.corners().get(0)))
                .map(shape -> new GameMap.Place(shape.kind().name(), shape, Spot.of(text)))
                .toList();
        return Scene.of(
                        Grid.of("grid", 2, 1, any -> spot)
                                .edges(List.of("a", "b"), List.of("1"))
                                .chequered()
                                .turned()
                                .links(links),
                        GameMap.of("map", places).over("map.svg", 4, 3),
                        Table.of(
                                "table",
                                Stream.of(Emphasis.values()).map(spot::emphasis).toList()),
                        Hand.of("hand", text, cards),
                        Seating.of(List.of(Panel.of(seat)
                                .meter(1, 2)
                                .fact(text)
                                .counter(Spot.of(text))
                                .cards(List.of(Card.pile("pile", text, 3))))),
                        Roll.of("roll", List.of(6)),
                        Note.hint(text),
                        Group.of("group", Note.of("note", text)).title(text).owner(seat))
                .backdrop("table.svg")
                .colours("#2f6b4f", "#ffcc00")
                .cardBack("back.svg");
    }
}
