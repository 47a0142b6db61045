package org.parlour.distribution.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.parlour.distribution.Parlour;

class AuthorDocsIT {
    private static final List<String> COMPILED =
            List.of("examples/guilds/src", "examples/hex/src", "examples/sealed-bids/src", "platform-testkit/src/test");

    /** {@link DevIT} compiles the tutorial's. */
    @ParameterizedTest
    @ValueSource(strings = {"../README.md", "game-guide.md", "states.md"})
    void everyPieceOfCodeInTheGuideIsFromASourceThatIsCompiled(String page) throws IOException {
        StringBuilder sources = new StringBuilder();
        for (String folder : COMPILED) {
            try (Stream<Path> paths = Files.walk(Parlour.ROOT.resolve(folder))) {
                for (Path file : paths.filter(path -> path.toString().matches(".*\\.(java|properties)"))
                        .toList()) {
                    sources.append(bare(Files.readString(file)));
                }
            }
        }
        assertThat(Docs.blocks(page, "(?:java|properties)"))
                .isNotEmpty()
                .filteredOn(block -> sources.indexOf(bare(block)) < 0)
                .isEmpty();
    }

    private static String bare(String code) {
        return code.replaceAll("\\s|@Override", "");
    }
}
