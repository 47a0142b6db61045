package org.parlour.benchmarks.load;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** How long a person waits for a bot's answer: alone, among many such matches, and beside matches of bots that nobody watches. */
final class Thinking {
    private static final int MATCHES = 30;
    private static final int UNWATCHED = 12;
    private static final int ANSWERS = 6;
    private static final int POLL_MILLIS = 40;

    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Host host;

    private Thinking(Host host) {
        this.host = host;
    }

    static void report(Path database, Path plugins) throws IOException {
        try (Host host = Host.parlour(database, plugins, "")) {
            Thinking thinking = new Thinking(host);
            System.out.printf(
                    "%n| Acquire | Median wait | Longest | Median, to the first row's |%n|---|---|---|---|%n");
            List<Double> unused = thinking.waits("hard", MATCHES);
            List<Double> alone = thinking.waits("hard", 1);
            print("one match against `hard`", alone, alone);
            print(MATCHES + " at once", thinking.waits("hard", MATCHES), alone);
            for (int match = 0; match < UNWATCHED; match++) {
                thinking.create("{\"bot\": \"mcts:10000000\"}, {\"bot\": \"mcts:10000000\"}");
            }
            print("one against `hard`, beside " + UNWATCHED + " of `mcts:10000000`", thinking.waits("hard", 1), alone);
            print("one against `random`, beside those", thinking.waits("random", 1), alone);
        }
    }

    private static void print(String load, List<Double> waits, List<Double> alone) {
        double median = waits.get(waits.size() / 2);
        System.out.printf(
                Locale.ROOT,
                "| %s | %.2f s | %.2f s | %.2f |%n",
                load,
                median,
                waits.get(waits.size() - 1),
                median / alone.get(alone.size() / 2));
    }

    /** In seconds, from the shortest. */
    private List<Double> waits(String bot, int matches) {
        List<CompletableFuture<List<Double>>> people = Stream.generate(
                        () -> CompletableFuture.supplyAsync(() -> play(bot), work -> new Thread(work).start()))
                .limit(matches)
                .toList();
        return people.stream()
                .flatMap(person -> person.join().stream())
                .sorted()
                .toList();
    }

    private List<Double> play(String bot) {
        JsonNode created = create("{\"name\": \"Ann\"}, {\"bot\": \"" + bot + "\"}");
        String path = "/" + created.get("id").asString();
        String token = created.at("/seats/0/token").asString();
        List<Double> waits = new ArrayList<>();
        JsonNode match = send(path, token, "");
        while (waits.size() < ANSWERS) {
            if (match.get("legal").isEmpty()) {
                long start = System.nanoTime();
                int step = match.get("step").asInt();
                while (match.get("step").asInt() == step) {
                    LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS));
                    match = send(path, token, "");
                }
                waits.add((System.nanoTime() - start) / 1e9);
            } else {
                match = send(
                        path + "/moves",
                        token,
                        "{\"decision\": " + match.get("decision") + ", \"move\": " + match.at("/legal/0") + "}");
            }
        }
        send(path + "/resign", token, "{}");
        return waits;
    }

    private JsonNode create(String seats) {
        return send("", "", "{\"game\": \"acquire\", \"seats\": [" + seats + "]}");
    }

    private JsonNode send(String path, String token, String body) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(host.address() + "/api/matches" + path));
        if (!token.isEmpty()) {
            request.header("Authorization", "Bearer " + token);
        }
        if (!body.isEmpty()) {
            request.header("Content-Type", "application/json").POST(HttpRequest.BodyPublishers.ofString(body));
        }
        HttpResponse<String> reply = client.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
        if (reply.statusCode() >= 300) {
            throw new IllegalStateException(reply.body());
        }
        return JsonMapper.shared().readTree(reply.body());
    }
}
