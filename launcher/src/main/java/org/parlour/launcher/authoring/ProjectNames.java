package org.parlour.launcher.authoring;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;

/** What a new game is called in Java and in words, given an id that need not be a Java name. */
record ProjectNames(String id) {
    String title() {
        return Arrays.stream(id.split("-+"))
                .map(word -> word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
                .collect(Collectors.joining(" "));
    }

    /** The last part of its package. */
    String folder() {
        String word = id.replace("-", "");
        return SourceVersion.isName(word) ? word : "game" + word;
    }

    /** Always more than "Game", and with that in it, so that it is no class that the project uses. */
    String type() {
        String word = title().replace(" ", "");
        if (!SourceVersion.isName(word)) {
            return "Game" + word;
        }
        return word.matches(".+Game") ? word : word + "Game";
    }
}
