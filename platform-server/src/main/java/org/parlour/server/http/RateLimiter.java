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
        this.on = on;
        this.proxies = proxies;
        Duration second = Duration.ofSeconds(1);
        Duration minute = Duration.ofMinutes(1);
        requests = new TokenBuckets(clock, Limit.REQUESTS_A_SECOND, second);
        files = new TokenBuckets(
                clock, Limit.REQUESTS_A_SECOND, second, Limit.REQUESTS_A_SECOND.most() * SECONDS_OF_FILES);
        matches = new TokenBuckets(clock, Limit.MATCHES_A_MINUTE, minute);
        moves = new TokenBuckets(clock, Limit.MOVES_A_SECOND, second, Limit.MOVE_BURST.most());
        pins = new TokenBuckets(clock, Limit.PINS_A_MINUTE, minute);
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
        take(path.startsWith("/api/") && !path.contains("/pictures/") ? requests : files, address, "many.requests");
    }

    void newMatch(String address) {
        take(matches, address, "many.matches");
    }

    void pin(String address) {
        take(pins, address, "many.pins");
    }

    void move(String tokenHash) {
        take(moves, tokenHash, "many.moves");
    }

    private void take(TokenBuckets buckets, String key, String refusal) {
        if (on && !buckets.allows(key)) {
            throw Code.MANY.because(refusal, buckets.rate().notice());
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
