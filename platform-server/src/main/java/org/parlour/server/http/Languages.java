package org.parlour.server.http;

import java.util.Locale;
import java.util.Optional;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;
import org.parlour.engine.input.SupportedLanguages;
import org.parlour.engine.input.WebWording;
import org.parlour.server.problem.Problem;

/**
 * Chooses a request's language.
 *
 * @param usual for a request that names none
 */
record Languages(Locale usual) {

    /** It carries the variant by which messages are worded for players: see {@link WebWording}. */
    Locale of(Request request) {
        return WebWording.of(wanted(request));
    }

    /** Any language may be asked for by name, since a game may have more than the server does. */
    private Locale wanted(Request request) {
        Optional<Locale> asked;
        try {
            asked = Call.query(request, "lang").map(Languages::parse);
        } catch (Problem unreadable) {
            asked = Optional.empty();
        }
        if (asked.isPresent() || !request.getHeaders().contains(HttpHeader.ACCEPT_LANGUAGE)) {
            return asked.orElse(usual);
        }
        try {
            return request.getHeaders().getQualityCSV(HttpHeader.ACCEPT_LANGUAGE).stream()
                    .map(Languages::parse)
                    .filter(language -> SupportedLanguages.codes().contains(language.getLanguage()))
                    .findFirst()
                    .orElse(usual);
        } catch (RuntimeException unreadable) {
            return usual;
        }
    }

    private static Locale parse(String tag) {
        return Locale.forLanguageTag(tag.strip().replace('_', '-'));
    }
}
