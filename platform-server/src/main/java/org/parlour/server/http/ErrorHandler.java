package org.parlour.server.http;

import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.parlour.engine.coordinator.Rejection;
import org.parlour.engine.text.InputException;
import org.parlour.server.problem.Code;
import org.parlour.server.problem.Problem;
import org.parlour.server.store.StoreException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.node.JsonNodeFactory;

/** Every error as {@code {"code", "error"}}, those that Jetty finds included, and a count of each. */
final class ErrorHandler implements Request.Handler {
    private static final Logger LOG = LoggerFactory.getLogger(ErrorHandler.class);

    private static final long WARNING_NANOS = TimeUnit.MINUTES.toNanos(1);

    private final Map<Code, Long> counts = new ConcurrentHashMap<>();
    private long nextWarning = System.nanoTime();

    /** What to send for whatever went wrong. */
    Reply refusal(Throwable failure, Locale language) {
        return reply(problem(failure), language);
    }

    private Problem problem(Throwable failure) {
        if (failure instanceof CompletionException && failure.getCause() != null) {
            return problem(failure.getCause());
        } else if (failure instanceof Problem problem) {
            return problem;
        } else if (failure instanceof Rejection rejection) {
            Problem problem = new Problem(Code.valueOf(rejection.kind().name()), rejection);
            rejection.first().ifPresent(player -> problem.details().put("first", player));
            return problem;
        } else if (failure instanceof InputException refusal) {
            Problem problem = new Problem(Code.SETUP, refusal);
            refusal.option().ifPresent(key -> problem.details().put("option", key));
            return problem;
        } else if (failure instanceof StoreException) {
            warnOfStorage(failure);
            return Code.UNAVAILABLE.because("server.storage");
        }
        LOG.error("A request failed", failure);
        return Code.INTERNAL.because("server.fault");
    }

    /** Once a minute, since every request fails while the database is down. */
    private synchronized void warnOfStorage(Throwable failure) {
        if (System.nanoTime() - nextWarning >= 0) {
            nextWarning = System.nanoTime() + WARNING_NANOS;
            LOG.warn("A request got 503, since the database failed: {}", failure.getMessage());
        }
    }

    private Reply reply(Problem problem, Locale language) {
        Reply reply = reply(problem.code().status(), problem, language);
        return switch (problem.code()) {
            case MANY, UNAVAILABLE -> reply.with("Retry-After", "1");
            case UNAUTHORIZED -> reply.with("WWW-Authenticate", "Bearer");
            default -> reply;
        };
    }

    long count(Code code) {
        return counts.getOrDefault(code, 0L);
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) {
        Problem problem = switch (response.getStatus()) {
            case HttpStatus.SERVICE_UNAVAILABLE_503 -> Code.UNAVAILABLE.because("server.stopping");
            case HttpStatus.INTERNAL_SERVER_ERROR_500 -> Code.INTERNAL.because("server.fault");
            case HttpStatus.URI_TOO_LONG_414, HttpStatus.REQUEST_HEADER_FIELDS_TOO_LARGE_431 ->
                Code.LARGE.because("http.head");
            default -> Code.MALFORMED.because("http.malformed");
        };
        // Jetty closes the connection after a request that it could not parse, but does not always say so.
        reply(response.getStatus(), problem, Locale.ENGLISH)
                .with("Connection", "close")
                .send(request, response, callback);
        return true;
    }

    private Reply reply(int status, Problem problem, Locale language) {
        counts.merge(problem.code(), 1L, Long::sum);
        return Reply.json(
                status,
                JsonNodeFactory.instance
                        .objectNode()
                        .put("code", problem.code().word())
                        .put("error", problem.in(language))
                        .setAll(problem.details()));
    }
}
