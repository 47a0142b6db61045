package org.parlour.server;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.parlour.api.Game;
import org.parlour.host.plugins.Catalog;
import org.parlour.server.games.Tally;
import org.parlour.server.games.Whispers;

/** Servers in this JVM on loopback, with one database, one set of games and one fake clock between them. */
final class TestServers implements AfterEachCallback {
    static final String PAIR = "{'game': 'tally', 'seats': [{'name': 'Ann'}, {'name': 'Bob'}]}";

    final FakeScheduler time = new FakeScheduler();
    final List<ParlourServer> running = new ArrayList<>();
    final Path folder = temporaryFolder();
    String database = folder.resolve("parlour.db").toString();
    boolean rateLimits;
    Consumer<ServerOptions> more = options -> {};
    Optional<Duration> retention = Optional.empty();
    private volatile Catalog catalog = Catalog.of(new Tally(), new Whispers());

    void install(Game... games) {
        install(Catalog.of(games));
    }

    void install(Catalog installed) {
        // A new jar is always later than the fault that it repairs.
        time.pass(Duration.ofMillis(1));
        catalog = installed;
    }

    Client start() {
        ServerOptions options = new ServerOptions()
                .port(0)
                .database(database)
                .rateLimits(rateLimits)
                .language(Locale.ENGLISH)
                .seed(1);
        retention.ifPresent(options::retention);
        more.accept(options);
        ParlourServer server = new ParlourServer(options, () -> catalog, time::forOneServer);
        running.add(server);
        return new Client(server.address(), List.of());
    }

    /** Stops the server that was started first. */
    void stop() {
        running.remove(0).close();
    }

    Client restartAfter(Duration downtime) {
        stop();
        time.skip(downtime);
        return start();
    }

    /** Waits, with the clock standing still, for what other threads are doing. */
    void await(Callable<Boolean> condition) {
        Awaitility.await()
                .pollInSameThread()
                .pollInterval(Duration.ofMillis(5))
                .atMost(Duration.ofMinutes(1))
                .until(() -> {
                    time.pass(Duration.ZERO);
                    return condition.call();
                });
    }

    /** Lets time pass until something has happened. */
    void passUntil(Callable<Boolean> condition) {
        await(() -> {
            time.pass(Duration.ofMillis(250));
            return condition.call();
        });
    }

    static long metric(Client server, String name) {
        return server.get("/metrics")
                .body()
                .lines()
                .filter(line -> line.startsWith("parlour_" + name + " "))
                .mapToLong(line -> (long) Double.parseDouble(line.substring(line.indexOf(' ') + 1)))
                .findFirst()
                .orElseThrow();
    }

    @Override
    public void afterEach(ExtensionContext context) throws IOException {
        running.forEach(ParlourServer::close);
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }

    private static Path temporaryFolder() {
        try {
            return Files.createTempDirectory("parlour-test");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
