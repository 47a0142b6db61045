package org.parlour.server.store;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import org.sqlite.jdbc4.JDBC4Connection;
import org.sqlite.jdbc4.JDBC4PreparedStatement;

/**
 * A connection that keeps its few statements until it closes, as PostgreSQL's driver does by itself. Compiling one
 * costs more than running it.
 */
final class SqliteConnection extends JDBC4Connection {
    private final Map<String, PreparedStatement> kept = new HashMap<>();

    SqliteConnection(String url, String file, Properties settings) throws SQLException {
        super(url, file, settings);
        // On macOS a plain sync leaves the data in the drive's cache. The driver's own setting misspells this pragma.
        try (Statement statement = createStatement()) {
            statement.execute("PRAGMA fullfsync = ON");
        }
    }

    @Override
    public PreparedStatement prepareStatement(String sql) throws SQLException {
        PreparedStatement statement = kept.get(sql);
        // The driver closes one that fails.
        if (statement == null || statement.isClosed()) {
            statement = new JDBC4PreparedStatement(this, sql) {
                @Override
                public void close() throws SQLException {
                    clearBatch();
                }
            };
            kept.put(sql, statement);
        }
        return statement;
    }
}
