package org.parlour.launcher.serve;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.parlour.engine.text.Words;
import org.parlour.launcher.cli.CommonOptions;
import org.parlour.server.ServerOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code parlour serve}. */
@Command(name = "serve", description = "Serve the games to browsers, and over HTTP.")
public final class ServeCommand implements Callable<Integer> {
    private static final String PASSWORD = "PARLOUR_DB_PASSWORD";
    private static final int LAST_PORT = 65_535;

    @Mixin
    private CommonOptions common = new CommonOptions();

    @Option(
            names = "--host",
            paramLabel = "H",
            description = "The address to listen on: 127.0.0.1, or 0.0.0.0 for other machines too.")
    private String host = "127.0.0.1";

    @Option(names = "--port", paramLabel = "P", description = "The port: 8080, or 0 for any that is free.")
    private int port = 8080;

    @Option(
            names = "--db",
            paramLabel = "FILE_OR_JDBC_URL",
            description =
                    "A SQLite file (parlour.db) or jdbc:postgresql://HOST/NAME?user=USER, whose password may be in "
                            + PASSWORD + ".")
    private String database = "parlour.db";

    @Option(
            names = "--retention-days",
            paramLabel = "N",
            description = "Delete any match that has not changed for so long. Otherwise only unused ones are.")
    private @Nullable Integer retentionDays;

    @Option(names = "--no-rate-limit", description = "For load tests.")
    private boolean unlimited;

    @Option(
            names = "--allow-origin",
            paramLabel = "URL",
            description = "Let pages from there use /api. It may be repeated.")
    private List<String> origins = List.of();

    @Option(
            names = "--trust-proxy",
            paramLabel = "ADDRESS",
            description = "Count rates by the client that this proxy names in X-Forwarded-For. It may be repeated.")
    private List<String> proxies = List.of();

    @Option(
            names = "--push-service",
            paramLabel = "HOST",
            description =
                    "Send notices only there, and not to the browsers' usual services. It may be repeated, or be none.")
    private List<String> pushServices = List.of();

    @Override
    public Integer call() throws InterruptedException {
        Words words = common.words("parlour.serve");
        checkCanServe(port, common);
        if (retentionDays != null && retentionDays < 1) {
            throw words.refuse("serve.retention", retentionDays);
        }
        ServerOptions options = new ServerOptions()
                .host(host)
                .port(port)
                .database(database)
                .password(System.getenv(PASSWORD))
                .rateLimits(!unlimited)
                .language(common.language());
        Optional.ofNullable(retentionDays).map(Duration::ofDays).ifPresent(options::retention);
        origins.forEach(options::allowOrigin);
        options.trustProxies(proxies);
        if (!pushServices.isEmpty()) {
            options.pushServices(pushServices.stream()
                    .filter(host -> !host.equalsIgnoreCase("none"))
                    .toList());
        }
        new ServerRunner(common, words).run(options);
        return 0;
    }

    /** Also refuses an installation from which Java could not read the server's files. */
    static int checkCanServe(int port, CommonOptions common) {
        Words words = common.words("parlour.serve");
        if (port < 0 || port > LAST_PORT) {
            throw words.refuse("serve.port", port, LAST_PORT);
        }
        if (CommonOptions.home()
                .toAbsolutePath()
                .resolve("lib")
                .toUri()
                .toString()
                .contains("!/")) {
            throw words.refuse("serve.folder", CommonOptions.home().toString());
        }
        return port;
    }
}
