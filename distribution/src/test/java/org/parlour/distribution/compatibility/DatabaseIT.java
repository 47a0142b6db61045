package org.parlour.distribution.compatibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.parlour.distribution.Parlour.parlour;
import static org.parlour.distribution.compatibility.Released.assertKept;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.parlour.distribution.Client;
import org.parlour.distribution.Parlour;
import org.parlour.distribution.Server;
import org.parlour.host.plugins.Catalog;
import org.parlour.host.plugins.Plugins;
import org.parlour.server.ParlourServer;
import org.parlour.server.ServerOptions;
import org.parlour.server.cluster.Cluster;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** A server opens a release's database, with that release's plugin, and its matches go on with their old tokens. */
class DatabaseIT {
    private static final Set<String> REMOVED_ROUTES = Set.of("get /api/qr");

    @TempDir
    Path folder;

    private Client server;

    /** Stands in for a push service. That the server connects to it shows that a subscription was kept. */
    @AutoClose
    private ServerSocket pushService;

    @BeforeEach
    void listenForNotices() throws IOException {
        pushService = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        pushService.setSoTimeout((int) Server.TIMEOUT.toMillis());
    }

    @ParameterizedTest
    @MethodSource(Released.ALL)
    void everyMatchIsAsItWasAndGoesOn(Path release) throws Exception {
        Path file = Files.copy(release.resolve("server/matches.db"), folder.resolve("parlour.db"));
        assertGoesOn("jdbc:sqlite:" + file, Upgrade.plugins(release, folder), release.resolve("server/matches.json"));
    }

    @Test
    void theMatchesOfAJarThatNeedsAnUpgradeWaitForIt() throws Exception {
        Path release = Parlour.ROOT.resolve("compatibility/1.1.0");
        Path kept = release.resolve("server/matches.json");
        String database =
                "jdbc:sqlite:" + Files.copy(release.resolve("server/matches.db"), folder.resolve("parlour.db"));
        var command = parlour("serve", "--port=0", "--db", database, "--plugins", release.resolve("plugins"))
                .in(folder);

        try (Server started = Server.launch(command, folder.resolve("untouched.log"))) {
            server = started.ready();
            assertThat(Released.json(kept)
                            .valueStream()
                            .filter(each -> each.at("/match/game").asString().equals("lanterns"))
                            .map(each -> server.get(
                                            "/api/matches/"
                                                    + each.at("/match/id").asString(),
                                            each.path("token").asString())
                                    .ok()
                                    .path("status")
                                    .asString()))
                    .containsExactly("suspended", "suspended", "over");
            assertThat(started.log()).contains("Delete .keepingCase()");
        }

        assertGoesOn(database, Upgrade.plugins(release, folder), kept);
    }

    @ParameterizedTest
    @MethodSource(Released.EXAMPLES)
    void soDoesEveryMatchOfTheExamples(Path kept) throws Exception {
        Path file = Files.copy(kept.resolve("server/matches.db"), folder.resolve("parlour.db"));

        assertGoesOn("jdbc:sqlite:" + file, Released.installExamples(folder), kept.resolve("server/matches.json"));
    }

    @ParameterizedTest
    @MethodSource(Released.AFTER_FIRST)
    void soDoesEveryMatchInPostgresql(Path release) throws Exception {
        String url = Cluster.shared().freshSchema();
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            statement.execute(Files.readString(release.resolve("server/postgresql.sql")));
        }
        assertGoesOn(url, Upgrade.plugins(release, folder), release.resolve("server/postgresql.json"));
    }

    @Test
    void everyRouteIsStillThereUnlessTheChangelogRemovedIt() throws IOException {
        try (Server started = Server.launch(parlour("serve", "--port=0").in(folder), folder.resolve("log"))) {
            JsonNode routes =
                    started.ready().get("/api/openapi.json", null).ok().path("paths");
            for (Path release : Released.all()) {
                for (String route : Files.readAllLines(release.resolve("server/routes.txt"))) {
                    assertThat(routes.path(route.split(" ", 2)[1]).has(route.split(" ", 2)[0]))
                            .as(route)
                            .isEqualTo(!REMOVED_ROUTES.contains(route));
                }
            }
        }
    }

    private void assertGoesOn(String database, Path plugins, Path kept) throws IOException, SQLException {
        JsonNode matches = Released.json(kept);
        assertThat(matches).isNotEmpty();
        String service = "127.0.0.1:" + pushService.getLocalPort();
        for (JsonNode push : matches.findValues("push")) {
            moveSubscriptions(database, push.required("service").asString(), service);
        }
        Catalog catalog = Plugins.load(List.of(Parlour.HOME.resolve("games"), plugins));
        var options = new ServerOptions()
                .port(0)
                .database(database)
                .language(Locale.ENGLISH)
                .pushServices(List.of(service));
        try (ParlourServer started = ParlourServer.start(options, () -> catalog)) {
            server = () -> URI.create(started.address());
            for (JsonNode match : matches) {
                goesOn(match);
            }
        }
    }

    private static void moveSubscriptions(String database, String from, String to) throws SQLException {
        try (Connection connection = DriverManager.getConnection(database);
                PreparedStatement update =
                        connection.prepareStatement("UPDATE matches SET devices = replace(devices, ?, ?)")) {
            update.setString(1, from);
            update.setString(2, to);
            update.executeUpdate();
        }
    }

    private void goesOn(JsonNode kept) throws IOException {
        correct(kept);
        JsonNode then = kept.required("match");
        String path = "/api/matches/" + then.path("id").asString();
        String token = kept.required("token").asString();
        JsonNode now = server.get(path, token).ok();
        assertKept(then, now, path);
        assertPinIsKept(kept, path);

        switch (now.path("status").asString()) {
            case "over" -> {
                JsonNode record = server.get(path + "/record", null).ok();
                assertKept(kept.required("record"), record, path);
                assertThat(record.path("bots").size())
                        .isEqualTo(kept.at("/record/bots").size());
                server.post("/api/records", null, record.toString()).ok();
                if (kept.has("review")) {
                    assertKept(
                            kept.get("review"),
                            server.post(path + "/review", token, "{}").ok(),
                            path);
                }
            }
            case "waiting" -> {
                server.post(
                                path + "/seats",
                                null,
                                json(Map.of(
                                        "name",
                                        "Guest",
                                        "invitation",
                                        then.path("invitation").asString(""))))
                        .ok();
                assertThat(server.get(path, token).ok().path("status").asString())
                        .isEqualTo("playing");
            }
            default -> move(path, token, now);
        }
        if (kept.has("push")) {
            assertKept(kept.at("/push/key"), server.get("/api/push", null).ok().path("key"), path);
            pushService.accept().close();
        }
    }

    private void assertPinIsKept(JsonNode kept, String path) {
        JsonNode name = kept.at("/match/you");
        if (kept.has("pin")) {
            String token = server.post(path + "/recover", null, json(Map.of("name", name, "pin", kept.get("pin"))))
                    .ok()
                    .path("token")
                    .asString();
            assertKept(name, server.get(path, token).ok().path("you"), path);
        } else if (kept.has("spoiltPin")) {
            assertThat(server.post(path + "/recover", null, json(Map.of("name", name, "pin", kept.get("spoiltPin"))))
                            .status())
                    .isEqualTo(403);
        }
        if (kept.has("revokedToken")) {
            assertThat(server.get(path, kept.get("revokedToken").asString()).status())
                    .isEqualTo(403);
        }
    }

    /** Puts right what 1.1.0 said wrongly of a match that it had stored rightly. */
    private static void correct(JsonNode kept) {
        ObjectNode match = (ObjectNode) kept.required("match");
        switch (match.path("reason").asString("")) {
            case "Bob resigned or ran out of time" ->
                match.put("reason", match.hasNonNull("clock") ? "Bob ran out of time" : "Bob resigned");
            case "The match was ended early" -> match.put("reason", "The players agreed to a draw");
            default -> {}
        }
        // A person for whom a bot played on was listed among the bots.
        for (JsonNode seat : match.path("seats")) {
            if (seat.hasNonNull("state") && kept.at("/record/bots") instanceof ObjectNode bots) {
                bots.remove(seat.path("name").asString());
            }
        }
    }

    /** Where there is a bot, it answers. */
    private void move(String path, String token, JsonNode match) {
        int step = match.path("step").asInt();
        Map<String, JsonNode> move = Map.of("decision", match.path("decision"), "move", match.at("/legal/0"));
        JsonNode after = server.post(path + "/moves", token, json(move)).ok();

        assertThat(after.path("step").asInt()).isEqualTo(step + 1);
        if (match.path("seats").valueStream().anyMatch(seat -> seat.hasNonNull("bot"))) {
            await().atMost(Server.TIMEOUT)
                    .until(() -> server.get(path, token).ok().path("step").asInt() > step + 1);
        }
    }

    private static String json(Map<String, ?> fields) {
        return JsonMapper.shared().writeValueAsString(fields);
    }
}
