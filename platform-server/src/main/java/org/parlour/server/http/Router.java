package org.parlour.server.http;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.stream.Collectors;
import org.eclipse.jetty.http.HttpField;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.PreEncodedHttpField;
import org.eclipse.jetty.http.pathmap.MatchedResource;
import org.eclipse.jetty.http.pathmap.PathMappings;
import org.eclipse.jetty.http.pathmap.UriTemplatePathSpec;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.parlour.engine.input.Limit;
import org.parlour.server.problem.Code;

/** Takes each request to its route, and turns whatever goes wrong into an error that is fit to send. */
final class Router extends Handler.Abstract.NonBlocking {
    private static final int ROOM_FOR_BODIES = 16 << 20;
    private static final HttpField NO_STORE = new PreEncodedHttpField(HttpHeader.CACHE_CONTROL, "no-store");
    private static final HttpField NO_SNIFF = new PreEncodedHttpField("X-Content-Type-Options", "nosniff");

    private final Semaphore bodies = new Semaphore(ROOM_FOR_BODIES);
    private final Semaphore uploads = new Semaphore((int) Math.min(Integer.MAX_VALUE, 2 * Limit.UPLOAD.most()));
    private final boolean playtest;
    private final StaticFiles files;
    private final PathMappings<List<Route>> routesByPath = new PathMappings<>();
    private final RateLimiter limiter;
    private final Languages languages;
    private final ErrorHandler errors;

    Router(List<Route> routes, RateLimiter limiter, Languages languages, ErrorHandler errors, boolean playtest) {
        this.playtest = playtest;
        this.files = new StaticFiles(playtest);
        this.limiter = limiter;
        this.languages = languages;
        this.errors = errors;
        routes.stream()
                .collect(Collectors.groupingBy(Route::path))
                .forEach((path, same) -> routesByPath.put(new UriTemplatePathSpec(path), same));
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) {
        response.getHeaders().add(NO_STORE).add(NO_SNIFF);
        Locale language = languages.of(request);
        var unused = CompletableFuture.completedFuture(request)
                .thenCompose(asked -> route(asked, language))
                .exceptionally(failure -> UnreadBody.discardedAfter(errors.refusal(failure, language)))
                .thenAccept(reply -> reply.send(request, response, callback))
                .exceptionally(unsent -> {
                    callback.failed(unsent);
                    return null;
                });
        return true;
    }

    private CompletableFuture<Reply> route(Request request, Locale language) {
        if (playtest) {
            PlaytestRoutes.requireLocal(request);
        }
        // As it was sent. Jetty's canonical path would let /metrics;x or /./metrics past a proxy that guards /metrics.
        String path = String.valueOf(request.getHttpURI().getPath());
        String address = limiter.address(request);
        limiter.request(address, path);
        String method = request.getMethod().equals("HEAD") ? "GET" : request.getMethod();
        // A template's variable would take in ";x" too.
        MatchedResource<List<Route>> found = path.contains(";") ? null : routesByPath.getMatched(path);
        if (found == null) {
            return CompletableFuture.supplyAsync(() -> file(method, path), request.getContext());
        }
        for (Route route : found.getResource()) {
            if (route.method().equals(method)) {
                Map<String, String> parameters = ((UriTemplatePathSpec) found.getPathSpec()).getPathParams(path);
                return Body.read(
                        request,
                        route.body(),
                        route.isUpload() ? uploads : bodies,
                        body -> route.action().on(new Call(request, parameters, body, language, address)));
            }
        }
        return CompletableFuture.completedFuture(methodNotAllowed(found.getResource(), language));
    }

    private Reply methodNotAllowed(List<Route> routes, Locale language) {
        List<String> allowed = routes.stream().map(Route::method).toList();
        return UnreadBody.discardedAfter(errors.refusal(Code.METHOD.because("http.method", allowed), language)
                .with("Allow", String.join(", ", allowed)));
    }

    private Reply file(String method, String path) {
        return Optional.of(path)
                .filter(any -> method.equals("GET"))
                .flatMap(files::find)
                .orElseThrow(() -> Code.UNKNOWN.because("http.unknown"));
    }
}
