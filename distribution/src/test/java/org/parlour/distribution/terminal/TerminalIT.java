package org.parlour.distribution.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What only a real terminal shows: keys, completion, wiping the screen. */
class TerminalIT {
    @TempDir
    Path folder;

    @Test
    void aNewcomerChoosesAGameFromTheMenuAndPlaysItToTheEnd() throws IOException {
        try (Tmux terminal = new Tmux(folder)) {
            terminal.shows("Snakes and Ladders");
            terminal.press("blocks", "Enter").shows("Add player>");
            terminal.press("/set blocks=2", "Enter").shows("Options: blocks=2");
            terminal.press("小明", "Enter").shows("Player list: 小明");
            terminal.press("Enter").shows("小明>");

            terminal.press("  a5 ", "Enter", "A1", "Enter").shows("A1 already has a block");
            assertThat(terminal.press("A2", "Enter").shows("/rematch plays again"))
                    .contains("15 points");
            terminal.press("/undo", "Enter").shows("小明>");
            terminal.press("A3", "Enter").shows("/rematch plays again");
            terminal.press("/rematch", "Enter", "B1", "Enter", "/quit", "Enter").shows("The match is saved");
        }
        try (Tmux terminal = new Tmux(folder, "resume")) {
            terminal.shows("小明>");
            terminal.press("B2", "Enter").shows("/rematch plays again");
            terminal.press("Enter").shows("exit status 0");
        }
    }

    @Test
    void theMatchThatWasLeftLastKeepsItsTimerAndClock() throws IOException {
        try (Tmux terminal =
                new Tmux(folder, "play", "goose", "--players", "Ann,Bob", "--timer", "900", "--clock", "7.5+3")) {
            terminal.shows("Ann");
            terminal.press("/quit", "Enter").shows("The match is saved");
        }
        try (Tmux terminal = new Tmux(folder, "resume")) {
            terminal.shows("7:30");
            assertThat(terminal.press("/quit", "Enter")
                            .shows("The match is saved")
                            .replace("\n", ""))
                    .contains("--timer 900 --clock 7.5+3");
        }
    }

    @Test
    void theMenuOffersOnlyBotsThatItWillSeat() throws IOException {
        try (Tmux terminal = new Tmux(folder)) {
            terminal.shows("Snakes and Ladders");
            assertThat(terminal.press("acquire", "Enter").shows("Add player>"))
                    .contains("|hard")
                    .doesNotContain("cfr");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"C-c", "C-d"})
    void enterRollsTabCompletesAndLeavingSaysHowToResume(String leave) throws IOException {
        Object[] args = {"play", "goose", "--players", "Pippo,Pluto", "--dice", "4,3,2,2", "--save", "race.json"};
        try (Tmux terminal = new Tmux(folder, args)) {
            terminal.shows("Pippo>");
            terminal.press("Enter").shows("Pluto>");
            terminal.press("r", "Tab").shows("Pluto> roll");
            terminal.press("Enter").shows("Pluto moves from Start to 4");

            assertThat(terminal.press(leave).shows("exit status")).contains("resume race.json", "exit status 0");
        }
        assertThat(Files.readString(folder.resolve("race.json"))).contains("[\"4\",\"3\"]", "[\"2\",\"2\"]");
    }

    @Test
    void nothingOfOnePlayersRackIsLeftWhenTheNextIsCalled() throws IOException {
        String deal = "1A,12I,3C,5C,7C,9C,11C,3E,5G,7G,9G,11G,3I,5I";
        try (Tmux terminal = new Tmux(folder, "play", "acquire", "--players", "Ann,Bob", "--dice", deal)) {
            assertThat(terminal.shows("Pass the keyboard to Ann")).doesNotContain("9C");
            assertThat(terminal.press("Enter").shows("Ann's tiles")).contains("9C");

            terminal.press("place 3C", "Enter");

            assertThat(terminal.shows("Pass the keyboard to Bob")).doesNotContain("9C", "9G");
            assertThat(terminal.press("Enter").shows("Bob's tiles"))
                    .contains("9G")
                    .doesNotContain("9C");
        }
    }
}
