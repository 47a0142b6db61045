package org.parlour.table.json;

import java.util.EnumSet;
import java.util.Optional;
import org.parlour.api.Text;
import tools.jackson.databind.JsonNode;

/** Reads back the small values that {@link ViewJson} writes. */
public final class JsonWords {
    private JsonWords() {}

    /** The field, unless it is absent or null. */
    public static Optional<JsonNode> present(JsonNode json, String field) {
        return Optional.of(json.path(field)).filter(any -> json.hasNonNull(field));
    }

    /** Words that have been said already, or {@link Text#NONE}. */
    public static Text text(JsonNode said) {
        return said.isString() ? Text.plain(said.asString()) : Text.NONE;
    }

    /** None for a word that a later release has added. */
    public static <E extends Enum<E>> Optional<E> constant(Class<E> type, JsonNode word) {
        return EnumSet.allOf(type).stream()
                .filter(constant -> word.isString() && ViewJson.word(constant).equals(word.asString()))
                .findFirst();
    }
}
