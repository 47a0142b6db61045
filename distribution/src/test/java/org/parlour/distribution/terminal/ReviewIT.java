package org.parlour.distribution.terminal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.distribution.Cli.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class ReviewIT {
    @TempDir
    Path folder;

    @Test
    void aReviewHasEachStepsChancesAndAMatchIsTriedAgainAgainstBots() throws IOException {
        Path save = folder.resolve("save.json");
        Path again = folder.resolve("again.json");
        cli("play", "goose", "--players", "Ann,Bob", "-o", "start=60", "--dice", "1,1,1,2", "--save", save)
                .typing("roll\nroll\n")
                .run();

        JsonNode review =
                JsonMapper.shared().readTree(cli("review", save, "--json").run().out());
        assertThat(review.path("chances")).hasSize(3);
        assertThat(review.at("/chances/2").toString()).isEqualTo("[0.0,1.0]");
        assertThat(review.path("mistakes")).isEmpty();
        assertThat(cli("review", save).run().out()).contains("no clear mistake", "Step 2: Bob gained");

        cli("resume", save, "--to", 0, "--as", "ann", "--save", again).run();
        assertThat(JsonMapper.shared()
                        .readTree(Files.readString(again))
                        .path("bots")
                        .toString())
                .isEqualTo("{\"Bob\":\"normal\"}");
    }
}
