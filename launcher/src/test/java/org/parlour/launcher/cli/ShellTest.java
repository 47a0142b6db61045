package org.parlour.launcher.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ShellTest {
    @Test
    void aWordIsQuotedOnlyIfTheShellWouldChangeIt() {
        assertThat(Shell.quote("存档/a-1.json")).isEqualTo("存档/a-1.json");
        assertThat(Shell.quote("Ann's $game")).isEqualTo("'Ann'\\''s $game'");
    }

    @Test
    void windowsHasOtherQuotes() {
        assertThat(Shell.forWindows("C:\\Games\\a-1.json")).isEqualTo("C:\\Games\\a-1.json");
        assertThat(Shell.forWindows("Ann's game")).isEqualTo("\"Ann's game\"");
    }

    @Test
    void aFileIsNeverTakenForAFlag() {
        assertThat(Shell.quote(Path.of("-h"))).isEqualTo("./-h");
        assertThat(Shell.quote("--debug")).isEqualTo("--debug");
    }
}
