package org.parlour.server;

import java.util.List;
import java.util.function.Supplier;
import org.parlour.host.plugins.Catalog;
import org.parlour.server.hall.Alarms;
import org.parlour.server.hall.Hall;
import org.parlour.server.http.Front;
import org.parlour.server.store.Store;

/** A running server. */
public final class ParlourServer implements AutoCloseable {
    private final Hall hall;
    private final Front front;
    private final String address;
    private final String storage;

    ParlourServer(ServerOptions options, Supplier<Catalog> catalog, Supplier<Alarms> time) {
        Store store = Store.open(options.database(), options.password());
        Alarms alarms = time.get();
        storage = store.name();
        hall = new Hall(store, catalog, alarms, options.retention());
        front = new Front(hall, alarms, options.rateLimits(), options.language());
        try {
            String host = options.host();
            int port = front.listen(host, options.port());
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
        return new ParlourServer(options, catalog, Alarms::system);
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
        return front.routes();
    }

    /** Finishes the requests in flight, and stops. */
    @Override
    public void close() {
        front.close();
        hall.close();
    }
}
