package org.parlour.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.parlour.server.http.Route.blocking;

import java.util.List;
import org.eclipse.jetty.http.HttpStatus;
import org.parlour.engine.text.Folder;
import org.parlour.server.match.MatchRegistry;
import tools.jackson.databind.node.JsonNodeFactory;

/** The routes that describe the server itself. They name no match and no player. */
record OperatorRoutes(MatchRegistry matches, Streams streams, Metrics metrics) {
    List<Route> routes() {
        return List.of(
                Route.get("/api/health", blocking(call -> health())),
                Route.get("/api/openapi.json", blocking(call -> openApi())),
                Route.get("/metrics", blocking(call -> metrics.reply())));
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
}
