package org.parlour.distribution.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.distribution.Parlour.parlour;

import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.parlour.distribution.Server;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Five people play the card game on a real server, and all that each of them and a spectator received is searched. */
class CardSecretsIT {
    private static final int SPECTATOR = 5;
    /** So few turns that the discards are never shuffled back, and a card that was never on show stays a secret. */
    private static final String NEW_MATCH = """
            {"game": "cards", "options": {"max-turns": 10}, "seats":
             [{"name": "Ann"}, {"name": "Bob"}, {"name": "Cat"}, {"name": "Dan"}, {"name": "Eve"}]}""";

    private record Received(int viewer, int step, String body) {}

    private final List<Received> received = new ArrayList<>();
    private final List<String> tokens = new ArrayList<>();
    private Server server;
    private String match;

    @Test
    @Timeout(600)
    void nobodyReceivesAnothersCardsRoleOrToken(@TempDir Path folder) throws Exception {
        var command = parlour("serve", "--port", 0, "--no-rate-limit").in(folder);
        try (Server started = Server.launch(command, folder.resolve("log"))) {
            server = started.ready();
            JsonNode opened = json(send("/api/matches", SPECTATOR, NEW_MATCH));
            match = "/api/matches/" + opened.path("id").asString();
            tokens.addAll(opened.findValuesAsString("token"));

            Stream<String> stream = HttpClient.newHttpClient()
                    .send(
                            HttpRequest.newBuilder(server.address().resolve(match + "/events"))
                                    .build(),
                            HttpResponse.BodyHandlers.ofLines())
                    .body();
            int steps = play();
            searchStream(stream, steps);
            List<JsonNode> truths = new ArrayList<>();
            for (int step = 0; step < steps; step++) {
                truths.add(json(send(match + "/steps/" + step, SPECTATOR, null)).path("view"));
            }

            assertThat(received).hasSizeGreaterThan(60);
            received.stream().filter(each -> each.step() < steps).forEach(each -> search(each, truths));
            assertThat(server.log()).doesNotContain(tokens);
        }
    }

    /** Everyone looks at every step. Whoever must decide tries an illegal move, and then a legal one. */
    private int play() {
        Random choices = new Random(1);
        for (int step = 0; ; step++) {
            List<JsonNode> replies = new ArrayList<>();
            for (int viewer = 0; viewer <= SPECTATOR; viewer++) {
                replies.add(json(keep(viewer, step, send(match + "?since=" + (step - 1), viewer, null))));
            }
            if (replies.get(0).path("status").asString().equals("over")) {
                return step;
            }
            JsonNode own = replies.stream()
                    .filter(reply -> reply.hasNonNull("decision"))
                    .findFirst()
                    .orElseThrow();
            int seat = replies.indexOf(own);
            String legal = own.path("legal")
                    .path(choices.nextInt(own.path("legal").size()))
                    .asString();
            assertThat(keep(seat, step, move(seat, own, "peek"))).contains("illegal");
            assertThat(keep(seat, step, send(match + "/record", seat, null))).contains("forbidden");
            assertThat(keep(seat, step, send(match + "/steps/0", seat, null))).contains("forbidden");
            assertThat(json(keep(seat, step + 1, move(seat, own, legal)))
                            .path("step")
                            .asInt())
                    .isEqualTo(step + 1);
        }
    }

    /** The stream is the same for everyone, and holds nothing but numbers. */
    private static void searchStream(Stream<String> stream, int steps) {
        try (stream) {
            assertThat(stream.takeWhile(line -> !line.contains("\"step\":" + steps + "}"))
                            .toList())
                    .anyMatch(line -> line.startsWith("data"))
                    .allMatch(line -> line.matches("|:|retry: ?\\d+|data: ?\\{\"version\":\\d+,\"step\":\\d+}"));
        }
    }

    private void search(Received answer, List<JsonNode> truths) {
        Set<String> seen = new HashSet<>();
        truths.subList(0, answer.step() + 1)
                .forEach(truth -> onShow(truth, answer.viewer()).forEach(seen::add));
        JsonNode truth = truths.get(answer.step());
        JsonNode json = json(answer.body());
        List<String> secrets = faces(truth).filter(face -> !seen.contains(face)).toList();

        assertThat(answer.body()).doesNotContain(tokens);
        assertThat(answer.step() > 0 || secrets.size() > 8)
                .as("there are secrets to search for")
                .isTrue();
        assertThat(secrets)
                .as("step %d for viewer %d", answer.step(), answer.viewer())
                .noneMatch(face -> mentions(answer.body(), face));
        if (!json.has("view")) {
            return;
        }
        assertThat(onShow(truth, answer.viewer()))
                .as("the search finds what is there")
                .allMatch(face -> mentions(answer.body(), face));
        for (int seat = 0; seat < SPECTATOR; seat++) {
            JsonNode player = truth.path("players").path(seat);
            boolean open = seat == answer.viewer()
                    || !player.path("alive").asBoolean()
                    || player.path("role").asString().equals("king");
            assertThat(json.at("/view/players/" + seat).hasNonNull("role")).isEqualTo(open);
            if (!open) {
                assertThat(answer.body())
                        .doesNotContain(json.path("players").path(seat).asString() + "'s role is");
            }
        }
    }

    /** As a move writes the card, {@code escape-10D}, or as the log does, {@code Escape ♦10}. */
    private static boolean mentions(String body, String face) {
        int last = face.length() - 1;
        char suit = "♠♥♣♦".charAt("SHCD".indexOf(face.charAt(last)));
        String label = face.substring(0, last).replace("-", " " + suit);
        return body.contains(face) || body.toLowerCase(Locale.ROOT).contains(label.toLowerCase(Locale.ROOT));
    }

    private static Stream<String> onShow(JsonNode truth, int viewer) {
        return Stream.concat(
                        Stream.of(
                                truth.path("table"),
                                truth.path("discards"),
                                truth.path("attack"),
                                truth.path("players").path(viewer)),
                        truth.path("players").valueStream().map(player -> player.path("tools")))
                .flatMap(CardSecretsIT::faces);
    }

    /** Each card in there, as a move writes it. */
    private static Stream<String> faces(JsonNode part) {
        return part.findParents("suit").stream().map(card -> card.path("text").asString());
    }

    private String keep(int viewer, int step, String body) {
        received.add(new Received(viewer, step, body));
        return body;
    }

    private String move(int seat, JsonNode reply, String move) {
        Map<String, String> body = Map.of("decision", reply.path("decision").asString(), "move", move);
        return send(match + "/moves", seat, JsonMapper.shared().writeValueAsString(body));
    }

    private String send(String path, int viewer, String body) {
        String token = viewer == SPECTATOR ? null : tokens.get(viewer);
        return (body == null ? server.get(path, token) : server.post(path, token, body)).body();
    }

    private static JsonNode json(String body) {
        return JsonMapper.shared().readTree(body);
    }
}
