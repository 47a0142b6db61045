package org.parlour.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.parlour.server.http.Route.blocking;

import java.util.List;
import org.eclipse.jetty.http.HttpStatus;
import org.parlour.engine.text.Folder;
import org.parlour.server.match.MatchRegistry;
import org.parlour.server.problem.Code;
import tools.jackson.databind.node.JsonNodeFactory;

/** The routes that describe the server itself. They name no match and no player. */
final class OperatorRoutes {
    private final MatchRegistry matches;
    private final Streams streams;
    private final ErrorHandler errors;

    OperatorRoutes(MatchRegistry matches, Streams streams, ErrorHandler errors) {
        this.matches = matches;
        this.streams = streams;
        this.errors = errors;
    }

    List<Route> routes() {
        return List.of(
                Route.get("/api/health", blocking(call -> health())),
                Route.get("/api/openapi.json", blocking(call -> openApi())),
                Route.get("/metrics", blocking(call -> metrics())));
    }

    private static Reply openApi() {
        return Reply.file(
                Reply.JSON,
                Folder.of(OperatorRoutes.class, "parlour.server")
                        .read("openapi.json")
                        .orElseThrow()
                        .getBytes(UTF_8));
    }

    private Reply health() {
        MatchRegistry.Health health = matches.health();
        String status = health.stuckThreads() > 0 ? "degraded" : "ok";
        return Reply.json(
                health.storage() ? HttpStatus.OK_200 : HttpStatus.SERVICE_UNAVAILABLE_503,
                JsonNodeFactory.instance
                        .objectNode()
                        .put("status", health.storage() ? status : "unavailable")
                        .put("storage", health.storage())
                        .put("stuckThreads", health.stuckThreads())
                        .put("matches", health.matches())
                        .put("streams", streams.count()));
    }

    private Reply metrics() {
        MatchRegistry.Health health = matches.health();
        Runtime jvm = Runtime.getRuntime();
        StringBuilder text = new StringBuilder()
                .append(metric(
                        "storage_up", "Whether the database could be written just now.", health.storage() ? 1 : 0))
                .append(metric("matches_loaded", "Matches in memory.", health.matches()))
                .append(metric("streams", "Open event streams.", streams.count()))
                .append(metric(
                        "stuck_threads", "Threads abandoned in a plugin and still running.", health.stuckThreads()))
                .append(metric(
                        "heap_used_bytes", "Heap in use, garbage included.", jvm.totalMemory() - jvm.freeMemory()))
                .append(metric("steps_total", "Steps played and stored.", health.steps()))
                .append(metric("commits_total", "Transactions committed.", health.commits()))
                .append(heading("errors_total", "Requests refused, by code."));
        for (Code code : Code.values()) {
            text.append("parlour_errors_total{code=\"" + code.word() + "\"} " + errors.count(code) + "\n");
        }
        return Reply.of(
                HttpStatus.OK_200,
                "text/plain; version=0.0.4; charset=utf-8",
                text.toString().getBytes(UTF_8));
    }

    private static String metric(String name, String help, long value) {
        return heading(name, help) + "parlour_" + name + " " + value + "\n";
    }

    private static String heading(String name, String help) {
        String type = name.endsWith("_total") ? "counter" : "gauge";
        return "# HELP parlour_" + name + " " + help + "\n# TYPE parlour_" + name + " " + type + "\n";
    }
}
