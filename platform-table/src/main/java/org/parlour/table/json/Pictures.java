package org.parlour.table.json;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.parlour.engine.text.Folder;

/** The kinds of picture that a scene may name. */
public final class Pictures {
    private static final Map<String, String> TYPES = Map.of(
            "svg",
            "image/svg+xml",
            "png",
            "image/png",
            "jpg",
            "image/jpeg",
            "jpeg",
            "image/jpeg",
            "webp",
            "image/webp");

    private Pictures() {}

    /** The media type of a file's name, if it is a picture's. */
    public static Optional<String> typeOf(String file) {
        return Optional.ofNullable(
                TYPES.get(file.substring(file.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)));
    }

    /** The name of the picture for the gallery, if there is one. */
    static Optional<String> cover(Folder folder) {
        return TYPES.keySet().stream()
                .sorted()
                .map(ending -> "cover." + ending)
                .filter(file -> folder.bytes(file).isPresent())
                .findFirst();
    }
}
