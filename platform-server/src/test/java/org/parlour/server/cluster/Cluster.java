package org.parlour.server.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A temporary PostgreSQL cluster on loopback, which ends with the JVM. The distribution's tests use it too. */
public final class Cluster {
    private static Cluster shared;

    private final Path programs;
    private final Path home = Files.createTempDirectory("parlour-postgresql");
    private final int port;
    private int schemas;

    private Cluster(Path programs) throws IOException, InterruptedException {
        this.programs = programs;
        if (isRoot()) {
            Files.setOwner(
                    home, home.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("postgres"));
        }
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        run("initdb", "-U", "parlour", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
        start();
        Runtime.getRuntime().addShutdownHook(new Thread(this::remove));
    }

    /** Without PostgreSQL this skips the test, or in CI fails it. */
    public static synchronized Cluster shared() throws IOException, InterruptedException {
        if (shared == null) {
            shared = new Cluster(programs());
        }
        return shared;
    }

    /** The JDBC URL of an empty schema, which ends with the schema's name. */
    public synchronized String freshSchema() throws SQLException {
        String url = "jdbc:postgresql://127.0.0.1:" + port + "/postgres?user=parlour";
        String schema = "test" + ++schemas;
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            statement.execute("CREATE SCHEMA " + schema);
        }
        return url + "&currentSchema=" + schema;
    }

    public void start() throws IOException, InterruptedException {
        String settings = "-p " + port + " -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off";
        run("pg_ctl", "-l", "log", "-o", settings, "start");
    }

    /** Stops it with no farewell to its clients. */
    public void crash() throws IOException, InterruptedException {
        run("pg_ctl", "-m", "immediate", "stop");
    }

    /** Where Debian keeps them, or on the PATH. */
    private static Path programs() {
        List<Path> debian = Stream.ofNullable(new File("/usr/lib/postgresql").listFiles())
                .flatMap(Stream::of)
                .map(version -> version.toPath().resolve("bin"))
                .toList();
        return Programs.require(debian, "initdb").getParent();
    }

    private void remove() {
        try {
            crash();
            try (Stream<Path> files = Files.walk(home)) {
                files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
            }
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    private void run(String program, String... args) throws IOException, InterruptedException {
        // PostgreSQL refuses to run as root.
        List<String> command = new ArrayList<>(isRoot() ? List.of("runuser", "-u", "postgres", "--") : List.of());
        command.addAll(List.of(programs.resolve(program).toString(), "-D", "data"));
        command.addAll(List.of(args));
        Process process = new ProcessBuilder(command)
                .directory(home.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
    }

    private static boolean isRoot() {
        return "root".equals(System.getProperty("user.name"));
    }
}
