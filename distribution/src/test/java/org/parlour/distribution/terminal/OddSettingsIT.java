package org.parlour.distribution.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.distribution.Cli.cli;
import static org.parlour.distribution.Parlour.parlour;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.parlour.distribution.Parlour.Result;

/** The launcher on machines and with input that are not the usual. */
class OddSettingsIT {
    @TempDir
    Path folder;

    @Test
    void oneLocaleThatIsNotInstalledSpoilsNoName() {
        Result result = parlour("play", "goose", "--players", "李雷", "--save", folder.resolve("存档.json"))
                .env("LC_ALL", "")
                .env("LANG", "C.UTF-8")
                .env("LC_TIME", "xx_XX.UTF-8")
                .typing("roll\n")
                .run();

        assertThat(result.out()).contains("李雷 rolls");
        assertThat(folder.resolve("存档.json")).exists();
    }

    @Test
    void aTemporaryFolderThatCannotBeUsedIsNamed() {
        Path missing = folder.resolve("missing");

        Result result = parlour("serve", "--port=0", "--db", folder.resolve("a.db"))
                .jvmOption("-Djava.io.tmpdir=" + missing)
                .run();

        assertThat(result.err()).contains(missing.toString()).doesNotContain("\tat ");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void outputThatCannotBeWrittenIsAFailure() throws Exception {
        Process process = parlour("list", "--json")
                .process()
                .redirectOutput(new File("/dev/full"))
                .start();

        assertThat(new String(process.getErrorStream().readAllBytes(), UTF_8)).contains("output");
        assertThat(process.waitFor()).isOne();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Ann,\u200b", "Ann,\u3164", "Ann,An\u200bn", "Ann,Ann\u2060"})
    void namesThatAreOrDifferInvisiblyAreRefused(String players) {
        assertThat(cli("play", "goose", "--players", players, "--save", folder.resolve("a.json"))
                        .run()
                        .status())
                .isOne();
    }

    @Test
    void aRealNameKeepsItsJoiner() {
        String name = "علی\u200cرضا";

        cli("play", "goose", "--players", name, "--save", folder.resolve("a.json"))
                .typing("roll\n")
                .run();

        assertThat(cli("replay", folder.resolve("a.json"), "--json").run().out())
                .contains(name);
    }

    @Test
    void aRecordOfAMillionStepsIsRefusedInASmallHeap() throws IOException {
        Path record = folder.resolve("long.json");
        cli("play", "goose", "--players", "Ann", "--save", record)
                .typing("roll\n")
                .run();
        Files.writeString(
                record,
                Files.readString(record)
                        .replaceFirst(
                                "\"steps\": ?\\[",
                                "$0" + "{\"player\": \"Ann\", \"move\": \"roll\"},".repeat(1_000_000)));

        Result result = parlour("replay", record).jvmOption("-Xmx128m").run();

        assertThat(result.err()).contains("Step 1").doesNotContain("OutOfMemory");
    }
}
