package org.parlour.distribution;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.awaitility.Awaitility;
import tools.jackson.databind.JsonNode;

/** A {@code parlour serve} process. A request that gets no answer throws {@link UncheckedIOException}. */
public final class Server implements AutoCloseable {
    public static final Duration PATIENCE = Duration.ofMinutes(2);

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final Process process;
    private final Path log;
    private URI address;

    private Server(Process process, Path log) {
        this.process = process;
        this.log = log;
    }

    /** Starts the command, with its errors going to the log. */
    public static Server launch(Parlour command, Path log) throws IOException {
        return new Server(command.process().redirectError(log.toFile()).start(), log);
    }

    /** Waits until it answers. */
    public Server ready() throws IOException {
        Awaitility.await()
                .atMost(PATIENCE)
                .pollInSameThread()
                .pollInterval(Duration.ofMillis(20))
                .until(() -> process.getInputStream().available() > 0 || !process.isAlive());
        String greeting = process.inputReader(UTF_8).readLine();
        assertThat(greeting).as(log()).contains("http://");
        address = URI.create(greeting.substring(greeting.indexOf("http://")));
        return this;
    }

    public URI address() {
        return address;
    }

    @Override
    public void close() {
        kill();
    }

    public Process process() {
        return process;
    }

    /** Sends SIGKILL. */
    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    public String log() throws IOException {
        return Files.readString(log);
    }

    public JsonNode health() {
        return get("/api/health", null).json();
    }

    public Answer get(String path, String token) {
        return join(send(request(path, token)));
    }

    public Answer post(String path, String token, String json) {
        return join(postLater(path, token, json));
    }

    public CompletableFuture<Answer> postLater(String path, String token, String json) {
        return send(request(path, token).POST(BodyPublishers.ofString(json)));
    }

    /** Sends the head of a request, for the caller to read the answer as it comes. */
    public Socket begin(String method, String path, long length) throws IOException {
        Socket socket = new Socket(address.getHost(), address.getPort());
        socket.setSoTimeout((int) PATIENCE.toMillis());
        String head = method + " " + path + " HTTP/1.0\r\nContent-Length: " + length + "\r\n\r\n";
        socket.getOutputStream().write(head.getBytes(UTF_8));
        return socket;
    }

    /** Reads until the text has come or the connection ends, and gives all that was read. */
    public static String readUntil(Socket socket, String text) throws IOException {
        StringBuilder read = new StringBuilder();
        for (int next; read.indexOf(text) < 0 && (next = socket.getInputStream().read()) >= 0; ) {
            read.append((char) next);
        }
        return read.toString();
    }

    private HttpRequest.Builder request(String path, String token) {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(address.resolve(path)).timeout(PATIENCE);
        return token == null ? request : request.header("Authorization", "Bearer " + token);
    }

    private static CompletableFuture<Answer> send(HttpRequest.Builder request) {
        return HTTP.sendAsync(request.build(), BodyHandlers.ofString())
                .thenApply(response -> new Answer(response.statusCode(), response.body()));
    }

    public static Answer join(CompletableFuture<Answer> answer) {
        try {
            return answer.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof IOException cause ? new UncheckedIOException(cause) : e;
        }
    }
}
