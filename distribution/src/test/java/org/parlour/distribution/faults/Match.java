package org.parlour.distribution.faults;

import java.io.IOException;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.parlour.distribution.Answer;
import org.parlour.distribution.Server;
import tools.jackson.databind.JsonNode;

/** A match of {@link Count}, which any server may be asked about. */
record Match(String id, List<String> tokens) {
    static final String ANN_AND_BOB = "\"seats\": [{\"name\": \"Ann\"}, {\"name\": \"Bob\"}]";
    static final String ANN_AND_DAWDLER = "\"seats\": [{\"name\": \"Ann\"}, {\"bot\": \"dawdler\"}]";

    /** A question to a seat, which can be answered more than once and on any server. */
    record Decision(Match match, String token, String id) {
        Answer answer(Server server, String move) {
            return Server.join(answerLater(server, move));
        }

        CompletableFuture<Answer> answerLater(Server server, String move) {
            return server.postLater(
                    match.path() + "/moves", token, "{\"decision\": \"" + id + "\", \"move\": \"" + move + "\"}");
        }
    }

    static Answer order(Server server, String... fields) {
        return server.post("/api/matches", null, "{\"game\": \"count\", " + String.join(", ", fields) + "}");
    }

    static Match on(Server server) {
        return of(order(server, ANN_AND_BOB));
    }

    static Match timed(Server server, long seconds) {
        return of(order(server, ANN_AND_BOB, "\"timer\": " + seconds));
    }

    static Match of(Answer created) {
        JsonNode json = created.ok();
        return new Match(json.get("id").asString(), json.findValuesAsString("token"));
    }

    String path() {
        return "/api/matches/" + id;
    }

    JsonNode look(Server server) {
        return server.get(path(), null).ok();
    }

    String status(Server server) {
        return look(server).get("status").asString();
    }

    int step(Server server) {
        return look(server).get("step").asInt();
    }

    /** The sum of the numbers that were played. */
    int total(Server server) {
        return look(server).at("/view/numbers").asInt();
    }

    Decision decision(Server server) {
        String token = tokens.get(step(server) % 2);
        return new Decision(
                this, token, server.get(path(), token).ok().get("decision").asString());
    }

    Match play(Server server, String... moves) {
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
