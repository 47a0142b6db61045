package org.parlour.server.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.function.ObjLongConsumer;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** All that differs between the two databases. */
interface Database {
    /** A JDBC URL, or else the name of a SQLite file. */
    static Database at(String place, @Nullable String password) {
        return place.startsWith(Postgres.SCHEME) ? new Postgres(place, password) : Sqlite.at(place);
    }

    /** Where it is, without a password. */
    String name();

    DataSource source();

    /** What is run on each new connection, if anything. */
    @Nullable
    String initSql();

    /** The type of a primary key that numbers rows by itself. */
    String serial();

    /** What follows the definition of a table whose rows are best kept in the order of its key. */
    String clustered();

    /** Keeps other servers from migrating until this transaction ends, however long it takes. */
    void lockSchema(Connection connection) throws SQLException;

    /** Refuses a new database that could not hold every player's name. */
    default void checkEncoding(Connection connection) throws SQLException {}

    /** Tells other servers, when this transaction commits. */
    default void publish(Connection connection, List<Head> heads) throws SQLException {}

    /**
     * Passes on the ids and versions that other servers publish. Some may be lost.
     *
     * @return the way to stop
     */
    default Runnable listen(ObjLongConsumer<String> listener) {
        return () -> {};
    }
}
