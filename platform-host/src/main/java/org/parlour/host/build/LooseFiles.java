package org.parlour.host.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * Chooses among the files beside a source that is no project. Its folder may hold private files too, so the jar gets only
 * what Parlour looks for, what the code names, and what those data files name in turn.
 */
final class LooseFiles {
    private static final String LANGUAGE = "_[a-z]{2,3}(_[A-Z]{2})?";
    private static final Pattern PICTURE = Pattern.compile("(?i).*\\.(svg|png|jpe?g|webp)");
    private static final Pattern DATA =
            Pattern.compile("(?i)(?!pom\\.xml).*\\.(csv|tsv|json|txt|xml|ya?ml|properties)|rules_.*\\.md");
    private static final Pattern STANDARD = Pattern.compile(
            "text" + LANGUAGE + "\\.properties|rules" + LANGUAGE + "\\.md|cover\\.(svg|png|jpe?g|webp)");
    private static final Pattern BETWEEN_NAMES = Pattern.compile("[^\\p{L}\\p{N}_.-]+");

    private final Map<String, byte[]> standard = new TreeMap<>();
    private final Map<String, byte[]> named = new TreeMap<>();
    private final Map<String, Path> left = new TreeMap<>();

    LooseFiles(List<Path> candidates, CodeStrings code) throws IOException {
        candidates.forEach(file -> left.put(Source.name(file), file));
        for (String name : left()) {
            if (STANDARD.matcher(name).matches()) {
                standard.put(name, Files.readAllBytes(left.remove(name)));
            }
        }
        for (String name : left()) {
            // A picture is often named after a card, in ways that only running the code would show.
            if (code.canSpell(name) || (PICTURE.matcher(name).matches() && code.hasEndingOf(name))) {
                take(name);
            }
        }
    }

    /** Whether it is of a kind that a game may need. */
    static boolean isCandidate(Path file) {
        return PICTURE.matcher(Source.name(file)).matches()
                || DATA.matcher(Source.name(file)).matches();
    }

    /** What goes in the game's own folder, by name. */
    Map<String, byte[]> all() {
        Map<String, byte[]> all = new TreeMap<>(standard);
        all.putAll(named);
        return all;
    }

    /** What the code may read for itself, by name. */
    Map<String, byte[]> data() {
        Map<String, byte[]> data = new TreeMap<>(named);
        data.keySet().removeIf(PICTURE.asMatchPredicate());
        return data;
    }

    /** Those that were taken because the game names them. */
    List<String> named() {
        return List.copyOf(named.keySet());
    }

    List<String> left() {
        return List.copyOf(left.keySet());
    }

    private void take(String name) throws IOException {
        Path file = left.remove(name);
        if (file == null) {
            return;
        }
        byte[] bytes = Files.readAllBytes(file);
        named.put(name, bytes);
        if (DATA.matcher(name).matches()) {
            for (String word : BETWEEN_NAMES.split(new String(bytes, UTF_8), -1)) {
                take(word);
            }
        }
    }
}
