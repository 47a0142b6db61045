package org.parlour.server.http;

import static org.parlour.server.problem.Problem.WORDS;

import java.net.IDN;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.CrossOriginHandler;
import org.eclipse.jetty.util.Callback;
import org.parlour.engine.input.Spelling;

/** Lets pages from other origins use the API, by CORS. */
public final class CrossOrigin {
    private static final Pattern ADDRESS =
            Pattern.compile("(https?)://([\\p{L}\\p{M}\\p{N}._-]+|\\[[0-9a-f:.]+])(?::([0-9]{1,5}))?(?:[/?#].*)?");

    private CrossOrigin() {}

    /** The origin of a page's address, spelt as a browser sends it. */
    public static String originOf(String url) {
        Matcher address = ADDRESS.matcher(url.strip().toLowerCase(Locale.ROOT));
        try {
            if (address.matches()) {
                String usualPort = address.group(1).equals("https") ? "443" : "80";
                String port = Objects.requireNonNullElse(address.group(3), usualPort);
                return address.group(1) + "://" + IDN.toASCII(address.group(2))
                        + (port.equals(usualPort) ? "" : ":" + port);
            }
        } catch (IllegalArgumentException e) {
            // It is not a host's name.
        }
        throw WORDS.refuse("origin.bad", Spelling.echo(url));
    }

    /** Only {@code /api} is opened, so a page cannot read the operator's routes. */
    static Handler allowing(Set<String> origins, Handler routes) {
        if (origins.isEmpty()) {
            return routes;
        }
        CrossOriginHandler cors = new CrossOriginHandler() {
            @Override
            public boolean handle(Request request, Response response, Callback callback) throws Exception {
                return String.valueOf(request.getHttpURI().getPath()).startsWith("/api/")
                        ? super.handle(request, response, callback)
                        : routes.handle(request, response, callback);
            }
        };
        cors.setAllowedOriginPatterns(origins.stream().map(Pattern::quote).collect(Collectors.toSet()));
        cors.setAllowedMethods(Set.of("GET", "HEAD", "POST"));
        cors.setAllowedHeaders(Set.of("Authorization", "Content-Type", "Last-Event-ID", "If-None-Match"));
        cors.setExposedHeaders(Set.of("Retry-After", "Location", "Content-Disposition"));
        cors.setAllowCredentials(false);
        cors.setHandler(routes);
        return cors;
    }
}
