package org.parlour.server.http;

import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.parlour.engine.text.InputException;
import org.parlour.server.problem.Code;
import org.parlour.server.problem.Problem;
import org.parlour.server.store.StoreException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.node.JsonNodeFactory;

/** Every error as {@code {"code", "error"}}, those that Jetty finds included, and a count of each. */
final class Errors implements Request.Handler {
    private static final Logger LOG = LoggerFactory.getLogger(Errors.class);

    private final Map<Code, Long> counts = new ConcurrentHashMap<>();

    Reply orRefusal(Supplier<Reply> answer, Locale language) {
        try {
            return answer.get();
        } catch (Problem problem) {
            return reply(problem, language);
        } catch (InputException refusal) {
            return reply(new Problem(Code.SETUP, refusal), language);
        } catch (StoreException e) {
            LOG.debug("The database failed", e);
            return reply(Code.UNAVAILABLE.because("server.storage"), language);
        } catch (RuntimeException e) {
            LOG.error("A request failed", e);
            return reply(Code.INTERNAL.because("server.fault"), language);
        }
    }

    Reply reply(Problem problem, Locale language) {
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
        reply(response.getStatus(), problem, Locale.ENGLISH).send(request, response, callback);
        return true;
    }

    private Reply reply(int status, Problem problem, Locale language) {
        counts.merge(problem.code(), 1L, Long::sum);
        return Reply.json(
                status,
                JsonNodeFactory.instance
                        .objectNode()
                        .put("code", problem.code().word())
                        .put("error", problem.in(language)));
    }
}
