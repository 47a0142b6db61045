package org.parlour.testkit;

import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Game;
import org.parlour.api.Move;
import org.parlour.api.Text;
import org.parlour.api.script.Face;
import org.parlour.engine.input.SupportedLanguages;
import org.parlour.engine.text.Folder;
import org.parlour.engine.text.Words;

/** Checks that all that a game says can be said in each of its languages. */
final class TextChecks {
    /** As {@link Words} reads them. */
    private static final Pattern PLACE = Pattern.compile("\\{(\\d{1,2})(?:,number|\\|[^|{}]*\\|[^{}]*)?\\}");

    private static final Pattern LETTER = Pattern.compile("\\p{L}");
    private static final Pattern BARE_KEY = Pattern.compile("[\\w.-]+");

    private static final int MOST_NAMED = 12;

    private record Use(String key, int arguments) {}

    private final String id;
    private final Findings findings;
    private final Map<String, Map<String, String>> files = new TreeMap<>();
    private final Set<Use> checked = new HashSet<>();

    /** Also compares the game's files with each other, which finds keys that no random match uses. */
    TextChecks(Game game, Findings findings) {
        this.id = game.info().id();
        this.findings = findings;
        Folder folder = Folder.of(game);
        List<String> withoutRules = new ArrayList<>();
        for (String language : SupportedLanguages.in(folder)) {
            files.put("text_" + language + ".properties", folder.patterns(Locale.forLanguageTag(language)));
            if (folder.ownRules(Locale.forLanguageTag(language)).isEmpty()) {
                withoutRules.add("rules_" + language + ".md");
            }
        }
        files.values().stream().flatMap(file -> file.keySet().stream()).sorted().forEach(this::requireEverywhere);
        if (withoutRules.size() < files.size()) {
            withoutRules.forEach(page -> findings.addAbout("text.rules", page, id));
        }
    }

    void check(Text text) {
        if (text.key().isEmpty()) {
            return;
        } else if (text.key().equals("parlour.or")) {
            Text first = (Text) text.args().get(0);
            check(
                    files.values().stream().anyMatch(file -> file.containsKey(first.key()))
                            ? first
                            : (Text) text.args().get(1));
            return;
        }
        text.args().forEach(this::checkWithin);
        if (checked.add(new Use(text.key(), text.args().size()))) {
            check(text.key(), text.args().size());
        }
    }

    /** Names the text that no match came to, since the rules that say it were not checked either. */
    void conclude() {
        Set<String> unsaid = new TreeSet<>();
        files.values().forEach(file -> unsaid.addAll(file.keySet()));
        checked.forEach(use -> unsaid.remove(use.key()));
        unsaid.removeIf(key -> key.matches("name|summary|moves|(option|team)\\..*"));
        if (!unsaid.isEmpty() && findings.isEmpty()) {
            findings.gap(
                    "gap.unreached",
                    unsaid.size(),
                    unsaid.stream().limit(MOST_NAMED).toList());
        }
    }

    /** Checks any text in a value that a view or a text may hold. */
    void checkWithin(@Nullable Object value) {
        if (value instanceof Text text) {
            check(text);
        } else if (value instanceof Face face) {
            check(face.label());
        } else if (value instanceof Iterable<?> items) {
            items.forEach(this::checkWithin);
        } else if (value instanceof Map<?, ?> map) {
            checkWithin(map.values());
        } else if (value instanceof Optional<?> optional) {
            optional.ifPresent(this::checkWithin);
        } else if (value instanceof Record && !(value instanceof Move)) {
            for (RecordComponent component : value.getClass().getRecordComponents()) {
                checkWithin(read(value, component.getAccessor()));
            }
        }
    }

    private void check(String key, int arguments) {
        if (Words.engine().pattern(key).isPresent()) {
            return;
        }
        if (files.isEmpty() && arguments > 0 && BARE_KEY.matcher(key).matches()) {
            findings.add("text.no-files", key, id);
        }
        if (LETTER.matcher(PLACE.matcher(key).replaceAll("")).find()) {
            requireEverywhere(key);
        }
        requireArguments(key, key, arguments);
        files.values().forEach(file -> requireArguments(key, file.getOrDefault(key, ""), arguments));
    }

    private void requireEverywhere(String key) {
        List<String> lacking = files.entrySet().stream()
                .filter(file -> !file.getValue().containsKey(key))
                .map(Map.Entry::getKey)
                .toList();
        if (!lacking.isEmpty()) {
            findings.addAbout("text.missing", key, lacking, id);
        }
    }

    private void requireArguments(String key, String pattern, int arguments) {
        if (PLACE.matcher(pattern).results().anyMatch(place -> Integer.parseInt(place.group(1)) >= arguments)) {
            findings.addAbout("text.arguments", key, pattern, arguments);
        }
    }

    /** A record that its module keeps closed has nothing to show. */
    private static @Nullable Object read(Object record, Method accessor) {
        try {
            return accessor.trySetAccessible() ? accessor.invoke(record) : null;
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("Cannot read " + accessor, e);
        }
    }
}
