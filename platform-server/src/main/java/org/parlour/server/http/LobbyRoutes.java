package org.parlour.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.parlour.server.http.Route.blocking;

import io.nayuki.qrcodegen.QrCode;
import java.util.List;
import java.util.Locale;
import org.parlour.api.Game;
import org.parlour.engine.Roster;
import org.parlour.engine.input.SupportedLanguages;
import org.parlour.engine.text.Folder;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Message;
import org.parlour.engine.text.Words;
import org.parlour.host.markdown.Markdown;
import org.parlour.host.plugins.Catalog;
import org.parlour.server.match.MatchRegistry;
import org.parlour.server.problem.Code;
import org.parlour.server.problem.Problem;
import org.parlour.table.json.GameJson;
import org.parlour.table.json.Pictures;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** The routes for choosing a game and gathering its players. None touches storage. */
record LobbyRoutes(MatchRegistry matches) {
    /** The most characters in a QR code. At four bytes each, they still fit the largest. */
    private static final int MOST_IN_CODE = 512;

    private static final int QUIET_ZONE = 4;
    static final int MOST_PLAYERS = 32;

    List<Route> routes() {
        return List.of(
                Route.get("/api/games", blocking(this::games)),
                Route.get("/api/games/{game}/rules", blocking(this::rules)),
                Route.get("/api/games/{game}/pictures/{file}", blocking(this::picture)),
                Route.get("/api/languages", blocking(call -> languages())),
                Route.post("/api/roster", blocking(LobbyRoutes::roster)),
                // Not a GET: the text may hold a token, and proxies log addresses.
                Route.post("/api/qr", blocking(call -> qr(call.json().text("text")))));
    }

    private Reply games(Call call) {
        Catalog catalog = matches.catalog();
        return Reply.ok(GameJson.list(catalog.games(), catalog.bots(), call.language()));
    }

    private static Reply languages() {
        ArrayNode json = JsonNodeFactory.instance.arrayNode();
        for (String code : SupportedLanguages.codes()) {
            Locale language = Locale.forLanguageTag(code);
            json.addObject().put("code", code).put("name", language.getDisplayLanguage(language));
        }
        return Reply.ok(json);
    }

    private Reply rules(Call call) {
        Game game = game(call);
        Words words = Words.of(game).in(call.language());
        String markdown = Folder.of(game).rules(call.language()).orElse("");
        return Reply.ok(JsonNodeFactory.instance
                .objectNode()
                .put("rules", markdown)
                .put("html", Markdown.html(markdown, words.nameOf(game)))
                .put("moves", words.pattern("moves").orElse("")));
    }

    private Reply picture(Call call) {
        Folder folder = Folder.of(game(call));
        String file = call.pathParameter("file");
        return Pictures.typeOf(file)
                .flatMap(type -> folder.bytes(file).map(bytes -> Reply.picture(type, bytes)))
                .orElseThrow(() -> Code.UNKNOWN.because("http.unknown"));
    }

    private Game game(Call call) {
        try {
            return matches.catalog().game(call.pathParameter("game"));
        } catch (InputException e) {
            throw new Problem(Code.UNKNOWN, e);
        }
    }

    private static Reply roster(Call call) {
        JsonBody json = call.json();
        List<String> players = json.texts("players");
        String name = json.text("name");
        if (players.size() >= MOST_PLAYERS) {
            throw Code.SETUP.because("roster.full", MOST_PLAYERS);
        }
        Roster roster = new Roster();
        players.forEach(roster::add);
        Message answer = roster.add(name);
        return Reply.ok(JsonNodeFactory.instance
                .objectNode()
                .put("message", answer.in(call.language()))
                .put("name", roster.names().get(players.size())));
    }

    private static Reply qr(String text) {
        if (text.length() > MOST_IN_CODE) {
            throw Code.LARGE.because("qr.long", MOST_IN_CODE);
        }
        QrCode code = QrCode.encodeText(text, QrCode.Ecc.MEDIUM);
        StringBuilder squares = new StringBuilder();
        for (int y = 0; y < code.size; y++) {
            for (int x = 0; x < code.size; x++) {
                if (code.getModule(x, y)) {
                    squares.append('M')
                            .append(x + QUIET_ZONE)
                            .append(',')
                            .append(y + QUIET_ZONE)
                            .append("h1v1h-1z");
                }
            }
        }
        return Reply.picture(
                "image/svg+xml",
                String.format(Locale.ROOT, """
                <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %1$d %1$d" shape-rendering="crispEdges">\
                <rect width="%1$d" height="%1$d" fill="#fff"/><path d="%2$s"/></svg>
                """, code.size + 2 * QUIET_ZONE, squares)
                        .getBytes(UTF_8));
    }
}
