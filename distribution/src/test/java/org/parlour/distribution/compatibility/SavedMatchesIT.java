package org.parlour.distribution.compatibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.parlour.distribution.Cli.cli;
import static org.parlour.distribution.compatibility.Released.assertKept;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.parlour.distribution.Parlour.Result;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class SavedMatchesIT {
    @TempDir
    Path folder;

    private Path plugins;

    @BeforeEach
    void installExamples() throws IOException {
        plugins = Released.installExamples(folder);
    }

    @ParameterizedTest
    @MethodSource(Released.WITH_RECORDS)
    void everyRecordOpensWithTheViewThatItHad(Path release) throws IOException {
        assertViews(release, "everything");
        assertViews(release, "as-ann", "--as", "Ann");
    }

    @ParameterizedTest
    @MethodSource(Released.WITH_RECORDS)
    void everyUnfinishedRecordResumesAndLosesNothing(Path release) throws IOException {
        for (Path kept : Released.files(release.resolve("records"), ".*-unfinished\\.json")) {
            Path finished = kept.resolveSibling(kept.getFileName().toString().replace("unfinished", "finished"));
            JsonNode before = Released.json(kept);
            int steps = before.path("steps").size();
            // It is the finished match, cut short where Ann must decide.
            String move = Released.json(finished)
                    .path("steps")
                    .path(steps)
                    .path("move")
                    .asString();
            Path save = Files.copy(kept, folder.resolve(kept.getFileName()));

            Result resumed = cli("resume", save, "--plugins", plugins)
                    .typing(move + "\n")
                    .run();

            assertThat(resumed.status()).as(resumed.err()).isZero();
            JsonNode after = Released.json(save);
            assertThat(after.path("steps").path(steps).path("move").asString()).isEqualTo(move);
            while (after.path("steps").size() > steps) {
                after.withArrayProperty("steps").remove(steps);
            }
            assertKept(before, after, kept.toString());
        }
    }

    @Test
    void theComparisonAllowsOnlyNewFields() {
        JsonNode then = json("{'a': [1, {'b': null}]}");

        assertKept(then, json("{'a': [1, {'b': null, 'c': 2}], 'd': 3}"), "");
        for (String broken : List.of("{'a': [2, {'b': null}]}", "{'a': [1, {}]}", "{'a': [1, {'b': null}, 3]}")) {
            assertThatThrownBy(() -> assertKept(then, json(broken), "")).isInstanceOf(AssertionError.class);
        }
    }

    private void assertViews(Path release, String viewer, String... flags) throws IOException {
        List<Path> records = Released.files(release.resolve("records"), ".*\\.json");
        Object[] command = Stream.of(List.of("replay", "--json", "--plugins", plugins), List.of(flags), records)
                .flatMap(List::stream)
                .toArray();

        Result replay = cli(command).run();

        assertThat(replay.status()).as(replay.err()).isZero();
        assertThat(replay.lines()).hasSameSizeAs(records);
        for (int index = 0; index < records.size(); index++) {
            Path views = release.resolve("views").resolve(records.get(index).getFileName());
            JsonNode now = JsonMapper.shared().readTree(replay.lines().get(index));
            assertKept(Released.json(views).required(viewer), now, views + "/" + viewer);
        }
    }

    private static JsonNode json(String text) {
        return JsonMapper.shared().readTree(text.replace('\'', '"'));
    }
}
