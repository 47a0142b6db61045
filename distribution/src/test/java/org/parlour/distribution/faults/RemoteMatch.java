package org.parlour.distribution.faults;

import java.io.IOException;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.parlour.distribution.Client;
import org.parlour.distribution.Response;
import org.parlour.distribution.Server;
import tools.jackson.databind.JsonNode;

/** A match of {@link CountPlugin}, which any server may be asked about. */
record RemoteMatch(String id, List<String> tokens) {
    static final String ANN_AND_BOB = "\"seats\": [{\"name\": \"Ann\"}, {\"name\": \"Bob\"}]";
    static final String ANN_AND_DAWDLER = "\"seats\": [{\"name\": \"Ann\"}, {\"bot\": \"dawdler\"}]";

    /** A question to a seat, which can be answered more than once and on any server. */
    record Decision(RemoteMatch match, String token, String id) {
        Response answer(Server server, String move) {
            return Client.join(answerLater(server, move));
        }

        CompletableFuture<Response> answerLater(Server server, String move) {
            return server.postLater(
                    match.path() + "/moves", token, "{\"decision\": \"" + id + "\", \"move\": \"" + move + "\"}");
        }
    }

    static Response create(Server server, String... fields) {
        return server.post("/api/matches", null, "{\"game\": \"count\", " + String.join(", ", fields) + "}");
    }

    static RemoteMatch on(Server server) {
        return of(create(server, ANN_AND_BOB));
    }

    static RemoteMatch timed(Server server, long seconds) {
        return of(create(server, ANN_AND_BOB, "\"timer\": " + seconds));
    }

    static RemoteMatch of(Response created) {
        JsonNode json = created.ok();
        return new RemoteMatch(json.get("id").asString(), json.findValuesAsString("token"));
    }

    String path() {
        return "/api/matches/" + id;
    }

    JsonNode fetch(Server server) {
        return server.get(path(), null).ok();
    }

    String status(Server server) {
        return fetch(server).get("status").asString();
    }

    int step(Server server) {
        return fetch(server).get("step").asInt();
    }

    /** The sum of the numbers that were played. */
    int total(Server server) {
        return fetch(server).at("/view/numbers").asInt();
    }

    Decision decision(Server server) {
        String token = tokens.get(step(server) % 2);
        return new Decision(
                this, token, server.get(path(), token).ok().get("decision").asString());
    }

    RemoteMatch play(Server server, String... moves) {
        for (String move : moves) {
            decision(server).answer(server, move).ok();
        }
        return this;
    }

    JsonNode record(Server server) {
        return server.get(path() + "/record", null).ok();
    }

    Socket listen(Server server) throws IOException {
        return server.begin("GET", path() + "/events", 0);
    }
}
