package org.parlour.server;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.parlour.host.plugins.Catalog;
import org.parlour.server.http.HttpServer;
import org.parlour.server.match.MatchRegistry;
import org.parlour.server.match.Scheduler;
import org.parlour.server.playtest.GameProject;
import org.parlour.server.store.Store;

/** A running server. */
public final class ParlourServer implements AutoCloseable {
    private final MatchRegistry matches;
    private final HttpServer http;
    private final String address;
    private final String storage;

    ParlourServer(ServerOptions options, Supplier<Catalog> catalog, Supplier<Scheduler> time) {
        this(options, catalog, time, Optional.empty());
    }

    private ParlourServer(
            ServerOptions options, Supplier<Catalog> catalog, Supplier<Scheduler> time, Optional<GameProject> project) {
        Store store = Store.open(options.database, options.password);
        Scheduler scheduler = time.get();
        storage = store.name();
        matches = new MatchRegistry(store, catalog, scheduler, options.retention, options.pushServices, options.seed);
        http = new HttpServer(
                matches, scheduler, options.rateLimits, options.proxies, options.language, options.origins, project);
        try {
            String host = options.host;
            int port = http.listen(host, options.port);
            address = "http://" + (host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host) + ":" + port;
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    /**
     * Opens the database and begins to answer.
     *
     * @param catalog gives the games that are installed now. It is asked often
     * @throws org.parlour.engine.text.InputException if the database or the address cannot be used
     */
    public static ParlourServer start(ServerOptions options, Supplier<Catalog> catalog) {
        return new ParlourServer(options, catalog, Scheduler::system);
    }

    /**
     * The same for an author, with a playtest in place of the gallery. It answers only to localhost.
     *
     * @hidden
     */
    @SuppressWarnings("InvalidBlockTag") // Javadoc does allow it on a method.
    public static ParlourServer startPlaytest(ServerOptions options, GameProject project) {
        Catalog none = Catalog.of();
        return new ParlourServer(
                options, () -> project.catalog().orElse(none), Scheduler::system, Optional.of(project));
    }

    /** Where it listens, such as {@code http://127.0.0.1:8080}. */
    public String address() {
        return address;
    }

    /** Where the matches are, without a password. */
    public String storage() {
        return storage;
    }

    List<String> routes() {
        return http.routes();
    }

    /** Finishes the requests in flight, and stops. */
    @Override
    public void close() {
        http.close();
        matches.close();
    }
}
