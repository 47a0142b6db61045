package org.parlour.distribution;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import tools.jackson.databind.JsonNode;

/** Talks to a server over HTTP. A request that gets no answer throws {@link UncheckedIOException}. */
public interface Client {
    Duration TIMEOUT = Duration.ofMinutes(2);
    HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    URI address();

    default JsonNode health() {
        return get("/api/health", null).json();
    }

    default Response get(String path, String token) {
        return join(send(request(path, token)));
    }

    default Response post(String path, String token, String json) {
        return join(postLater(path, token, json));
    }

    default CompletableFuture<Response> postLater(String path, String token, String json) {
        return send(request(path, token).POST(BodyPublishers.ofString(json)));
    }

    /** Sends the head of a request, for the caller to read the answer as it comes. */
    default Socket begin(String method, String path, long length) throws IOException {
        Socket socket = new Socket(address().getHost(), address().getPort());
        socket.setSoTimeout((int) TIMEOUT.toMillis());
        String head = method + " " + path + " HTTP/1.0\r\nContent-Length: " + length + "\r\n\r\n";
        socket.getOutputStream().write(head.getBytes(UTF_8));
        return socket;
    }

    /** Reads until the text has come or the connection ends, and gives all that was read. */
    static String readUntil(Socket socket, String text) throws IOException {
        StringBuilder read = new StringBuilder();
        for (int next; read.indexOf(text) < 0 && (next = socket.getInputStream().read()) >= 0; ) {
            read.append((char) next);
        }
        return read.toString();
    }

    private HttpRequest.Builder request(String path, String token) {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(address().resolve(path)).timeout(TIMEOUT);
        return token == null ? request : request.header("Authorization", "Bearer " + token);
    }

    private static CompletableFuture<Response> send(HttpRequest.Builder request) {
        return HTTP.sendAsync(request.build(), BodyHandlers.ofString())
                .thenApply(response -> new Response(response.statusCode(), response.body()));
    }

    static Response join(CompletableFuture<Response> answer) {
        try {
            return answer.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof IOException cause ? new UncheckedIOException(cause) : e;
        }
    }
}
