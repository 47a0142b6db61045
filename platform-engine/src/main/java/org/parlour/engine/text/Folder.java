package org.parlour.engine.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.parlour.api.Game;

/** The files in a jar's {@code META-INF/parlour/NAME/}: text, a rules page and pictures, all in UTF-8. */
public final class Folder {
    private static final Pattern FILE_NAME = Pattern.compile("\\w[\\w.-]*");
    private static final Pattern LANGUAGE = Pattern.compile("[a-z]{2,3}");

    /** By name. They are kept with the class that they were found by, so that they go when its plugin does. */
    private static final ClassValue<Map<String, Folder>> FOLDERS = new ClassValue<>() {
        @Override
        protected Map<String, Folder> computeValue(Class<?> anchor) {
            return new ConcurrentHashMap<>();
        }
    };

    private final Class<?> anchor;
    private final String path;

    /** The patterns by language, region and key. */
    private final Map<String, Map<String, Map<String, String>>> bundles = new ConcurrentHashMap<>();

    /** By language, the regions that have a rules page. */
    private final Map<String, List<String>> rulesRegions = new ConcurrentHashMap<>();

    private Folder(Class<?> anchor, String name) {
        this.anchor = anchor;
        this.path = "/" + pathInJar(name);
    }

    /** Where the folder of this name is in a jar, with a slash at the end. */
    public static String pathInJar(String name) {
        return "META-INF/parlour/" + name + "/";
    }

    /** The game's own folder. */
    public static Folder of(Game game) {
        return of(game.getClass(), game.info().id());
    }

    /** A folder in the jar of a class. A name with a dot in it cannot be a game's. */
    public static Folder of(Class<?> anchor, String name) {
        return FOLDERS.get(anchor).computeIfAbsent(name, any -> new Folder(anchor, name));
    }

    /** What a file holds, if there is one of that name. */
    public Optional<String> read(String file) {
        try {
            Optional<byte[]> bytes = bytes(file);
            return bytes.isEmpty()
                    ? Optional.empty()
                    : Optional.of(StandardCharsets.UTF_8
                            .newDecoder()
                            .decode(ByteBuffer.wrap(bytes.get()))
                            .toString()
                            .replace("\uFEFF", ""));
        } catch (CharacterCodingException e) {
            throw new InputException(Words.engine().message("parlour.text.encoding", path.substring(1) + file), e);
        }
    }

    /** The bytes of a file, if there is one of that name. */
    public Optional<byte[]> bytes(String file) {
        if (!FILE_NAME.matcher(file).matches()) {
            return Optional.empty();
        }
        try (InputStream in = anchor.getResourceAsStream(path + file)) {
            return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(path + file, e);
        }
    }

    /** The page in the language, or else the English one. */
    public Optional<String> rules(Locale language) {
        return ownRules(language).or(() -> ownRules(Locale.ENGLISH));
    }

    /** The page {@code rules_LANG_REGION.md}, or {@code rules_LANG.md}, or else another region's. */
    public Optional<String> ownRules(Locale language) {
        String code = language.getLanguage();
        if (!isLanguage(code)) {
            return Optional.empty();
        }
        String page = "rules_" + code;
        return read(page + "_" + language.getCountry() + ".md")
                .or(() -> read(page + ".md"))
                .or(() -> rulesRegions.computeIfAbsent(code, any -> regionsWith(page, ".md")).stream()
                        .findFirst()
                        .flatMap(region -> read(page + "_" + region + ".md")));
    }

    /** The patterns in {@code text_LANG.properties} by key, with a region's file over them: none if there is neither. */
    public Map<String, String> patterns(Locale language) {
        String code = language.getLanguage();
        Map<String, Map<String, String>> byRegion = bundles.get(code);
        if (byRegion == null) {
            if (!isLanguage(code)) {
                return Map.of();
            }
            byRegion = bundles.computeIfAbsent(code, this::readBundles);
        }
        return Objects.requireNonNull(byRegion.getOrDefault(language.getCountry(), byRegion.get("")));
    }

    /** By region, and under "" for any other: the language's own file, or else its first region's. */
    private Map<String, Map<String, String>> readBundles(String code) {
        String stem = "text_" + code;
        Optional<String> general = read(stem + ".properties");
        TreeMap<String, Map<String, String>> byRegion = new TreeMap<>();
        for (String region : regionsWith(stem, ".properties")) {
            String own = read(stem + "_" + region + ".properties").orElseThrow();
            byRegion.put(region, parse(general.orElse("") + "\n\n" + own));
        }
        boolean onlyRegions = general.isEmpty() && !byRegion.isEmpty();
        byRegion.put("", onlyRegions ? byRegion.firstEntry().getValue() : parse(general.orElse("")));
        return Map.copyOf(byRegion);
    }

    /** The regions that have a file {@code STEM_REGION.ENDING}. The platform's own folders have none. */
    private List<String> regionsWith(String stem, String ending) {
        if (path.contains("/parlour.")) {
            return List.of();
        }
        // Resources cannot be listed portably, so each is tried.
        return Stream.of(Locale.getISOCountries())
                .filter(region -> anchor.getResource(path + stem + "_" + region + ending) != null)
                .toList();
    }

    /** A client may ask for any language, so only what looks like a code is looked up and remembered. */
    private static boolean isLanguage(String code) {
        return LANGUAGE.matcher(code).matches();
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
