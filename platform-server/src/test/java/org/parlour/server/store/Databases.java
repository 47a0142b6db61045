package org.parlour.server.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import org.parlour.server.cluster.Cluster;

/** Empty databases of each kind. */
public enum Databases {
    SQLITE,
    POSTGRESQL;

    public static final Path SCHEMA_1 = Path.of("src/test/resources/schema-1");

    /** The JDBC URL of a new one. */
    public String fresh(Path folder) throws Exception {
        return this == SQLITE
                ? "jdbc:sqlite:" + folder.resolve("parlour.db")
                : Cluster.shared().freshSchema();
    }

    /** The JDBC URL of a copy of what 1.0.0 made. */
    public String ofSchema1(Path folder) throws Exception {
        String url = fresh(folder);
        if (this == SQLITE) {
            Files.copy(SCHEMA_1.resolve("sqlite.db"), folder.resolve("parlour.db"));
        } else {
            execute(url, Files.readString(SCHEMA_1.resolve("postgresql.sql")));
        }
        return url;
    }

    /** The number that a query gives. */
    public static long number(String url, String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url)) {
            return Sql.query(connection, sql, row -> row.getLong(1)).get(0);
        }
    }

    public static void execute(String url, String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url)) {
            try (Statement statement = connection.createStatement()) {
                statement.execute(sql);
            }
        }
    }
}
