package org.parlour.engine.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.parlour.api.Game;

/** The files in a jar's {@code META-INF/parlour/NAME/}: text, a rules page and pictures, all in UTF-8. */
public final class Folder {
    private static final Pattern FILE_NAME = Pattern.compile("\\w[\\w.-]*");
    private static final Pattern LANGUAGE = Pattern.compile("[a-z]{2,3}");

    /** By folder, language and key. They are kept with the class that they were found by, so that they go when its plugin does. */
    private static final ClassValue<Map<String, Map<String, Map<String, String>>>> BUNDLES = new ClassValue<>() {
        @Override
        protected Map<String, Map<String, Map<String, String>>> computeValue(Class<?> anchor) {
            return new ConcurrentHashMap<>();
        }
    };

    private final Class<?> anchor;
    private final String path;
    private final Map<String, Map<String, String>> bundles;

    private Folder(Class<?> anchor, String name) {
        this.anchor = anchor;
        this.path = "/META-INF/parlour/" + name + "/";
        this.bundles = BUNDLES.get(anchor).computeIfAbsent(name, key -> new ConcurrentHashMap<>());
    }

    /** The game's own folder. */
    public static Folder of(Game game) {
        return of(game.getClass(), game.info().id());
    }

    /** A folder in the jar of a class. A name that begins with {@code _} cannot be a game's. */
    public static Folder of(Class<?> anchor, String name) {
        return new Folder(anchor, name);
    }

    /** What a file holds, if there is one of that name. */
    public Optional<String> read(String file) {
        if (!FILE_NAME.matcher(file).matches()) {
            return Optional.empty();
        }
        try (InputStream in = anchor.getResourceAsStream(path + file)) {
            return in == null
                    ? Optional.empty()
                    : Optional.of(new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\uFEFF", ""));
        } catch (IOException e) {
            throw new UncheckedIOException(path + file, e);
        }
    }

    /** The page {@code rules_LANG.md}, or else the English one. */
    public Optional<String> rules(Locale language) {
        return read("rules_" + language.getLanguage() + ".md").or(() -> read("rules_en.md"));
    }

    /** The patterns in {@code text_LANG.properties} by key: none if there is no such file. */
    public Map<String, String> patterns(Locale language) {
        String code = language.getLanguage();
        Map<String, String> known = bundles.get(code);
        if (known != null) {
            return known;
        }
        // A client may ask for any language, so only real codes are remembered.
        return LANGUAGE.matcher(code).matches()
                ? bundles.computeIfAbsent(
                        code, key -> parse(read("text_" + code + ".properties").orElse("")))
                : Map.of();
    }

    private static Map<String, String> parse(String bundle) {
        Properties properties = new Properties();
        try {
            properties.load(new StringReader(bundle));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Map<String, String> patterns = new HashMap<>();
        properties.stringPropertyNames().forEach(key -> patterns.put(key, properties.getProperty(key)));
        return Map.copyOf(patterns);
    }
}
