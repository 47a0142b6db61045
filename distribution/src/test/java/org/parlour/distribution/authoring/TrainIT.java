package org.parlour.distribution.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.distribution.Cli.cli;
import static org.parlour.distribution.Parlour.parlour;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.parlour.distribution.Parlour.Result;

/** {@code parlour train}, and the model's way from a source into a jar and on to the bots. */
class TrainIT {
    @TempDir
    Path folder;

    @Test
    void packTrainsOnceForEachSetOfRules() throws IOException {
        Path source = Tutorial.write(Files.createDirectory(folder.resolve("pig")));
        Path plugins = Files.createDirectory(folder.resolve("plugins"));
        Path model = source.resolveSibling("pig.model");
        Files.writeString(model, "not a model");

        Result untrained = cli("pack", source, "--train", 0, "--to", plugins).run();
        assertThat(untrained.err()).contains("pig.model is damaged");
        assertThat(quick("pig", plugins).err()).contains("pig.model is damaged", "has none", "parlour train pig");

        Result trained = cli("pack", source, "--train", 2, "--to", plugins).run();
        assertThat(trained.out())
                .as(trained.err())
                .contains("Against the untrained search", "95% interval", "Wrote " + model);
        assertThat(quick("pig", plugins))
                .extracting(Result::status, Result::err)
                .containsExactly(0, "");

        assertThat(cli("pack", source, "--to", plugins).run().out())
                .contains("Kept the model of pig", "train " + source)
                .doesNotContain("Training");
    }

    @Test
    void aSignalKeepsTheBestSoFarInThePluginsFolder() throws Exception {
        Path plugins = folder.resolve("new folder");
        Process running =
                parlour("train", "goose", "--plugins", plugins).process().start();
        assertThat(running.waitFor()).isZero();
        assertThat(plugins.resolve("goose.model")).isNotEmptyFile();

        running = parlour("train", "acquire", "--seconds", 3600, "--plugins", plugins, "--lang", "en")
                .process()
                .start();
        try (BufferedReader out = running.inputReader(UTF_8)) {
            assertThat(out.readLine()).contains("Training the bots of acquire");

            running.toHandle().destroy();

            assertThat(String.join("\n", out.lines().toList())).contains("Stopped after", "Wrote");
            assertThat(quick("acquire", plugins).err()).isEmpty();
        } finally {
            running.destroyForcibly();
        }
    }

    @Test
    void aModelOfAnotherGameGivesWayToTheJarsOwn() throws IOException {
        cli("train", "snakes", "--plugins", folder).run();
        Files.move(folder.resolve("snakes.model"), folder.resolve("Acquire.model"));

        Result played = quick("acquire", folder);

        assertThat(played.status()).isZero();
        assertThat(played.err()).contains("Acquire.model was made for other rules");
        assertThat(cli("list", "--plugins", folder).run().err()).isEqualTo(played.err());
    }

    @ParameterizedTest
    @CsvSource({
        "acquire, --seconds=0, --seconds must be from 1",
        "acquire, --seats=9, 2 to 6",
        "acquire, -oholding=open, holdings",
        "aquire, --seed=1, acquire",
        "Gone.java, --seed=1, There is no file"
    })
    void aSlipIsRefusedBeforeAnythingIsWritten(String target, String flag, String cause) {
        Result refused = cli("train", target, flag, "--plugins", folder).run();

        assertThat(refused.status()).isNotZero();
        assertThat(refused.err()).contains(cause);
        assertThat(folder).isEmptyDirectory();
    }

    private static Result quick(String game, Path plugins) {
        return cli("simulate", game, "--bots", "quick,quick", "--games", 1, "--plugins", plugins)
                .run();
    }
}
