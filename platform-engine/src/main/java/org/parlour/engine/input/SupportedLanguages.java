package org.parlour.engine.input;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.parlour.engine.text.Folder;

/** The platform's languages: those in which the engine has a {@code text_LANG.properties}. */
public final class SupportedLanguages {
    private static final List<String> CODES = in(Folder.of(SupportedLanguages.class, "parlour.engine"));

    private SupportedLanguages() {}

    /** Their two-letter codes, in alphabetical order. */
    public static List<String> codes() {
        return CODES;
    }

    /** The codes of a folder's text files. Resources cannot be listed portably, so each ISO 639 code is tried. */
    public static List<String> in(Folder folder) {
        return Arrays.stream(Locale.getISOLanguages())
                .filter(code -> folder.read("text_" + code + ".properties").isPresent())
                .sorted()
                .toList();
    }
}
