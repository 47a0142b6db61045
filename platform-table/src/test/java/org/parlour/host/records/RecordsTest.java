package org.parlour.host.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.parlour.host.records.RecordReaderTest.RECORD;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class RecordsTest {
    @TempDir
    Path folder;

    @Test
    void aRecordIsWrittenOnOneLineInTheDocumentedForm() {
        assertThat(Records.json(RECORD)).isEqualTo("""
                        {"format":1,"game":"race","rules":1,"players":["Chloé","小明"],"bots":{"小明":"mcts"},\
                        "options":{"start":"60"},"chance":[],"check":"a1",\
                        "steps":[{"player":"Chloé","move":"roll","chance":["4","2"]},\
                        {"player":"小明","move":"pass","by":"timeout","check":"c3"}]}""");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSaveNeverWritesIntoTheEarlierOne() throws IOException {
        Path file = Files.writeString(folder.resolve("save.json"), "earlier");
        Path sameBytes = Files.createLink(folder.resolve("hard-link"), file);

        Records.save(RECORD, file);

        assertThat(sameBytes).hasContent("earlier");
        assertThat(Files.readString(file)).isEqualTo(Records.json(RECORD) + "\n");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("save.json", "hard-link");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSaveFollowsALinkAndMakesTheFilePrivate() throws IOException {
        Path file = Files.writeString(folder.resolve("save.json"), "earlier");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r--r--"));

        Records.save(RECORD, Files.createSymbolicLink(folder.resolve("link"), file));

        assertThat(Files.readString(file)).contains("Chloé");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }

    @Test
    void aFailedSaveNamesTheFileAndTheCause() {
        Path lost = folder.resolve("absent/save.json");

        assertThatThrownBy(() -> Records.save(RECORD, lost))
                .hasMessage("Cannot save to " + lost + ": no such file or folder");
        assertThatThrownBy(() -> Records.save(RECORD, folder)).hasMessageEndingWith("not an ordinary file");
    }
}
