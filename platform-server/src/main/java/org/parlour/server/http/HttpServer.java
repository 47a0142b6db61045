package org.parlour.server.http;

import static org.parlour.server.problem.Problem.WORDS;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.eclipse.jetty.io.Connection;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.GracefulHandler;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.parlour.engine.text.InputException;
import org.parlour.server.match.MatchRegistry;
import org.parlour.server.match.Scheduler;
import org.parlour.server.playtest.GameProject;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Jetty, set up with every route. */
public final class HttpServer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(HttpServer.class);
    /** For connections, files and uploads. Matches run on other threads. */
    private static final int THREADS = 32;

    private static final int ACCEPT_QUEUE_SIZE = 4096;
    private static final long STOP_MILLIS = 20_000;

    private final Server jetty;
    private final ServerConnector connector;
    private final GracefulHandler inFlight;
    private final Streams streams;
    private final List<Route> routes;

    /** Does not listen yet. The language is for requests that name none. */
    public HttpServer(
            MatchRegistry matches,
            Scheduler scheduler,
            boolean rateLimits,
            TrustedProxies proxies,
            Locale language,
            Set<String> origins,
            Optional<GameProject> project) {
        RateLimiter limiter = new RateLimiter(rateLimits, proxies, scheduler);
        ErrorHandler errors = new ErrorHandler();
        streams = new Streams(matches, limiter, scheduler);
        routes = Stream.of(
                        new TableRoutes(matches, limiter).routes(),
                        new MatchRoutes(matches, limiter, streams).routes(),
                        new SeatRoutes(matches, limiter).routes(),
                        new LobbyRoutes(matches).routes(),
                        project.map(author -> new PlaytestRoutes(author).routes())
                                .orElse(List.of()),
                        new OperatorRoutes(matches, streams, new Metrics(matches, streams, errors)).routes())
                .flatMap(List::stream)
                .toList();

        QueuedThreadPool threads = new QueuedThreadPool(THREADS);
        threads.setName("parlour-http");
        jetty = new Server(threads);
        inFlight =
                new GracefulHandler(new Router(routes, limiter, new Languages(language), errors, project.isPresent()));
        jetty.setHandler(CrossOrigin.allowing(origins, inFlight));
        jetty.setErrorHandler(errors);

        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        // The header cache takes up to 100 KiB for each connection.
        http.setHeaderCacheSize(0);
        connector = new ServerConnector(
                jetty, runningConnectionsInline(threads), null, null, -1, -1, new HttpConnectionFactory(http));
        connector.setAcceptQueueSize(ACCEPT_QUEUE_SIZE);
        jetty.addConnector(connector);
    }

    /**
     * After an asynchronous reply, Jetty hands the connection to another thread to read its next request. No handler
     * here blocks, so the hand-over is saved.
     */
    private static Executor runningConnectionsInline(Executor threads) {
        return task -> (task instanceof Connection ? (Executor) Runnable::run : threads).execute(task);
    }

    /**
     * Begins to answer, and gives the port.
     *
     * @throws InputException if it cannot listen there
     */
    public int listen(String host, int port) {
        if (new InetSocketAddress(host, port).isUnresolved()) {
            throw WORDS.refuse("listen.host", host);
        }
        connector.setHost(host);
        connector.setPort(port);
        try {
            connector.open();
            jetty.start();
        } catch (IOException e) {
            Throwable cause = e.getCause() != null ? e.getCause() : e;
            throw new InputException(WORDS.message("listen.failed", host, port, String.valueOf(cause.getMessage())), e);
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
        return connector.getLocalPort();
    }

    /** Every route, as its method and path. */
    public List<String> routes() {
        return routes.stream().map(route -> route.method() + " " + route.path()).toList();
    }

    /** Finishes the requests in flight, and takes no more. */
    @Override
    public void close() {
        // Jetty's own graceful stop would also wait for idle connections, and would hurry slow senders.
        var finished = inFlight.shutdown();
        streams.end();
        try {
            finished.orTimeout(STOP_MILLIS, TimeUnit.MILLISECONDS).join();
        } catch (CompletionException e) {
            LOG.warn("{} requests were cut short", inFlight.getCurrentRequestCount());
        }
        LifeCycle.stop(jetty);
        connector.close();
    }
}
