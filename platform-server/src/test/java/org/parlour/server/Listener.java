package org.parlour.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** An event stream, read only when a test asks. */
final class Listener implements AutoCloseable {
    final List<String> head = new ArrayList<>();
    private final Socket socket;
    private final BufferedReader in;

    Listener(Client.Guest guest) throws IOException {
        this(guest, false);
    }

    Listener(Client.Guest guest, boolean withToken) throws IOException {
        String token = withToken ? String.join(": ", guest.client().headers()) + "\r\n" : "";
        URI server = URI.create(guest.client().address());
        socket = new Socket(server.getHost(), server.getPort());
        socket.setSoTimeout(60_000);
        socket.getOutputStream()
                .write(("GET " + guest.path() + "/events HTTP/1.0\r\n" + token + "\r\n")
                        .getBytes(StandardCharsets.UTF_8));
        in = new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8));
        for (String line = in.readLine(); !line.isEmpty(); line = in.readLine()) {
            head.add(line);
        }
    }

    boolean isReady() throws IOException {
        return socket.getInputStream().available() > 0;
    }

    /** The next line that is not empty, or null at the end. */
    String line() throws IOException {
        String line = in.readLine();
        return line != null && line.isEmpty() ? line() : line;
    }

    JsonNode next() throws IOException {
        String line = line();
        assertThat(line).isNotNull();
        return line.equals(":") ? next() : Client.json(line.substring("data:".length()));
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
