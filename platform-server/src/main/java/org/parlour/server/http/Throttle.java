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

/** How much one address or one token may ask of this server. Each method refuses what is too much. */
final class Throttle {
    private static final Limit REQUESTS = Limit.of("requests-a-second", 300);
    private static final Limit MATCHES = Limit.of("matches-a-minute", 120);
    private static final Limit MOVES = Limit.of("moves-a-second", 50);
    private static final Limit MOVE_BURST = Limit.of("move-burst", 200);
    private static final Limit STREAMS = Limit.of("streams", 500);
    /** A classroom that opens the page at once asks for many files, so they are counted apart. */
    private static final int SECONDS_OF_FILES = 10;

    private static final int NETWORK_BYTES = 8;
    private static final int TOKEN_LETTERS = 64;

    private final boolean on;
    private final Rate requests;
    private final Rate files;
    private final Rate matches;
    private final Rate moves;
    private final Map<String, Integer> streams = new ConcurrentHashMap<>();

    Throttle(boolean on, InstantSource clock) {
        this.on = on;
        requests = new Rate(clock, REQUESTS.most(), Duration.ofSeconds(1), REQUESTS.most());
        files = new Rate(clock, REQUESTS.most(), Duration.ofSeconds(1), REQUESTS.most() * SECONDS_OF_FILES);
        matches = new Rate(clock, MATCHES.most(), Duration.ofMinutes(1), MATCHES.most());
        moves = new Rate(clock, MOVES.most(), Duration.ofSeconds(1), MOVE_BURST.most());
    }

    /** In IPv6, one household has a whole network of addresses. */
    static String address(Request request) {
        var address = ((InetSocketAddress) request.getConnectionMetaData().getRemoteSocketAddress()).getAddress();
        return address instanceof Inet6Address
                ? HexFormat.of().formatHex(address.getAddress(), 0, NETWORK_BYTES)
                : address.getHostAddress();
    }

    void request(Request request, String path) {
        Rate rate = path.startsWith("/api/") && !path.contains("/pictures/") ? requests : files;
        if (on && !rate.allows(address(request))) {
            throw Code.MANY.because("many.requests", REQUESTS.notice());
        }
    }

    void newMatch(String address) {
        if (on && !matches.allows(address)) {
            throw Code.MANY.because("many.matches", MATCHES.notice());
        }
    }

    void move(String token) {
        if (on && !moves.allows(token.substring(0, Math.min(token.length(), TOKEN_LETTERS)))) {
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
