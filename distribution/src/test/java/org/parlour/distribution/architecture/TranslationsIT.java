package org.parlour.distribution.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PropertyResourceBundle;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.parlour.distribution.Installed;

class TranslationsIT {
    static List<Path> jars() throws IOException {
        Path api = Installed.api();
        return Stream.concat(Installed.platform().stream(), Installed.games().stream())
                .filter(jar -> !jar.equals(api))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("jars")
    void everyEnglishKeyHasItsChinese(Path jar) throws IOException {
        Map<String, byte[]> files = Installed.files(jar);
        List<String> bundles = files.keySet().stream()
                .filter(name -> name.matches("META-INF/parlour/[^/]+/text_en.properties"))
                .toList();

        assertThat(bundles).isNotEmpty();
        for (String english : bundles) {
            String chinese = english.replace("_en.", "_zh.");
            assertThat(files).containsKey(chinese);
            assertThat(keys(files.get(chinese)))
                    .as(chinese)
                    .containsExactlyInAnyOrderElementsOf(keys(files.get(english)));
        }
    }

    /** These are looked up beside a game's own, and must take none of its keys. */
    @ParameterizedTest
    @ValueSource(strings = {"parlour.engine", "parlour.draw", "parlour.games", "parlour.play"})
    void wordsThatMeetAGamesKeepToThePlatformsPrefix(String folder) throws IOException {
        Map<String, byte[]> files = new HashMap<>();
        for (Path jar : Installed.platform()) {
            files.putAll(Installed.files(jar));
        }

        assertThat(keys(files.get("META-INF/parlour/" + folder + "/text_en.properties")))
                .isNotEmpty()
                .allMatch(key -> key.startsWith("parlour."));
    }

    private static Set<String> keys(byte[] bundle) throws IOException {
        return new PropertyResourceBundle(new ByteArrayInputStream(bundle)).keySet();
    }
}
