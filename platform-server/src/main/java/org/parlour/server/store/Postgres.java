package org.parlour.server.store;

import static org.parlour.server.problem.Problem.WORDS;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.function.ObjLongConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.parlour.server.plugins.Threads;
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
    private static final Pattern PAYLOAD = Pattern.compile("(\\S+) (\\d{1,18}) (\\S+)");
    private static final int SCHEMA_LOCK = "parlour".hashCode();
    private static final int CONNECT_SECONDS = 3;
    private static final int ANSWER_SECONDS = 10;
    private static final int LISTEN_MILLIS = 1000;

    private final PGSimpleDataSource source = new PGSimpleDataSource();
    private final String name;

    /** Marks this server's notifications, which it has no need to hear. */
    private final String sender = UUID.randomUUID().toString();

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

    /**
     * A server that freezes or is cut off in mid-commit must not keep its locks from the others. And a statement must
     * end before the driver stops waiting for it, or it would go on running and hold its connection.
     */
    @Override
    public String initSql() {
        return "SET idle_in_transaction_session_timeout = '5s'; SET statement_timeout = "
                + TimeUnit.SECONDS.toMillis(source.getSocketTimeout()) * 4 / 5;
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
        connection.setNetworkTimeout(Runnable::run, 0);
        Sql.update(connection, "SET LOCAL statement_timeout = 0");
        Sql.query(connection, "SELECT pg_advisory_xact_lock(?)", row -> true, SCHEMA_LOCK);
    }

    @Override
    public void checkEncoding(Connection connection) throws SQLException {
        String encoding = Sql.query(connection, "SHOW server_encoding", row -> row.getString(1))
                .get(0);
        if (!encoding.equals("UTF8")) {
            throw WORDS.refuse("store.encoding", name, encoding);
        }
    }

    @Override
    public void publish(Connection connection, List<Head> heads) throws SQLException {
        Object[] payloads = heads.stream()
                .map(each -> each.id() + " " + each.version() + " " + sender)
                .toArray();
        try (PreparedStatement notify =
                connection.prepareStatement("SELECT pg_notify('parlour', payload) FROM unnest(?) AS payload")) {
            notify.setArray(1, connection.createArrayOf("text", payloads));
            notify.execute();
        }
    }

    @Override
    public Runnable listen(ObjLongConsumer<String> listener) {
        Thread thread = Threads.named("listener").newThread(() -> keepListening(listener));
        thread.start();
        return thread::interrupt;
    }

    private void keepListening(ObjLongConsumer<String> listener) {
        try {
            while (true) {
                try (Connection connection = source.getConnection()) {
                    receive(connection, listener);
                } catch (SQLException e) {
                    LOG.debug("Not listening to other servers: {}", e.getMessage());
                }
                Thread.sleep(LISTEN_MILLIS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void receive(Connection connection, ObjLongConsumer<String> listener) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute("LISTEN parlour");
        }
        while (!Thread.currentThread().isInterrupted()) {
            for (PGNotification heard : connection.unwrap(PGConnection.class).getNotifications(LISTEN_MILLIS)) {
                Matcher payload = PAYLOAD.matcher(heard.getParameter());
                if (payload.matches() && !payload.group(3).equals(sender)) {
                    listener.accept(payload.group(1), Long.parseLong(payload.group(2)));
                }
            }
        }
    }
}
