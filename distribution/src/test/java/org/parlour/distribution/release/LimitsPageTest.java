package org.parlour.distribution.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LimitsPageTest {
    @Test
    void thePageNamesEveryLimitAndNoOther() throws IOException {
        Path root = Path.of("..");
        Set<String> declared = new TreeSet<>();
        for (String module :
                List.of("platform-engine", "platform-host", "platform-server", "platform-testkit", "launcher")) {
            try (Stream<Path> files = Files.walk(root.resolve(module).resolve("src/main/java"))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    declared.addAll(names("Limit \\w+ =\\s+(?:Limit\\.)?of\\(\"([a-z-]+)\"", file));
                }
            }
        }

        assertThat(names("(?m)^\\| `([a-z-]+)` ", root.resolve("docs/limits.md")))
                .contains("steps")
                .containsExactlyInAnyOrderElementsOf(declared);
    }

    private static List<String> names(String pattern, Path file) throws IOException {
        return Pattern.compile(pattern)
                .matcher(Files.readString(file))
                .results()
                .map(found -> found.group(1))
                .toList();
    }
}
