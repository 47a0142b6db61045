package org.parlour.server.hall;

import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * A new match, as someone asked for it.
 *
 * @param timer the seconds for a decision
 */
public record Order(String game, Map<String, String> options, List<Place> seats, OptionalLong timer, boolean auto) {
    /** A person, a bot, which may have a name, or with neither an open seat. */
    public record Place(@Nullable String name, @Nullable String bot) {}
}
