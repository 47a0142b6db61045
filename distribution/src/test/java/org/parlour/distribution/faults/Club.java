package org.parlour.distribution.faults;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static org.parlour.distribution.Parlour.parlour;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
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
import org.parlour.server.cluster.Cluster;

/** What each test here has: a database, a plugins folder with {@link Count} in it, and servers that end with it. */
abstract class Club {
    static final Duration PATIENCE = Server.PATIENCE;

    private final List<Server> servers = new ArrayList<>();
    String database;

    @TempDir
    Path folder;

    @BeforeEach
    void open() throws IOException {
        database = "jdbc:sqlite:" + folder.resolve("parlour.db");
        Files.createDirectory(plugins());
        install(Count.FIRST);
    }

    @AfterEach
    void close() {
        servers.forEach(Server::kill);
    }

    static ConditionFactory await() {
        return Awaitility.await()
                .atMost(PATIENCE)
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(50));
    }

    void usePostgresql() throws Exception {
        database = Cluster.shared().freshSchema();
    }

    Path plugins() {
        return folder.resolve("plugins");
    }

    void install(Count edition) throws IOException {
        Files.move(
                Files.copy(edition.jar(), folder.resolve("new.jar")), plugins().resolve("count.jar"), ATOMIC_MOVE);
    }

    /** A server with a heap of 256 MiB and no rate limits. A limit is given as {@code NAME=VALUE}. */
    Server serve(String... limits) throws IOException {
        return launch(List.of("--no-rate-limit"), limits).ready();
    }

    /** Two servers that start at the same moment, on an empty PostgreSQL database unless one has been chosen. */
    List<Server> serveTwo() throws Exception {
        if (database.startsWith("jdbc:sqlite:")) {
            usePostgresql();
        }
        Server one = launch(List.of("--no-rate-limit"));
        Server other = launch(List.of("--no-rate-limit"));
        return List.of(one.ready(), other.ready());
    }

    Server launch(List<String> flags, String... limits) throws IOException {
        Parlour command = parlour("serve", "--port=0", "--db", database, "--plugins", plugins(), "--lang=en");
        command.process().command().addAll(flags);
        // A server that is killed cannot clear its temporary files away.
        StringBuilder options = new StringBuilder(" -Xmx256m -Dcount.folder=" + folder + " -Djava.io.tmpdir=" + folder);
        List.of(limits).forEach(limit -> options.append(" -Dparlour.limit.").append(limit));
        command.process().environment().merge("JAVA_OPTS", options.toString(), String::concat);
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

    void sql(String... statements) throws SQLException {
        try (Connection connection = DriverManager.getConnection(database);
                Statement statement = connection.createStatement()) {
            for (String sql : statements) {
                statement.execute(sql);
            }
        }
    }

    /** Asks the database, since asking a server about a match would wake the match. */
    long stored(String query) throws SQLException {
        try (Connection connection = DriverManager.getConnection(database);
                Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery(query)) {
            row.next();
            return row.getLong(1);
        }
    }

    long storedSteps(Match match) throws SQLException {
        return stored("SELECT steps FROM matches WHERE id = '" + match.id() + "'");
    }
}
