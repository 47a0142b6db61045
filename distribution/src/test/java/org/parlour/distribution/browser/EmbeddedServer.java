package org.parlour.distribution.browser;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.awaitility.Awaitility;
import org.parlour.distribution.Client;
import org.parlour.distribution.Parlour;
import org.parlour.host.plugins.PluginWatcher;
import org.parlour.server.ParlourServer;
import org.parlour.server.ServerOptions;

/** A server in this JVM, with the built installation's games, and a database and a plugins folder of its own. */
final class EmbeddedServer implements AutoCloseable {
    private static final long SEED = 1;

    private final Path folder;
    private final PluginWatcher watcher;
    private ParlourServer server;

    EmbeddedServer(Path folder) throws IOException {
        this.folder = folder;
        watcher = PluginWatcher.start(
                List.of(Parlour.HOME.resolve("games"), Files.createDirectories(plugins())), catalog -> {});
        start(0);
    }

    Path plugins() {
        return folder.resolve("plugins");
    }

    /** Packs a game of these tests into a jar, and gives its place among the plugins. */
    Path install(Class<?> game) throws IOException {
        return install(game, Map.of());
    }

    /** With these other files, by their paths in the jar. */
    Path install(Class<?> game, Map<String, String> files) throws IOException {
        Path jar = folder.resolve("unfinished.jar");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            zip.putNextEntry(new ZipEntry("META-INF/services/org.parlour.api.Game"));
            zip.write(game.getName().getBytes(StandardCharsets.UTF_8));
            for (Map.Entry<String, String> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue().getBytes(StandardCharsets.UTF_8));
            }
            for (String file : Stream.of(game.getNestMembers())
                    .map(type -> type.getName().replace('.', '/') + ".class")
                    .toList()) {
                try (InputStream bytes = game.getResourceAsStream("/" + file)) {
                    zip.putNextEntry(new ZipEntry(file));
                    bytes.transferTo(zip);
                }
            }
        }
        return Files.move(jar, plugins().resolve(game.getSimpleName() + ".jar"));
    }

    /** Drops in the examples that have art, and waits for them. */
    void installExamples() throws IOException {
        for (String game : List.of("chess", "clues", "guilds", "hamlets", "hex", "skerries")) {
            Path jar = Files.copy(
                    Parlour.ROOT.resolve("examples/%1$s/target/%1$s.jar".formatted(game)),
                    folder.resolve(game + ".jar"));
            Files.move(jar, plugins().resolve(jar.getFileName()));
        }
        Awaitility.await()
                .atMost(Client.TIMEOUT)
                .until(() -> client().get("/api/games", null)
                        .ok()
                        .findValuesAsString("id")
                        .containsAll(List.of("chess", "clues", "guilds", "hamlets", "hex", "skerries")));
    }

    String address() {
        return server.address();
    }

    Client client() {
        return () -> URI.create(address());
    }

    /** Stops it while the action runs, and then starts it again where it was. */
    void whileDown(Runnable action) {
        server.close();
        try {
            action.run();
        } finally {
            start(client().address().getPort());
        }
    }

    private void start(int port) {
        String database = folder.resolve("parlour.db").toString();
        var options = new ServerOptions().port(port).database(database).language(Locale.ENGLISH);
        server = ParlourServer.start(options.seed(SEED), watcher::catalog);
    }

    @Override
    public void close() {
        server.close();
        watcher.close();
    }
}
