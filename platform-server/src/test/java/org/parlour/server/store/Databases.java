package org.parlour.server.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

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
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Empty databases of each kind. PostgreSQL's are in one temporary cluster on loopback, which ends with the JVM. */
public enum Databases {
    SQLITE,
    POSTGRESQL;

    private static String cluster;
    private static int count;

    /** The JDBC URL of a new one. */
    public String fresh(Path folder) throws Exception {
        return this == SQLITE ? "jdbc:sqlite:" + folder.resolve("parlour.db") : freshSchema();
    }

    public static void execute(String url, String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url)) {
            Sql.update(connection, sql);
        }
    }

    private static synchronized String freshSchema() throws Exception {
        if (cluster == null) {
            Optional<Path> programs = programs();
            assumeTrue(programs.isPresent() || "true".equals(System.getenv("CI")), "PostgreSQL is not installed");
            cluster = start(programs.orElseThrow(() -> new AssertionError("CI needs PostgreSQL")));
        }
        String schema = "test" + ++count;
        execute(cluster, "CREATE SCHEMA " + schema);
        return cluster + "&currentSchema=" + schema;
    }

    /** On the PATH, or where Debian keeps them. */
    private static Optional<Path> programs() {
        File[] versions = new File("/usr/lib/postgresql").listFiles();
        return Stream.concat(
                        Stream.of(System.getenv("PATH").split(File.pathSeparator))
                                .map(Path::of),
                        Stream.ofNullable(versions)
                                .flatMap(Stream::of)
                                .map(version -> version.toPath().resolve("bin")))
                .filter(folder -> Files.isExecutable(folder.resolve("initdb")))
                .findFirst();
    }

    private static String start(Path programs) throws Exception {
        Path home = Files.createTempDirectory("parlour-postgresql");
        if (isRoot()) {
            Files.setOwner(
                    home, home.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("postgres"));
        }
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        String settings = "-p " + port + " -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off";
        run(home, programs.resolve("initdb"), "-U", "parlour", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
        run(home, programs.resolve("pg_ctl"), "-l", "log", "-o", settings, "start");
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(home, programs)));
        return "jdbc:postgresql://127.0.0.1:" + port + "/postgres?user=parlour";
    }

    private static void stop(Path home, Path programs) {
        try {
            run(home, programs.resolve("pg_ctl"), "-m", "immediate", "stop");
            try (Stream<Path> files = Files.walk(home)) {
                files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
            }
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    private static void run(Path home, Path program, String... args) throws IOException, InterruptedException {
        // PostgreSQL refuses to run as root.
        List<String> command = new ArrayList<>(isRoot() ? List.of("runuser", "-u", "postgres", "--") : List.of());
        command.addAll(List.of(program.toString(), "-D", "data"));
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
