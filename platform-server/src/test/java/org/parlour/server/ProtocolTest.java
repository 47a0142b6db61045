package org.parlour.server;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What browsers and proxies rely on below the API: caching, kept connections and the spelling of paths. */
class ProtocolTest {
    @RegisterExtension
    final TestServers servers = new TestServers();

    private final Client server = servers.start();

    @Test
    void aKeptConnectionAnswersEveryConditionalRequest() throws IOException {
        String condition = "If-None-Match: " + server.get("/logo.svg").header("ETag");
        try (Connection connection = new Connection(server)) {
            for (int request = 0; request < 3000; request++) {
                assertThat(connection.send("GET /logo.svg", condition)).startsWith("HTTP/1.1 304 Not Modified");
            }
        }
    }

    @Test
    void aTagMayBeWeakOrOneOfAList() {
        Client.Answer file = server.get("/logo.svg");
        String tag = file.header("ETag");

        for (String same : List.of("W/" + tag, "\"other\", " + tag, "W/\"a,b\",W/" + tag, "*")) {
            Client.Answer answer = server.with("If-None-Match", same).get("/logo.svg");
            assertThat(answer.status()).as(same).isEqualTo(304);
            assertThat(answer.header("ETag")).isEqualTo(tag);
            assertThat(answer.header("Content-Length")).isIn("", file.header("Content-Length"));
        }
        for (String other : List.of("\"other\"", "W/\"other\", \"more\"", "\"*\"", "\"")) {
            assertThat(server.with("If-None-Match", other).get("/logo.svg").body())
                    .as(other)
                    .isEqualTo(file.body());
        }
    }

    @Test
    void aRequestThatCannotBeReadIsToldThatItsConnectionCloses() throws IOException {
        String tooLong = "a".repeat(9000);

        assertThat(head("GET /" + tooLong)).contains("HTTP/1.1 414 URI Too Long", "Connection: close");
        assertThat(head("GET /", "Cookie: " + tooLong))
                .contains("HTTP/1.1 431 Request Header Fields Too Large", "Connection: close");
        assertThat(head("GET /%")).contains("HTTP/1.1 400 Bad Request", "Connection: close");
    }

    /** Many clients read no answer until they have sent everything, and give up if that fails. */
    @Test
    void aBodyThatWasRefusedEarlyCanStillBeSentToItsEnd() throws IOException {
        for (String request : List.of("POST /api/matches", "POST /api/records", "POST /nowhere", "PUT /api/games")) {
            try (Connection connection = new Connection(server)) {
                List<String> head = connection.send(request, "Content-Length: " + (32 << 20));

                assertThat(head.get(0)).as(request).matches(".* (413|404|405) .*");
                assertThat(head).as(request).contains("Connection: close");
                assertThatCode(() -> connection.sendMebibytes(32)).as(request).doesNotThrowAnyException();
            }
        }
    }

    @Test
    void aRefusedBodyIsNotReadWithoutEnd() throws IOException {
        try (Connection connection = new Connection(server)) {
            assertThat(connection
                            .send("POST /api/matches", "Content-Length: " + (1 << 30))
                            .get(0))
                    .contains(" 413 ");
            assertThatIOException().isThrownBy(() -> connection.sendMebibytes(256));
        }
    }

    /** A proxy that guards a path by its usual spelling must not be passed by another. */
    @Test
    void aRouteHasOneSpelling() throws IOException {
        String id = server.create(TestServers.PAIR).get(0).id();
        assertThat(head("GET /metrics").get(0)).contains(" 200 ");

        for (String request : List.of(
                "GET /metrics;x",
                "GET /metrics;",
                "GET /metrics%3Bx",
                "GET /metrics/",
                "GET //metrics",
                "GET /./metrics",
                "GET /api/../metrics",
                "GET /api/..;/metrics",
                "GET /%6detrics",
                "GET /%256detrics",
                "GET /METRICS",
                "GET /logo.svg;x",
                "GET /api/matches/" + id + ";x",
                "POST /api/matches/",
                "POST /api/matches/" + id + ";x",
                "POST /api/matches;x",
                "POST /api;x/matches",
                "POST /api/records;x")) {
            assertThat(head(request, "Content-Length: 0").get(0))
                    .as(request)
                    .matches(request.startsWith("POST") ? ".* 404 .*" : ".* 40[04] .*");
        }
    }

    private List<String> head(String request, String... headers) throws IOException {
        try (Connection connection = new Connection(server)) {
            return connection.send(request, headers);
        }
    }

    /** Unlike an HTTP client, it neither tidies a request nor tries it again. */
    private static final class Connection implements AutoCloseable {
        private final Socket socket;
        private final BufferedReader in;

        Connection(Client server) throws IOException {
            URI address = URI.create(server.address());
            socket = new Socket(address.getHost(), address.getPort());
            socket.setSoTimeout(20_000);
            in = new BufferedReader(new InputStreamReader(socket.getInputStream(), ISO_8859_1));
        }

        /** Gives the status line and the headers. */
        List<String> send(String request, String... headers) throws IOException {
            List<String> lines = new ArrayList<>(List.of(request + " HTTP/1.1", "Host: localhost"));
            lines.addAll(List.of(headers));
            socket.getOutputStream().write((String.join("\r\n", lines) + "\r\n\r\n").getBytes(ISO_8859_1));
            return in.lines().takeWhile(line -> !line.isEmpty()).toList();
        }

        void sendMebibytes(int count) throws IOException {
            byte[] mebibyte = new byte[1 << 20];
            for (int sent = 0; sent < count; sent++) {
                socket.getOutputStream().write(mebibyte);
            }
        }

        @Override
        public void close() throws IOException {
            socket.close();
        }
    }
}
