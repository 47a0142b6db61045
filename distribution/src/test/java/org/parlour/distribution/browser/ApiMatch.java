package org.parlour.distribution.browser;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A match that is made through the API, where those who have no browser play. */
final class ApiMatch {
    private static final List<String> NAMES =
            List.of("Ann", "Bob", "Cy", "Dee", "Eve", "Frederica", "Gus", "Hal", "Ivy", "Jonathan");
    private static final Map<String, Integer> FEWEST_PLAYERS = Map.of("blocks", 1, "cards", 5, "clues", 4);

    private final EmbeddedServer server;
    private final String id;
    private final List<String> tokens;

    /** The JSON may have single quotes. Its people are the first of Ann, Bob, Cy, Dee, Eve and five more. */
    ApiMatch(EmbeddedServer server, String json) {
        this.server = server;
        JsonNode created = server.client()
                .post("/api/matches", null, json.replace('\'', '"'))
                .ok();
        id = created.path("id").asString();
        tokens = created.findValuesAsString("token");
    }

    /** With as few people as can play against each other, and these further fields, each ending in a comma. */
    static ApiMatch of(EmbeddedServer server, String game, String fields) {
        return of(server, game, FEWEST_PLAYERS.getOrDefault(game, 2), fields);
    }

    static ApiMatch of(EmbeddedServer server, String game, int players, String fields) {
        String seats =
                NAMES.stream().limit(players).map("{'name': '%s'}"::formatted).collect(Collectors.joining(","));
        return new ApiMatch(server, "{%s 'game': '%s', 'seats': [%s]}".formatted(fields, game, seats));
    }

    /** Brings these people's seats to the browser, or all of them. */
    MatchPage openIn(Browser browser, String... names) {
        List<String> seats =
                names.length == 0 ? tokens : Stream.of(names).map(this::token).toList();
        browser.open(server.address() + "/#/seat/" + id + "/" + String.join("/", seats));
        browser.find(".match, .lobby");
        return new MatchPage(browser);
    }

    /** The same for one seat, within the page that is loaded. */
    MatchPage goToIn(Browser browser, String name) {
        browser.run(
                "document.querySelector('.match')?.remove(); location.hash = arguments[0]",
                "#/seat/" + id + "/" + token(name));
        browser.find(".match");
        return new MatchPage(browser);
    }

    /** As a spectator sees it. */
    JsonNode get() {
        return server.client().get("/api/matches/" + id, null).ok();
    }

    JsonNode get(String name) {
        return server.client().get("/api/matches/" + id, token(name)).ok();
    }

    int step() {
        return get().path("step").asInt();
    }

    String acting() {
        return get().at("/acting/0").asString();
    }

    /** Somebody who need not decide now. */
    String waiting() {
        return acting().equals("Ann") ? "Bob" : "Ann";
    }

    JsonNode post(String name, String route, String json) {
        return server.client()
                .post("/api/matches/" + id + "/" + route, token(name), json.replace('\'', '"'))
                .ok();
    }

    /** Each is played by whoever must decide. */
    ApiMatch play(String... moves) {
        for (String move : moves) {
            playAs(acting(), move);
        }
        return this;
    }

    ApiMatch playAs(String name, String move) {
        post(name, "moves", "{'decision': %s, 'move': '%s'}".formatted(get(name).path("decision"), move));
        return this;
    }

    ApiMatch playAnyMove() {
        return play(get(acting()).at("/legal/0").asString());
    }

    private String token(String name) {
        return tokens.get(NAMES.indexOf(name));
    }
}
