package org.parlour.distribution.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.parlour.distribution.Parlour;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What was kept of each release, in {@code compatibility/}. */
final class Released {
    static final String ALL = "org.parlour.distribution.compatibility.Released#all";

    /** 1.0.0 had no outside bots, and its PostgreSQL dump is among the server's own tests. */
    static final String AFTER_FIRST = "org.parlour.distribution.compatibility.Released#afterFirst";

    static final String WITH_MODELS = "org.parlour.distribution.compatibility.Released#withModels";
    static final String EXAMPLES = "org.parlour.distribution.compatibility.Released#examples";
    static final String WITH_RECORDS = "org.parlour.distribution.compatibility.Released#withRecords";

    private Released() {}

    static List<Path> all() throws IOException {
        return files(Parlour.ROOT.resolve("compatibility"), "[0-9.]+");
    }

    static List<Path> afterFirst() throws IOException {
        return all().stream().filter(release -> !release.endsWith("1.0.0")).toList();
    }

    /** Models came with 2.0.0. */
    static List<Path> withModels() throws IOException {
        return afterFirst().stream()
                .filter(release -> !release.endsWith("1.1.0"))
                .toList();
    }

    /** The matches of the examples that a release kept. */
    static List<Path> examples() throws IOException {
        return files(Parlour.ROOT.resolve("compatibility"), "examples");
    }

    /** Each folder that has {@code records} and {@code views}. */
    static List<Path> withRecords() throws IOException {
        return Stream.concat(all().stream(), examples().stream()).toList();
    }

    /** Makes a plugins folder in this one, with today's build of each example whose matches are kept. */
    static Path installExamples(Path folder) throws IOException {
        Path plugins = Files.createDirectories(folder.resolve("examples"));
        for (String game : List.of("chess", "clues", "guilds", "hamlets", "hex", "kuhn", "skerries")) {
            Path jar = Parlour.ROOT.resolve("examples/%1$s/target/%1$s.jar".formatted(game));
            Files.copy(jar, plugins.resolve(jar.getFileName()));
        }
        return plugins;
    }

    /** Those whose names match, at any depth: at least one. */
    static List<Path> files(Path folder, String name) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            List<Path> found = files.filter(file -> !file.equals(folder)
                            && file.getFileName().toString().matches(name))
                    .sorted()
                    .toList();
            assertThat(found).as("%s in %s", name, folder).isNotEmpty();
            return found;
        }
    }

    static JsonNode json(Path file) {
        return JsonMapper.shared().readTree(file);
    }

    /** Today's JSON may have more fields, and a scene more parts at its end. It must have all of the old ones, with their values. */
    static void assertKept(JsonNode then, JsonNode now, String where) {
        if (then.isObject()) {
            then.forEachEntry((field, value) -> assertKept(value, now.path(field), where + "/" + field));
        } else if (then.isArray() && now.isArray() && (then.size() == now.size() || where.endsWith("/parts"))) {
            for (int index = 0; index < then.size(); index++) {
                assertKept(then.get(index), now.path(index), where + "/" + index);
            }
        } else {
            assertThat((Object) now).as(where).isEqualTo(then);
        }
    }
}
