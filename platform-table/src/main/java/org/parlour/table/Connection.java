package org.parlour.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Message;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;

/** Requests to one server, for one seat or for none. It uses {@link HttpURLConnection}, which Android has too. */
final class Connection {
    private static final int CONNECT_MILLIS = 5_000;

    /** A stream says something every ten seconds, and the rules have as long for a move. */
    private static final int SILENCE_MILLIS = 25_000;

    private static final int FIRST_WAIT_MILLIS = 250;
    private static final int LONGEST_WAIT_MILLIS = 4_000;

    /** For each request, until {@link #retryForever} is called. */
    private static final int ATTEMPTS = 3;

    private static final int TOO_MANY_REQUESTS = 429;

    @SuppressWarnings("ArrayRecordComponent") // Replies are never compared.
    private record Reply(int status, byte[] body) {}

    private final String server;
    private final @Nullable String token;
    private final Locale language;
    private final CountDownLatch closed = new CountDownLatch(1);
    private volatile @Nullable Consumer<Message> onTrouble;

    Connection(String server, @Nullable String token, Locale language) {
        this.server = server;
        this.token = token;
        this.language = language;
    }

    /** From now on a request is sent until it is answered, and the listener is told when one is not. */
    void retryForever(Consumer<Message> listener) {
        onTrouble = listener;
    }

    /** Throws an {@link InputException} with the server's reason, if it refuses. */
    JsonNode get(String path) {
        return json(request(path, null));
    }

    /** The request must be safe to send twice. */
    JsonNode post(String path, JsonNode body) {
        return json(request(path, body));
    }

    /** None, if the server has no such thing. */
    Optional<byte[]> download(String path) {
        return Optional.of(request(path, null))
                .filter(reply -> reply.status() == HttpURLConnection.HTTP_OK)
                .map(Reply::body);
    }

    /** Passes on the version in each of a stream's events, and -1 whenever it breaks, until the connection is closed. */
    void listen(String path, LongConsumer versions) {
        for (int failures = 0; !isClosed(); pause(failures++)) {
            // With no token the events are short, and the match is asked for with just the log that is lacking.
            try (BufferedReader lines =
                    new BufferedReader(new InputStreamReader(open(path).getInputStream(), UTF_8))) {
                for (String line = lines.readLine(); line != null && !isClosed(); line = lines.readLine()) {
                    if (line.startsWith("data:")) {
                        failures = 0;
                        versions.accept(JsonMapper.shared()
                                .readTree(line.substring("data:".length()))
                                .path("version")
                                .asLong(-1));
                    }
                }
            } catch (IOException | JacksonException e) {
                // The request that follows finds out why.
            }
            versions.accept(-1);
        }
    }

    boolean isClosed() {
        return closed.getCount() == 0;
    }

    void close() {
        closed.countDown();
    }

    private Reply request(String path, @Nullable JsonNode body) {
        for (int failures = 0; !isClosed(); pause(failures++)) {
            String cause;
            try {
                Reply reply = exchange(path, body);
                if (!isTransient(reply.status(), body == null)) {
                    return reply;
                }
                cause = "HTTP " + reply.status();
            } catch (IOException e) {
                cause = e.toString();
            }
            Consumer<Message> listener = onTrouble;
            if (listener != null) {
                listener.accept(AbstractTable.WORDS.message("table.offline"));
            } else if (failures + 1 == ATTEMPTS) {
                throw AbstractTable.WORDS.refuse("table.unreachable", server, cause);
            }
        }
        throw AbstractTable.WORDS.refuse("table.closed");
    }

    /** Whether to try again. A command that is past a rate limit is refused, as one line of chat too many is. */
    private static boolean isTransient(int status, boolean onlyReads) {
        return status > HttpURLConnection.HTTP_NOT_IMPLEMENTED
                || (onlyReads && (status == TOO_MANY_REQUESTS || status == HttpURLConnection.HTTP_INTERNAL_ERROR));
    }

    private Reply exchange(String path, @Nullable JsonNode body) throws IOException {
        HttpURLConnection http = open(path + (path.contains("?") ? "&" : "?") + "lang=" + language.toLanguageTag());
        if (token != null) {
            http.setRequestProperty("Authorization", "Bearer " + token);
        }
        if (body != null) {
            http.setRequestProperty("Content-Type", "application/json");
            http.setDoOutput(true);
            try (OutputStream out = http.getOutputStream()) {
                out.write(JsonMapper.shared().writeValueAsBytes(body));
            }
        }
        int status = http.getResponseCode();
        try (InputStream in =
                status < HttpURLConnection.HTTP_BAD_REQUEST ? http.getInputStream() : http.getErrorStream()) {
            byte[] bytes = in == null ? new byte[0] : in.readAllBytes();
            if (bytes.length < http.getContentLength()) {
                throw new EOFException();
            }
            return new Reply(status, bytes);
        }
    }

    private HttpURLConnection open(String path) throws IOException {
        try {
            HttpURLConnection http = (HttpURLConnection)
                    new URI(server + path).parseServerAuthority().toURL().openConnection();
            http.setConnectTimeout(CONNECT_MILLIS);
            http.setReadTimeout(SILENCE_MILLIS);
            // A token goes only to the server that its link names.
            http.setInstanceFollowRedirects(false);
            return http;
        } catch (URISyntaxException e) {
            throw AbstractTable.WORDS.refuse("table.address", Spelling.echo(server));
        }
    }

    private JsonNode json(Reply reply) {
        JsonNode json;
        try {
            json = JsonMapper.shared().readTree(reply.body());
        } catch (JacksonException e) {
            json = MissingNode.getInstance();
        }
        if (json.path("error").isString()) {
            String reason = json.path("error").asString();
            throw new InputException(any -> reason);
        } else if (!json.isContainer() || reply.status() >= HttpURLConnection.HTTP_MULT_CHOICE) {
            throw AbstractTable.WORDS.refuse("table.foreign", server, reply.status());
        }
        return json;
    }

    /** Longer after each failure, and by chance, so that a server that comes back is not asked by all at once. */
    private void pause(int failures) {
        long longest = Math.min(LONGEST_WAIT_MILLIS, (long) FIRST_WAIT_MILLIS << Math.min(failures, Byte.SIZE));
        try {
            var unused =
                    closed.await(ThreadLocalRandom.current().nextLong(longest / 2, longest), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            close();
        }
    }
}
