package org.parlour.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.parlour.engine.input.Limit;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Talks to one server. JSON may be written with single quotes. */
record Client(String address, List<String> headers) {
    static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final JsonMapper LENIENT =
            JsonMapper.builder().enable(JsonReadFeature.ALLOW_SINGLE_QUOTES).build();

    record Answer(HttpResponse<String> response) {
        int status() {
            return response.statusCode();
        }

        String body() {
            return response.body();
        }

        String header(String name) {
            return response.headers().firstValue(name).orElse("");
        }

        JsonNode expect(int status) {
            assertThat(status()).as(body()).isEqualTo(status);
            return JsonMapper.shared().readTree(body());
        }

        /** The sentence of an error that must have this status and code. */
        String refusal(int status, String code) {
            JsonNode error = expect(status);
            assertThat(error.path("code").asString()).isEqualTo(code);
            return error.path("error").asString();
        }
    }

    static JsonNode json(String text) {
        return LENIENT.readTree(text);
    }

    /** A record as a person would write it. */
    static JsonNode withoutChecks(JsonNode record) {
        JsonNode copy = record.deepCopy();
        copy.path("steps").forEach(step -> ((ObjectNode) step).remove("check"));
        return ((ObjectNode) copy).without("check");
    }

    static List<String> texts(JsonNode match) {
        return match.path("events")
                .valueStream()
                .map(event -> event.path("text").asString())
                .toList();
    }

    Client with(String header, String value) {
        List<String> all = new ArrayList<>(headers);
        all.addAll(List.of(header, value));
        return new Client(address, all);
    }

    Answer get(String path) {
        return send("GET", path, BodyPublishers.noBody());
    }

    Answer post(String path, String json) {
        return postRaw(path, json(json).toString());
    }

    Answer postRaw(String path, String body) {
        return send("POST", path, BodyPublishers.ofString(body));
    }

    Answer send(String method, String path, BodyPublisher body) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(address + path))
                .timeout(Duration.ofMinutes(1))
                .method(method, body);
        for (int index = 0; index < headers.size(); index += 2) {
            request.header(headers.get(index), headers.get(index + 1));
        }
        try {
            Answer answer = new Answer(HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString()));
            assertThat(answer.body())
                    .as("A limit's property is for the operator")
                    .doesNotContain(Limit.PREFIX);
            if (answer.status() != 304) {
                OpenApi.check(
                        method,
                        path.replaceFirst("\\?.*", ""),
                        answer.status(),
                        answer.header("Content-Type"),
                        answer.body());
            }
            return answer;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    /** Makes a match, and gives a guest for each seat: a spectator where there is no token. */
    List<Guest> create(String request) {
        return guests(post("/api/matches", request));
    }

    List<Guest> guests(Answer opened) {
        JsonNode json = opened.expect(201);
        Guest spectator = new Guest(this, json.path("id").asString());
        return json.path("seats")
                .valueStream()
                .map(seat ->
                        seat.has("token") ? spectator.holding(seat.path("token").asString()) : spectator)
                .toList();
    }

    /** Someone at one match. */
    record Guest(Client client, String id) {
        String path() {
            return "/api/matches/" + id;
        }

        Guest holding(String token) {
            return new Guest(spectator().client.with("Authorization", "Bearer " + token), id);
        }

        Guest spectator() {
            return new Guest(new Client(client.address, List.of()), id);
        }

        Guest at(Client server) {
            return new Guest(new Client(server.address, client.headers), id);
        }

        Answer get(String rest) {
            return client.get(path() + rest);
        }

        Answer post(String rest, String json) {
            return client.post(path() + rest, json);
        }

        JsonNode look() {
            return get("").expect(200);
        }

        int step() {
            return look().path("step").asInt();
        }

        String status() {
            return look().path("status").asString();
        }

        String decision() {
            return look().path("decision").stringValue();
        }

        Answer move(String decision, String move) {
            return client.postRaw(
                    path() + "/moves",
                    JsonMapper.shared().writeValueAsString(Map.of("decision", decision, "move", move)));
        }

        JsonNode play(String move) {
            return move(decision(), move).expect(200);
        }
    }
}
