package org.parlour.launcher.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ShellSyntaxTest {
    @Test
    void aWordIsQuotedOnlyIfTheShellWouldChangeIt() {
        assertThat(ShellSyntax.quote("存档/a-1.json")).isEqualTo("存档/a-1.json");
        assertThat(ShellSyntax.quote("Ann's $game")).isEqualTo("'Ann'\\''s $game'");
    }

    @Test
    void windowsHasOtherQuotes() {
        assertThat(ShellSyntax.forWindows("C:\\Games\\a-1.json")).isEqualTo("C:\\Games\\a-1.json");
        assertThat(ShellSyntax.forWindows("Ann's game")).isEqualTo("\"Ann's game\"");
    }

    @Test
    void aFileIsNeverTakenForAFlag() {
        assertThat(ShellSyntax.quote(Path.of("-h"))).isEqualTo("./-h");
        assertThat(ShellSyntax.quote("--debug")).isEqualTo("--debug");
    }
}
