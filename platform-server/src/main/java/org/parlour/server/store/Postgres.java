package org.parlour.server.store;

import static org.parlour.server.problem.Problem.WORDS;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.postgresql.Driver;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;
import org.postgresql.ds.PGSimpleDataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A database that any number of servers share. They wake each other with LISTEN and NOTIFY. */
final class Postgres implements Database {
    static final String SCHEME = "jdbc:postgresql:";
    private static final Logger LOG = LoggerFactory.getLogger(Postgres.class);
    private static final Pattern NOTICE = Pattern.compile("(\\S+) (\\d{1,18}) (\\d{1,9})");
    private static final int SCHEMA_LOCK = "parlour".hashCode();
    private static final int CONNECT_SECONDS = 3;
    private static final int ANSWER_SECONDS = 10;
    private static final int LISTEN_MILLIS = 1000;

    private final PGSimpleDataSource source = new PGSimpleDataSource();
    private final String name;

    Postgres(String url, @Nullable String password) {
        // The driver would quote a bad URL, password and all.
        name = url.replaceFirst("\\?.*", "");
        if (name.contains("@") || Driver.parseURL(name, null) == null || Driver.parseURL(url, null) == null) {
            throw WORDS.refuse("store.kind");
        }
        source.setApplicationName("parlour");
        source.setConnectTimeout(CONNECT_SECONDS);
        source.setSocketTimeout(ANSWER_SECONDS);
        source.setTcpKeepAlive(true);
        if (password != null) {
            source.setPassword(password);
        }
        source.setUrl(url);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public DataSource source() {
        return source;
    }

    /** A server that freezes or is cut off in mid-commit must not keep its locks from the others. */
    @Override
    public String prelude() {
        return "SET idle_in_transaction_session_timeout = '5s'";
    }

    @Override
    public String serial() {
        return "BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY";
    }

    @Override
    public String clustered() {
        return "";
    }

    @Override
    public void lockSchema(Connection connection) throws SQLException {
        Sql.query(connection, "SELECT pg_advisory_xact_lock(?)", row -> true, SCHEMA_LOCK);
    }

    @Override
    public void publish(Connection connection, List<News> news) throws SQLException {
        Object[] notices = news.stream()
                .map(each -> each.id() + " " + each.version() + " " + each.step())
                .toArray();
        try (PreparedStatement notify =
                connection.prepareStatement("SELECT pg_notify('parlour', notice) FROM unnest(?) AS notice")) {
            notify.setArray(1, connection.createArrayOf("text", notices));
            notify.execute();
        }
    }

    @Override
    public Runnable subscribe(Consumer<News> listener) {
        Thread thread = new Thread(() -> keepListening(listener), "parlour-listener");
        thread.setDaemon(true);
        thread.start();
        return thread::interrupt;
    }

    private void keepListening(Consumer<News> listener) {
        try {
            while (true) {
                try (Connection connection = source.getConnection()) {
                    listen(connection, listener);
                } catch (SQLException e) {
                    LOG.debug("Not listening to other servers: {}", e.getMessage());
                }
                Thread.sleep(LISTEN_MILLIS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static void listen(Connection connection, Consumer<News> listener) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute("LISTEN parlour");
        }
        while (!Thread.currentThread().isInterrupted()) {
            for (PGNotification heard : connection.unwrap(PGConnection.class).getNotifications(LISTEN_MILLIS)) {
                Matcher notice = NOTICE.matcher(heard.getParameter());
                if (notice.matches()) {
                    listener.accept(new News(
                            notice.group(1), Long.parseLong(notice.group(2)), Integer.parseInt(notice.group(3))));
                }
            }
        }
    }
}
