package org.parlour.distribution.authoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.parlour.distribution.Cli.cli;
import static org.parlour.distribution.Parlour.parlour;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.parlour.distribution.Client;
import org.parlour.distribution.Parlour.Result;
import org.parlour.distribution.Server;
import org.parlour.distribution.Soak;
import tools.jackson.databind.JsonNode;

/** What {@code dev} and {@code pack} say of mistakes in the tutorial's script. */
class ScriptMistakesIT {
    private static final String FIRST_ROLL = "ask(me, \"roll\").await();";

    @TempDir
    Path folder;

    private Path source;
    private String original;

    @BeforeEach
    void writeTheGame() throws IOException {
        source = Tutorial.write(Files.createDirectory(folder.resolve("pig")));
        original = Files.readString(source);
    }

    @Test
    void devShowsEachMistakeWithItsLineAndItsCureOnLoadOnSaveAndInPlay() throws IOException {
        String place = assignAField();
        try (Server dev = dev()) {
            assertThat(awaitText(dev, "error", "Rules.rolls"))
                    .startsWith(place + ": A step changes")
                    .contains("a counter, a value or a zone");

            place = save(FIRST_ROLL, "try { " + FIRST_ROLL + " } catch (Throwable e) { return; }");
            assertFirstFrame(awaitText(dev, "trace", "Catch no Throwable"), place);

            place = save("Seat me = turn.get();", "Seat me = turn.get(); if (me != null) return;");
            assertFirstFrame(awaitText(dev, "trace", "Ask something, or call end"), place);

            place = save("int die = roll(6);", "int die = roll(6); while (die > 0) pot.add(1);");
            await().atMost(Client.TIMEOUT)
                    .until(() -> playtest(dev).path("match").isObject());
            JsonNode played = dev.post("/api/playtest/moves", null, "{\"player\": \"Ann\", \"move\": \"roll\"}")
                    .ok();
            assertThat(played.path("trace").asString()).contains("Leave the loop");
            assertFirstFrame(played.path("trace").asString(), place);
        }
    }

    @Soak
    void devNamesTheLineOfALoopThatChangesNothing() throws IOException {
        String place = save(FIRST_ROLL, "while (me != null) {}");
        try (Server dev = dev()) {
            assertThat(dev.get("/api/playtest", null).body()).contains("Look for a loop in step(" + place + ")");
        }
    }

    @Test
    void packRefusesAnAssignedField() throws IOException {
        String place = assignAField();

        Result packed = cli("pack", source, "--to", folder, "--lang", "zh").run();

        assertThat(packed.err()).contains(place + "：步骤改动了字段 Rules.rolls", "counter、value 或区域");
        assertThat(packed.status()).isEqualTo(1);
        assertThat(folder.resolve("pig.jar")).doesNotExist();
    }

    private String assignAField() throws IOException {
        String place = save("int die = roll(6);", "int die = roll(6); rolls++;");
        Tutorial.replace(source, "extends Script {", "extends Script { int rolls;");
        return place;
    }

    /** Saves the tutorial's game with one line changed, and gives its place. */
    private String save(String before, String after) throws IOException {
        Files.writeString(source, original.replace(before, after));
        return "Pig.java:"
                + original.substring(0, original.indexOf(before)).lines().count();
    }

    private Server dev() throws IOException {
        return Server.launch(
                        parlour("dev", source, "--port=0", "--lang=en").jvmOption("-Djava.io.tmpdir=" + folder),
                        folder.resolve("log"))
                .ready();
    }

    private static void assertFirstFrame(String trace, String place) {
        assertThat(trace.lines().skip(1).findFirst().orElseThrow()).endsWith("Rules.step(" + place + ")");
    }

    private static String awaitText(Server dev, String field, String text) {
        return await().atMost(Client.TIMEOUT)
                .until(() -> playtest(dev).path(field).asString(""), shown -> shown.contains(text));
    }

    private static JsonNode playtest(Server dev) {
        return dev.get("/api/playtest", null).ok();
    }
}
