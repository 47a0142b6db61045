package org.parlour.engine.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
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

    /** By folder, language, region and key. They are kept with the class that they were found by, so that they go when its plugin does. */
    private static final ClassValue<Map<String, Map<String, Map<String, Map<String, String>>>>> BUNDLES =
            new ClassValue<>() {
                @Override
                protected Map<String, Map<String, Map<String, Map<String, String>>>> computeValue(Class<?> anchor) {
                    return new ConcurrentHashMap<>();
                }
            };

    private final Class<?> anchor;
    private final String path;
    private final Map<String, Map<String, Map<String, String>>> bundles;

    private Folder(Class<?> anchor, String name) {
        this.anchor = anchor;
        this.path = "/META-INF/parlour/" + name + "/";
        this.bundles = BUNDLES.get(anchor).computeIfAbsent(name, key -> new ConcurrentHashMap<>());
    }

    /** The game's own folder. */
    public static Folder of(Game game) {
        return of(game.getClass(), game.info().id());
    }

    /** A folder in the jar of a class. A name with a dot in it cannot be a game's. */
    public static Folder of(Class<?> anchor, String name) {
        return new Folder(anchor, name);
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
        String page = "rules_" + language.getLanguage();
        return read(page + "_" + language.getCountry() + ".md")
                .or(() -> read(page + ".md"))
                .or(() -> Stream.of(Locale.getISOCountries())
                        .map(region -> page + "_" + region + ".md")
                        .filter(file -> FILE_NAME.matcher(file).matches() && anchor.getResource(path + file) != null)
                        .findFirst()
                        .flatMap(this::read));
    }

    /** The patterns in {@code text_LANG.properties} by key, with a region's file over them: none if there is neither. */
    public Map<String, String> patterns(Locale language) {
        String code = language.getLanguage();
        // A client may ask for any language, so only real codes are remembered.
        if (!bundles.containsKey(code) && !LANGUAGE.matcher(code).matches()) {
            return Map.of();
        }
        Map<String, Map<String, String>> regions = regions(code);
        return Objects.requireNonNull(regions.getOrDefault(language.getCountry(), regions.get("")));
    }

    /** By region, and under "" for any other: the language's own file, or else its first region's. */
    private Map<String, Map<String, String>> regions(String code) {
        Map<String, Map<String, String>> known = bundles.get(code);
        return known != null
                ? known
                : bundles.computeIfAbsent(code, any -> {
                    Optional<String> general = read("text_" + code + ".properties");
                    TreeMap<String, Map<String, String>> regions = new TreeMap<>();
                    // Resources cannot be listed portably, so each is tried. The platform's own folders have none.
                    for (String region : path.contains("/parlour.") ? new String[0] : Locale.getISOCountries()) {
                        String file = "text_" + code + "_" + region + ".properties";
                        if (anchor.getResource(path + file) != null) {
                            regions.put(
                                    region,
                                    parse(general.orElse("") + "\n\n"
                                            + read(file).orElseThrow()));
                        }
                    }
                    regions.put(
                            "",
                            general.isPresent() || regions.isEmpty()
                                    ? parse(general.orElse(""))
                                    : regions.firstEntry().getValue());
                    return Map.copyOf(regions);
                });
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
