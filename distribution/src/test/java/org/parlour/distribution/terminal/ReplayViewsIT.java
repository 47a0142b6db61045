package org.parlour.distribution.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.parlour.distribution.Parlour;
import org.parlour.host.records.RecordReader;
import org.parlour.host.records.Records;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class ReplayViewsIT {
    @Test
    void eachStepHasWhatItsPlayerSawJustBefore(@TempDir Path folder) {
        Path save = folder.resolve("save.json");
        Parlour.parlour(
                        "simulate",
                        "cards",
                        "--bots",
                        "random,random,random,random,random",
                        "--games",
                        1,
                        "--seed",
                        1,
                        "-o",
                        "max-turns=10",
                        "--records",
                        save)
                .run();
        JsonNode steps = replay(save, "--views").get("steps");
        String player = steps.get(5).get("player").asString();
        Path before = folder.resolve("before.json");
        try (RecordReader reader = RecordReader.open(save)) {
            Records.save(reader.only().upTo(5), before);
        }

        assertThat(steps.get(5).get("view"))
                .isEqualTo(replay(before, "--as", player).get("view"))
                .isNotEqualTo(replay(before).get("view"));
        assertThat(replay(save, "--views", "--as", player).get("steps"))
                .containsExactlyElementsOf(steps.valueStream()
                        .filter(step -> step.get("player").asString().equals(player))
                        .toList());
    }

    private static JsonNode replay(Path file, String... options) {
        return JsonMapper.shared()
                .readTree(Parlour.parlour(Stream.concat(Stream.of("replay", file, "--json"), Stream.of(options))
                                .toArray())
                        .run()
                        .out());
    }
}
