package org.parlour.distribution.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.parlour.distribution.Parlour;

class AuthorDocsIT {
    private static final List<String> COMPILED = List.of(
            "distribution/src/main/template",
            "examples/chess/src",
            "examples/hex/src",
            "examples/sealed-bids/src",
            "examples/skerries/src",
            "examples/tic-tac-toe/src",
            "platform-testkit/src/test");

    /** {@link DevIT} compiles the tutorial's. */
    @Test
    void everyPieceOfCodeInTheGuideIsFromASourceThatIsCompiled() throws IOException {
        StringBuilder sources = new StringBuilder();
        for (String folder : COMPILED) {
            try (Stream<Path> paths = Files.walk(Parlour.ROOT.resolve(folder))) {
                for (Path file : paths.filter(Files::isRegularFile).toList()) {
                    sources.append(bare(Files.readString(file)));
                }
            }
        }
        assertThat(Docs.blocks("game-guide.md", "(?:java|properties)"))
                .isNotEmpty()
                .filteredOn(block -> sources.indexOf(bare(block)) < 0)
                .isEmpty();
    }

    private static String bare(String code) {
        return code.replaceAll("\\s|@Override", "");
    }
}
