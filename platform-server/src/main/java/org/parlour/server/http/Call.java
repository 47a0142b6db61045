package org.parlour.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.URIUtil;
import org.jspecify.annotations.Nullable;
import org.parlour.server.match.Tokens;
import org.parlour.server.match.Viewer;
import org.parlour.server.problem.Code;

/** A request that has found its route and has been read to its end. */
final class Call {
    private static final Pattern STEP = Pattern.compile("-1|\\d{1,9}");
    private static final Pattern MATCH_ID = Pattern.compile("[\\w-]{1,64}");
    private static final String BEARER = "Bearer ";

    private final Request request;
    private final Map<String, String> pathParameters;
    private final byte[] body;
    private final Locale language;
    private final String address;

    Call(Request request, Map<String, String> pathParameters, byte[] body, Locale language, String address) {
        this.address = address;
        this.request = request;
        this.pathParameters = pathParameters;
        this.body = body;
        this.language = language;
    }

    /** What stood for the route's <code>{name}</code>, decoded. */
    String pathParameter(String name) {
        return URIUtil.decodePath(Objects.requireNonNull(pathParameters.get(name), name));
    }

    String matchId() {
        String id = pathParameter("id");
        if (!MATCH_ID.matcher(id).matches()) {
            throw Code.UNKNOWN.because("match.unknown");
        }
        return id;
    }

    byte[] bytes() {
        return body;
    }

    JsonBody json() {
        return JsonBody.parse(body);
    }

    /** Does work that may block on one of Jetty's other threads. */
    <T> CompletableFuture<T> elsewhere(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, request.getContext());
    }

    Locale language() {
        return language;
    }

    String address() {
        return address;
    }

    Optional<String> origin() {
        return Optional.ofNullable(request.getHeaders().get(HttpHeader.ORIGIN));
    }

    /** Whether the sender only checks on the match, and so does not count as present. */
    boolean isGlance() {
        return query("glance").filter("true"::equals).isPresent();
    }

    /** Someone who has a token, right or wrong, and has not used it too often. */
    Viewer player(RateLimiter limiter) {
        Viewer viewer = viewer();
        if (viewer.tokenHash() == null) {
            throw Code.UNAUTHORIZED.because("token.missing");
        }
        limiter.move(viewer.tokenHash());
        return viewer;
    }

    Optional<String> query(String name) {
        return query(request, name);
    }

    static Optional<String> query(Request request, String name) {
        if (request.getHttpURI().getQuery() == null) {
            return Optional.empty();
        }
        try {
            return Optional.ofNullable(
                    Request.extractQueryParameters(request, UTF_8).getValue(name));
        } catch (IllegalArgumentException | IllegalStateException e) {
            throw Code.MALFORMED.because("http.query");
        }
    }

    Viewer viewer() {
        return viewer(since());
    }

    OptionalInt since() {
        return query("since").map(text -> OptionalInt.of(step(text))).orElse(OptionalInt.empty());
    }

    Viewer viewer(OptionalInt since) {
        String token = token();
        return new Viewer(token == null ? null : Tokens.hash(token), language, since);
    }

    private static int step(String text) {
        if (!STEP.matcher(text).matches()) {
            throw Code.MALFORMED.because("http.since");
        }
        return Integer.parseInt(text);
    }

    private @Nullable String token() {
        String header = request.getHeaders().get(HttpHeader.AUTHORIZATION);
        // A proxy's own Basic login comes in the same header.
        return header != null && header.regionMatches(true, 0, BEARER, 0, BEARER.length())
                ? header.substring(BEARER.length()).strip()
                : null;
    }
}
