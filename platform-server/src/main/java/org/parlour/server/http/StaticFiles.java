package org.parlour.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The browser client's files and its library's. With the property {@code parlour.web}, the client's come from there. */
final class StaticFiles {
    private static final String CLIENT = "META-INF/parlour-web";
    private static final String LIBRARY_PATH = "/webjars/lit-html";
    private static final String LIBRARY = "META-INF/resources/webjars/lit-html/3.3.1";
    /** No part begins with a dot, so no path leaves its folder. */
    private static final Pattern FILE = Pattern.compile("(?:/\\w[\\w.-]{0,99}){1,8}\\.(\\w+)");

    private static final String POLICY = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none';"
            + " form-action 'self'; frame-ancestors 'none'";
    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "json", Reply.JSON,
            "map", Reply.JSON,
            "webmanifest", "application/manifest+json",
            "svg", "image/svg+xml",
            "png", "image/png");

    private final @Nullable String folder = System.getProperty("parlour.web");

    private final boolean playtest;

    /** For a playtest, the page runs another script. */
    StaticFiles(boolean playtest) {
        this.playtest = playtest;
    }

    Optional<Reply> find(String path) {
        if (playtest && path.equals("/js/main.js")) {
            return Optional.of(Reply.file("text/javascript", "import \"./playtest/main.js\";".getBytes(UTF_8)));
        }
        Matcher file = FILE.matcher(path.equals("/") ? "/index.html" : path);
        String type = file.matches() ? TYPES.get(file.group(1)) : null;
        if (type == null) {
            return Optional.empty();
        }
        try (InputStream in = open(file.group())) {
            return in == null
                    ? Optional.empty()
                    : Optional.of(Reply.file(type, in.readAllBytes())
                            .with("Content-Security-Policy", POLICY)
                            .with("Referrer-Policy", "no-referrer"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private @Nullable InputStream open(String path) throws IOException {
        ClassLoader jars = StaticFiles.class.getClassLoader();
        if (path.startsWith(LIBRARY_PATH + "/")) {
            return jars.getResourceAsStream(LIBRARY + path.substring(LIBRARY_PATH.length()));
        }
        if (folder == null) {
            return jars.getResourceAsStream(CLIENT + path);
        }
        Path file = Path.of(folder, path);
        return Files.isRegularFile(file) ? Files.newInputStream(file) : null;
    }
}
