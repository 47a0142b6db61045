package org.parlour.distribution.faults;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static org.parlour.distribution.Parlour.parlour;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.parlour.distribution.Parlour;
import org.parlour.distribution.Server;

/** What each test here has: a database, a plugins folder with {@link CountPlugin} in it, and servers that end with it. */
abstract class ServerFixture {
    static final Duration TIMEOUT = Server.TIMEOUT;

    private final List<Server> servers = new ArrayList<>();
    Database database;
    int heapMib = 256;

    @TempDir
    Path folder;

    @BeforeEach
    void createDatabaseAndPlugins() throws IOException {
        database = Database.sqlite(folder.resolve("parlour.db"));
        Files.createDirectory(plugins());
        install(CountPlugin.FIRST);
    }

    @AfterEach
    void killServers() {
        servers.forEach(Server::kill);
    }

    static ConditionFactory await() {
        return Awaitility.await()
                .atMost(TIMEOUT)
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(50));
    }

    Path plugins() {
        return folder.resolve("plugins");
    }

    void install(CountPlugin edition) throws IOException {
        Files.move(
                Files.copy(edition.jar(), folder.resolve("new.jar")), plugins().resolve("count.jar"), ATOMIC_MOVE);
    }

    /** A server with a small heap and no rate limits. A limit is given as {@code NAME=VALUE}. */
    Server serve(String... limits) throws IOException {
        return launch(limits).ready();
    }

    /** The same, without waiting for it. */
    Server launch(String... limits) throws IOException {
        return launch(List.of("--no-rate-limit"), limits);
    }

    /** Two servers that start at the same moment. */
    List<Server> serveTwo() throws Exception {
        Server one = launch();
        Server other = launch();
        return List.of(one.ready(), other.ready());
    }

    Server launch(List<String> flags, String... limits) throws IOException {
        Parlour command = parlour("serve", "--port=0", "--db", database.url(), "--plugins", plugins(), "--lang=en");
        command.process().command().addAll(flags);
        command.jvmOption("-Xmx" + heapMib + "m")
                .jvmOption("-Dcount.folder=" + folder)
                // A server that is killed cannot clear its temporary files away.
                .jvmOption("-Djava.io.tmpdir=" + folder);
        List.of(limits).forEach(limit -> command.jvmOption("-Dparlour.limit." + limit));
        Server server = Server.launch(command, folder.resolve("server" + servers.size() + ".log"));
        servers.add(server);
        return server;
    }

    /** Returns when the rules are in a {@code loop}, or the bot {@code dawdler} is thinking. */
    void awaitSomeoneAtTheGate() {
        await().until(() -> Files.exists(folder.resolve("waiting")));
    }

    void openTheGate() throws IOException {
        Files.createFile(folder.resolve("gate"));
    }
}
