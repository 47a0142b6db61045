package org.parlour.server;

import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.parlour.engine.text.InputException;
import org.parlour.server.http.CrossOrigin;
import org.parlour.server.http.TrustedProxies;
import org.parlour.server.push.PushServices;

/** What an operator chooses. A server reads them as it starts. */
public final class ServerOptions {
    String host = "127.0.0.1";
    int port = 8080;
    String database = "parlour.db";

    @Nullable
    String password;

    boolean rateLimits = true;
    Optional<Duration> retention = Optional.empty();
    Locale language = Locale.getDefault(Locale.Category.DISPLAY);
    OptionalLong seed = OptionalLong.empty();
    TrustedProxies proxies = new TrustedProxies(List.of());
    PushServices pushServices = PushServices.USUAL;
    final Set<String> origins = new LinkedHashSet<>();

    /** The defaults of {@code parlour serve}: this machine only, port 8080, and the file {@code parlour.db}. */
    public ServerOptions() {}

    /** The address to listen on. With {@code 0.0.0.0}, other machines can connect. */
    public ServerOptions host(String address) {
        host = address;
        return this;
    }

    /** The port, or 0 for any that is free. */
    public ServerOptions port(int number) {
        port = number;
        return this;
    }

    /** A SQLite file or a PostgreSQL JDBC URL. */
    public ServerOptions database(String fileOrUrl) {
        database = fileOrUrl;
        return this;
    }

    /** The database's, unless its URL has one. */
    public ServerOptions password(@Nullable String secret) {
        password = secret;
        return this;
    }

    /** They are on, unless this says otherwise. */
    public ServerOptions rateLimits(boolean on) {
        rateLimits = on;
        return this;
    }

    /** Deletes any match that has not changed for so long. Otherwise only unused ones are. */
    public ServerOptions retention(Duration time) {
        retention = Optional.of(time);
        return this;
    }

    /** For requests that name none. */
    public ServerOptions language(Locale chosen) {
        language = chosen;
        return this;
    }

    /** Lets pages from an origin, such as {@code https://example.org}, use the API. It throws an {@link InputException} if that is none. */
    public ServerOptions allowOrigin(String url) {
        origins.add(CrossOrigin.originOf(url));
        return this;
    }

    /** Counts rates by the client that these name in {@code X-Forwarded-For}. Each is an address or a network, or else it throws an {@link InputException}. */
    public ServerOptions trustProxies(List<String> addresses) {
        proxies = new TrustedProxies(addresses);
        return this;
    }

    /** Sends notices only to these hosts, in place of the browsers' usual push services. It throws an {@link InputException} for what is no host. */
    public ServerOptions pushServices(List<String> hosts) {
        pushServices = PushServices.of(hosts);
        return this;
    }

    /** Makes dice, bots and pauses repeat. It is for tests, since anyone who knows it knows every secret. */
    public ServerOptions seed(long chosen) {
        seed = OptionalLong.of(chosen);
        return this;
    }
}
