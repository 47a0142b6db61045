package org.parlour.server;

import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * What an operator chooses.
 *
 * @param port 0 for any that is free
 * @param database a SQLite file or a PostgreSQL JDBC URL
 * @param password the database's, unless the URL has one
 * @param retention how long a match is kept after its last change; for ever if absent
 * @param language for requests that name none
 * @param seed makes dice, bots and pauses repeat. It is for tests, since anyone who knows it knows every secret
 */
public record ServerOptions(
        String host,
        int port,
        String database,
        @Nullable String password,
        boolean rateLimits,
        Optional<Duration> retention,
        Locale language,
        OptionalLong seed) {
    /** With dice that nobody can predict. */
    public ServerOptions(
            String host,
            int port,
            String database,
            @Nullable String password,
            boolean rateLimits,
            Optional<Duration> retention,
            Locale language) {
        this(host, port, database, password, rateLimits, retention, language, OptionalLong.empty());
    }

    public ServerOptions withSeed(long chosen) {
        return new ServerOptions(
                host, port, database, password, rateLimits, retention, language, OptionalLong.of(chosen));
    }

    /** Without the password. */
    @Override
    public String toString() {
        return host + ":" + port;
    }
}
