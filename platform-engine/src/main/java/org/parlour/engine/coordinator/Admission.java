package org.parlour.engine.coordinator;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a match's seats are filled.
 *
 * @param invitation what a guest must show, if the match is private
 * @param lot whether the seats are drawn by lot at the start
 * @param awaited the people whose seats are kept until they come, as in a rematch
 * @param options those that were chosen, as they were typed. The rest may have other defaults if a seat is removed
 * @param language in which bots are named
 */
public record Admission(
        @Nullable String invitation, boolean lot, List<String> awaited, Map<String, String> options, String language) {
    /** For a match whose seats are all taken. */
    public static final Admission NONE = new Admission(null, false, List.of(), Map.of(), "en");
}
