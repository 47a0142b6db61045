package org.parlour.server.http;

import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.time.InstantSource;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;
import org.parlour.engine.input.Limit;
import org.parlour.server.problem.Code;

/** The rate limits for an address and for a token. Each method throws a 429 problem once its limit is passed. */
final class RateLimiter {
    /** A classroom that opens the page at once asks for many files, so they are counted apart. */
    private static final int SECONDS_OF_FILES = 10;

    private static final int NETWORK_BYTES = 8;

    private final boolean on;
    private final TokenBuckets requests;
    private final TokenBuckets files;
    private final TokenBuckets matches;
    private final TokenBuckets moves;
    private final TokenBuckets pins;
    private final TrustedProxies proxies;
    private final Map<String, Integer> streams = new ConcurrentHashMap<>();

    RateLimiter(boolean on, TrustedProxies proxies, InstantSource clock) {
        this.proxies = proxies;
        pins = new TokenBuckets(clock, Limit.PINS_A_MINUTE.most(), Duration.ofMinutes(1), Limit.PINS_A_MINUTE.most());
        this.on = on;
        requests = new TokenBuckets(
                clock, Limit.REQUESTS_A_SECOND.most(), Duration.ofSeconds(1), Limit.REQUESTS_A_SECOND.most());
        files = new TokenBuckets(
                clock,
                Limit.REQUESTS_A_SECOND.most(),
                Duration.ofSeconds(1),
                Limit.REQUESTS_A_SECOND.most() * SECONDS_OF_FILES);
        matches = new TokenBuckets(
                clock, Limit.MATCHES_A_MINUTE.most(), Duration.ofMinutes(1), Limit.MATCHES_A_MINUTE.most());
        moves = new TokenBuckets(clock, Limit.MOVES_A_SECOND.most(), Duration.ofSeconds(1), Limit.MOVE_BURST.most());
    }

    /** What the client's rates are counted by. In IPv6, one household has a whole network of addresses. */
    String address(Request request) {
        InetAddress peer = ((InetSocketAddress) request.getConnectionMetaData().getRemoteSocketAddress()).getAddress();
        InetAddress client = proxies.client(peer, request.getHeaders().getValuesList(HttpHeader.X_FORWARDED_FOR));
        return client instanceof Inet6Address
                ? HexFormat.of().formatHex(client.getAddress(), 0, NETWORK_BYTES)
                : client.getHostAddress();
    }

    void request(String address, String path) {
        TokenBuckets buckets = path.startsWith("/api/") && !path.contains("/pictures/") ? requests : files;
        if (on && !buckets.allows(address)) {
            throw Code.MANY.because("many.requests", Limit.REQUESTS_A_SECOND.notice());
        }
    }

    void newMatch(String address) {
        if (on && !matches.allows(address)) {
            throw Code.MANY.because("many.matches", Limit.MATCHES_A_MINUTE.notice());
        }
    }

    void pin(String address) {
        if (on && !pins.allows(address)) {
            throw Code.MANY.because("many.pins", Limit.PINS_A_MINUTE.notice());
        }
    }

    void move(String tokenHash) {
        if (on && !moves.allows(tokenHash)) {
            throw Code.MANY.because("many.moves", Limit.MOVES_A_SECOND.notice());
        }
    }

    void openStream(String address) {
        if (Limit.STREAMS.isExceededBy(streams.merge(address, 1, Integer::sum)) && on) {
            closeStream(address);
            throw Code.MANY.because("many.streams", Limit.STREAMS.notice());
        }
    }

    void closeStream(String address) {
        streams.computeIfPresent(address, (key, count) -> count > 1 ? count - 1 : null);
    }
}
