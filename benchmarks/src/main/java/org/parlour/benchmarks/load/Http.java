package org.parlour.benchmarks.load;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;

/** Requests over connections that are kept and shared, as a reverse proxy's are. Any refusal ends the run. */
final class Http {
    static final String END_OF_HEAD = "\r\n\r\n";

    private final Deque<Connection> idle = new ArrayDeque<>();
    private final Loop loop;

    Http(Loop loop) {
        this.loop = loop;
    }

    void get(String path, String token, Consumer<String> answer) {
        send(head("GET", path, token) + END_OF_HEAD, answer);
    }

    void post(String path, String token, String json, Consumer<String> answer) {
        send(
                head("POST", path, token) + "\r\nContent-Type: application/json\r\nContent-Length: " + json.length()
                        + END_OF_HEAD + json,
                answer);
    }

    static String head(String method, String path, String token) {
        return method + " " + path + " HTTP/1.1\r\nHost: localhost"
                + (token.isEmpty() ? "" : "\r\nAuthorization: Bearer " + token);
    }

    /** What stands between the first {@code before} and the next {@code after}. */
    static String between(String text, String before, char after) {
        int start = text.indexOf(before);
        if (start < 0) {
            throw new IllegalStateException("No " + before + " in " + text);
        }
        return text.substring(start + before.length(), text.indexOf(after, start + before.length()));
    }

    private void send(String request, Consumer<String> answer) {
        while (!idle.isEmpty() && !idle.element().wire.isOpen()) {
            idle.pop();
        }
        Connection connection = idle.isEmpty() ? new Connection() : idle.pop();
        connection.answer = answer;
        connection.wire.send(request);
    }

    private final class Connection {
        final Loop.Wire wire = loop.connect(this::read);
        Consumer<String> answer = body -> {};

        private int read(String text) {
            int head = text.indexOf(END_OF_HEAD);
            if (head < 0) {
                return 0;
            }
            int body = head + END_OF_HEAD.length();
            int end = body + Integer.parseInt(between(text, "Content-Length: ", '\r'));
            if (text.length() < end) {
                return 0;
            }
            if (!text.startsWith("HTTP/1.1 20")) {
                throw new IllegalStateException(text);
            }
            idle.push(this);
            answer.accept(text.substring(body, end));
            return end;
        }
    }
}
