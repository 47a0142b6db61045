package org.parlour.distribution.architecture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.Location;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarFile;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.parlour.distribution.Installed;

class ArchitectureIT {
    /** Blocks and Cards are left out, being ordinary words too. */
    private static final Pattern GAME_NAME = Pattern.compile("(?i:\\b(goose|snakes|sanguosha)\\b)|\\bAcquire\\b");

    private static JavaClasses product;

    @BeforeAll
    static void importTheInstalledJars() throws IOException {
        List<Location> jars = new ArrayList<>();
        for (Path jar : Stream.concat(Installed.platform().stream(), Installed.games().stream())
                .toList()) {
            try (JarFile file = new JarFile(jar.toFile())) {
                jars.add(Location.of(file));
            }
        }
        product = new ClassFileImporter().importLocations(jars);
    }

    @ParameterizedTest
    @EnumSource
    void theProductKeepsTheRule(Rule rule) {
        rule.archRule().check(product);
    }

    @Test
    void everyClassOfEveryGameWasImported() throws IOException {
        assertThat(Installed.games()).hasSize(5);
        for (Path jar : Installed.games()) {
            List<String> classes = Installed.files(jar).keySet().stream()
                    .filter(name -> name.endsWith(".class") && !name.equals("module-info.class"))
                    .map(name -> name.replaceFirst("\\.class$", "").replace('/', '.'))
                    .toList();

            assertThat(classes).as("%s", jar).isNotEmpty().allMatch(name -> name.startsWith("org.parlour.games."));
            assertThat(product.stream().map(JavaClass::getName)).containsAll(classes);
        }
    }

    @Test
    void noFileOfThePlatformNamesAGame() throws IOException {
        assertThat(gamesNamedIn(Installed.platform())).isEmpty();
        assertThat(gamesNamedIn(Installed.games())).as("where they are named").isNotEmpty();
    }

    private static List<String> gamesNamedIn(List<Path> jars) throws IOException {
        List<String> found = new ArrayList<>();
        for (Path jar : jars) {
            Installed.files(jar)
                    .forEach((name, bytes) -> GAME_NAME
                            .matcher(new String(bytes, UTF_8))
                            .results()
                            .map(MatchResult::group)
                            .forEach(game -> found.add(name + " names " + game)));
        }
        return found;
    }
}
