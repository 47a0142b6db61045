package org.parlour.server.http;

import java.net.Inet6Address;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.time.InstantSource;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jetty.server.Request;
import org.parlour.engine.input.Limit;
import org.parlour.server.problem.Code;

/** The rate limits for an address and for a token. Each method throws a 429 problem once its limit is passed. */
final class RateLimiter {
    private static final Limit REQUESTS = Limit.of("requests-a-second", 300);
    private static final Limit MATCHES = Limit.of("matches-a-minute", 120);
    private static final Limit MOVES = Limit.of("moves-a-second", 50);
    private static final Limit MOVE_BURST = Limit.of("move-burst", 200);
    private static final Limit STREAMS = Limit.of("streams", 500);
    /** A classroom that opens the page at once asks for many files, so they are counted apart. */
    private static final int SECONDS_OF_FILES = 10;

    private static final int NETWORK_BYTES = 8;

    private final boolean on;
    private final TokenBuckets requests;
    private final TokenBuckets files;
    private final TokenBuckets matches;
    private final TokenBuckets moves;
    private final Map<String, Integer> streams = new ConcurrentHashMap<>();

    RateLimiter(boolean on, InstantSource clock) {
        this.on = on;
        requests = new TokenBuckets(clock, REQUESTS.most(), Duration.ofSeconds(1), REQUESTS.most());
        files = new TokenBuckets(clock, REQUESTS.most(), Duration.ofSeconds(1), REQUESTS.most() * SECONDS_OF_FILES);
        matches = new TokenBuckets(clock, MATCHES.most(), Duration.ofMinutes(1), MATCHES.most());
        moves = new TokenBuckets(clock, MOVES.most(), Duration.ofSeconds(1), MOVE_BURST.most());
    }

    /** In IPv6, one household has a whole network of addresses. */
    static String address(Request request) {
        var address = ((InetSocketAddress) request.getConnectionMetaData().getRemoteSocketAddress()).getAddress();
        return address instanceof Inet6Address
                ? HexFormat.of().formatHex(address.getAddress(), 0, NETWORK_BYTES)
                : address.getHostAddress();
    }

    void request(Request request, String path) {
        TokenBuckets buckets = path.startsWith("/api/") && !path.contains("/pictures/") ? requests : files;
        if (on && !buckets.allows(address(request))) {
            throw Code.MANY.because("many.requests", REQUESTS.notice());
        }
    }

    void newMatch(String address) {
        if (on && !matches.allows(address)) {
            throw Code.MANY.because("many.matches", MATCHES.notice());
        }
    }

    void move(String tokenHash) {
        if (on && !moves.allows(tokenHash)) {
            throw Code.MANY.because("many.moves", MOVES.notice());
        }
    }

    void openStream(String address) {
        if (STREAMS.isExceededBy(streams.merge(address, 1, Integer::sum)) && on) {
            closeStream(address);
            throw Code.MANY.because("many.streams", STREAMS.notice());
        }
    }

    void closeStream(String address) {
        streams.computeIfPresent(address, (key, count) -> count > 1 ? count - 1 : null);
    }
}
