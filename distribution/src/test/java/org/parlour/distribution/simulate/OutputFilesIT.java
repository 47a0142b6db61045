package org.parlour.distribution.simulate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.distribution.Cli.cli;
import static org.parlour.distribution.Parlour.parlour;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.parlour.distribution.Parlour;
import org.parlour.distribution.Parlour.Result;

/** What {@code simulate} and {@code pack} do to a file that is already there. */
class OutputFilesIT {
    private static final List<String> FLAGS = List.of("--records", "--csv", "--report");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"--records", "--csv", "--report"})
    void aSavedMatchIsReplacedOnlyByForce(String flag) throws IOException {
        Path save = save();
        String before = Files.readString(save);

        assertRefused(save, flag);

        assertThat(cli(simulate(flag, save, "--force")).run().status()).isZero();
        assertThat(Files.readString(save)).isNotEmpty().isNotEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--records", "--csv", "--report"})
    void aFlagReplacesAnEmptyFileAndItsOwnOutputButNotAnotherFlags(String flag) throws IOException {
        Path file = Files.createFile(folder.resolve("output"));
        assertThat(cli(simulate(flag, file, "--seed", 1, "--lang", "zh")).run().status())
                .isZero();
        String first = Files.readString(file);

        for (String other : FLAGS) {
            if (!other.equals(flag)) {
                assertRefused(file, other);
            }
        }

        assertThat(cli(simulate(flag, file, "--seed", 2)).run().status()).isZero();
        assertThat(Files.readString(file)).isNotEqualTo(first);
        assertThat(folder.toFile().list()).containsExactly("output");
    }

    @Test
    void outputThatSomeoneHasAddedToIsKept() throws IOException {
        Path records = folder.resolve("games.jsonl");
        Path table = folder.resolve("games.csv");
        cli(simulate("--records", records, "--csv", table)).run();
        String bots = Files.readString(records);

        assertRefused(Files.writeString(records, bots + Files.readString(save()) + bots), "--records");
        assertRefused(Files.writeString(records, bots + "My notes\n"), "--records");
        assertRefused(Files.writeString(table, Files.readString(table).replace("moves", "moves,my notes")), "--csv");
    }

    @Test
    void twoNamesOfOneFileAreRefused() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("file"));

        Result result = cli(simulate("--csv", folder.resolve("file"), "--report", link, "--force"))
                .run();

        assertThat(result.err()).contains("a file of their own");
        assertThat(folder.toFile().list()).containsExactly("link");
    }

    @Test
    void aRunThatFailsLeavesEveryFileAsItWasAndNoOther() throws IOException {
        List<Path> files =
                Stream.of("records", "csv", "report").map(folder::resolve).toList();
        for (Path file : files) {
            Files.writeString(file, "earlier");
        }

        Result result = parlour(
                        simulate("--records", files.get(0), "--csv", files.get(1), "--report", files.get(2), "--force"))
                .env("JAVA_OPTS", "-Dparlour.limit.csv-columns=8 -Djava.io.tmpdir=" + folder)
                .run();

        assertThat(result.err()).contains("parlour.limit.csv-columns");
        assertThat(files).allSatisfy(file -> assertThat(file).hasContent("earlier"));
        assertThat(folder.toFile().list()).hasSize(files.size());
    }

    @Test
    void standardOutputTakesRecordsWhetherItIsAPipeOrAFile() throws IOException, InterruptedException {
        Object[] command = simulate("--records", "/dev/stdout", "--json");
        Path file = folder.resolve("out");

        List<String> piped =
                parlour(command).process().start().inputReader().lines().toList();
        parlour(command).process().redirectOutput(file.toFile()).start().waitFor();

        for (List<String> lines : List.of(piped, Files.readAllLines(file))) {
            assertThat(lines).hasSize(4);
            assertThat(lines.subList(0, 3)).allMatch(line -> line.startsWith("{\"format\""));
            assertThat(lines.get(3)).contains("\"games\":3");
        }
    }

    @Test
    void packReplacesOnlyAJarOfTheSameGame(@TempDir Path source) throws IOException {
        // Without its pom, so that Maven is not asked for libraries.
        Files.createSymbolicLink(source.resolve("src"), Parlour.ROOT.resolve("examples/tic-tac-toe/src"));
        Path jar = Files.copy(anyBundledGame(), folder.resolve("tic-tac-toe.jar"));

        for (Path to : List.of(jar, folder)) {
            Result refused = cli("pack", source, "--to", to).run();

            assertThat(refused.status()).isOne();
            assertThat(refused.out()).isEmpty();
            assertThat(refused.err()).contains(jar.toString(), "--force");
            assertThat(jar).hasSameBinaryContentAs(anyBundledGame());
        }
        assertThat(cli("pack", source, "--train=0", "--to", jar, "--force")
                        .run()
                        .status())
                .isZero();
        assertThat(cli("pack", source, "--train=0", "--to", jar).run().status()).isZero();
        assertThat(folder.toFile().list()).containsExactly("tic-tac-toe.jar");
    }

    private static Path anyBundledGame() throws IOException {
        try (Stream<Path> games = Files.list(Parlour.HOME.resolve("games"))) {
            return games.sorted().findFirst().orElseThrow();
        }
    }

    private static void assertRefused(Path file, String flag) throws IOException {
        byte[] before = Files.readAllBytes(file);

        Result result = cli(simulate(flag, file)).run();

        assertThat(result.status()).isOne();
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains(file.toString(), "--force");
        assertThat(file).hasBinaryContent(before);
    }

    private Path save() {
        Path save = folder.resolve("save.json");
        cli("play", "snakes", "--players", "Ann", "--bots", "random", "--save", save)
                .typing("roll\n")
                .run();
        return save;
    }

    private static Object[] simulate(Object... flags) {
        return Stream.concat(
                        Stream.of("simulate", "snakes", "--bots", "random,random", "--games", "3"), Stream.of(flags))
                .toArray();
    }
}
