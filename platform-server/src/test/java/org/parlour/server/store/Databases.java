package org.parlour.server.store;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import org.parlour.server.cluster.Cluster;

/** Empty databases of each kind. */
public enum Databases {
    SQLITE,
    POSTGRESQL;

    /** The JDBC URL of a new one. */
    public String fresh(Path folder) throws Exception {
        return this == SQLITE
                ? "jdbc:sqlite:" + folder.resolve("parlour.db")
                : Cluster.shared().freshSchema();
    }

    public static void execute(String url, String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url)) {
            Sql.update(connection, sql);
        }
    }
}
