package org.parlour.distribution.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.parlour.distribution.Cli;
import org.parlour.distribution.Parlour;
import org.parlour.distribution.Parlour.Result;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Step;
import org.parlour.host.records.RecordReader;

/** Playing through a pipe. */
class PlayIT {
    @TempDir
    Path folder;

    @Test
    void aGameIsPlayedToItsEnd() {
        Result result = parlour("play goose --players Pippo,Pluto -o start=60 --dice 3,2,1,2")
                .typing("jump\n  ROLL \n\nnever read\n")
                .run();

        assertThat(result.lines())
                .containsSubsequence(
                        "Player list: Pippo",
                        "Player list: Pippo, Pluto",
                        "\"jump\" is not a legal move. You can play: roll",
                        "Pippo rolls 3, 2. Pippo moves from 60 to 63. Pippo bounces! Pippo returns to 61",
                        "Pluto rolls 1, 2. Pluto moves from 60 to 63. Pluto Wins!!");
        assertThat(result.out()).contains("Pluto wins!").doesNotContain("\033", "never read");
        assertThat(result.err()).isEmpty();
        assertThat(result.status()).isZero();
        assertThat(folder.resolve("state/parlour")).isEmptyDirectory();
    }

    @Test
    void aMatchLeftWithNoFileResumesAsItSaysInTheCLocale() {
        List<String> lines = parlour("play snakes --players 李雷，韩梅梅 --dice 3 --lang zh")
                .env("LC_ALL", "C")
                .typing("roll\n")
                .run()
                .lines();
        String command = lines.get(lines.size() - 1).strip();
        assertThat(command).matches("parlour resume \\S+ --lang zh");

        Result resumed = parlour(command.substring("parlour ".length()) + " --dice 2")
                .env("LC_ALL", "C")
                .typing("roll\n/quit\n")
                .run();
        assertThat(resumed.out()).containsSubsequence("李雷 掷出 3", "韩梅梅 掷出 2");
        assertThat(resumed.status()).isZero();
        assertThat(read(command.split(" ", -1)[2]).steps()).hasSize(2);
    }

    @Test
    void botsDiceAreSeededApartFromTheMatchsSoPeopleCanRepeatTheirMoves() {
        cli("play cards --bots random,random,random,random,mcts:5 -o max-turns=15 --seed 7 --save bots.json")
                .run();
        cli("play cards --bots random,random,random,random,mcts:5 -o max-turns=15 --seed 7 --save again.json")
                .run();
        List<Step> steps = read("bots.json").steps();
        assertThat(read("again.json").steps()).hasSizeGreaterThan(40).isEqualTo(steps);

        Result people = cli("play cards --players A,B,C,D,E -o max-turns=15 --seed 7 --save people.json")
                .typing(steps.stream().map(Step::move).collect(Collectors.joining("\r\n")))
                .run();
        assertThat(people.out()).contains("To see it again");
        assertThat(read("people.json").steps().stream().map(Step::chance))
                .containsExactlyElementsOf(steps.stream().map(Step::chance).toList());
    }

    @Test
    void aMergerCanBeLeftAndResumed() {
        cli("play acquire --bots random,random,random --seed 5 --save bots.json")
                .run();
        List<String> moves = read("bots.json").steps().stream().map(Step::move).toList();
        int trade = moves.indexOf(moves.stream()
                .filter(move -> move.startsWith("sell"))
                .findFirst()
                .orElseThrow());

        cli("play acquire --players A,B,C --seed 5 --save people.json")
                .typing(String.join("\n", moves.subList(0, trade)))
                .run();
        cli("resume people.json").typing(moves.get(trade)).run();
        assertThat(read("people.json").steps()).extracting(Step::move).isEqualTo(moves.subList(0, trade + 1));
    }

    @Test
    @Timeout(300)
    void aProcessThatIsStoppedSaysHowToResume() throws IOException, InterruptedException {
        Process process = parlour("play blocks --save blocks.json").process().start();
        try (BufferedReader out = process.inputReader(UTF_8)) {
            process.outputWriter(UTF_8).append("a1\n").flush();
            assertThat(out.lines().anyMatch(line -> line.contains("touches A1")))
                    .isTrue();
            process.toHandle().destroy();
            assertThat(out.lines()).contains("  parlour resume blocks.json");
        } finally {
            process.destroyForcibly().waitFor();
        }
        assertThat(read("blocks.json").steps()).extracting(Step::move).containsExactly("A1");
    }

    @Test
    void anotherMatchIsNeverOverwritten() throws IOException {
        Path file = Files.writeString(folder.resolve("old.json"), "precious");
        Result result =
                cli("play goose --players Ann --save old.json").typing("y\n").run();
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("old.json already exists");
        assertThat(file).hasContent("precious");
    }

    @Test
    void theMenuAddsPlayersAndPlays() {
        Result result = cli("--lang en")
                .typing("gose\ngoose\nPippo\nadd player Pluto\npippo\n/set variant=kta\n/bot random\n\nroll\n")
                .run();
        assertThat(result.out())
                .containsSubsequence(
                        "serve",
                        "Did you mean \"goose\"?",
                        "Player list: Pippo\n",
                        "Player list: Pippo, Pluto\n",
                        "pippo: already existing player",
                        "Did you mean \"kata\"?",
                        "Player list: Pippo, Pluto, Bot 1",
                        "Pippo rolls",
                        "parlour resume");
        assertThat(result.status()).isZero();
    }

    @Test
    void tooFewPlayersAreToldHowToGetBots() {
        assertThat(cli("play acquire --players Ann --lang en").run().err()).contains("not 1", "--bots normal");

        Result result =
                cli("--lang en").typing("cards\nAnn\n\n/fill\n/fill\n/quit\n").run();
        assertThat(result.out())
                .containsSubsequence(
                        "or /fill", "Player list: Ann, Bot 1, Bot 2, Bot 3, Bot 4\n", "There are enough players");
    }

    /** In this JVM. The files that it names are in the test's folder. */
    private Cli cli(String arguments) {
        return Cli.cli(Stream.of(arguments.split(" ", -1))
                .map(word -> word.endsWith(".json") ? folder.resolve(word) : word)
                .toArray());
    }

    @Test
    void aRecordThatTheRulesPlayDifferentlyIsRefusedUnlessTakenAnyway() throws IOException {
        parlour("play goose --players Ann,Bob --dice 1,2,3,4 --save race.json")
                .typing("roll\nroll\n")
                .run();
        Path save = folder.resolve("race.json");
        String changed = Files.readString(save).replace("[\"3\",\"4\"]", "[\"3\",\"1\"]");
        Files.writeString(save, changed);

        for (String command : List.of("resume race.json", "replay race.json", "replay race.json --json")) {
            Result refused = parlour(command).typing("roll\n").run();
            assertThat(refused.status()).as(command).isOne();
            assertThat(refused.err()).contains("race.json", "Step 2", "--anyway");
        }
        assertThat(save).hasContent(changed);

        assertThat(parlour("replay race.json --anyway").run().out()).contains("Bob rolls 3, 1");
        assertThat(parlour("resume race.json --anyway").typing("roll\n").run().status())
                .isZero();
        assertThat(parlour("replay race.json").run().status()).isZero();
    }

    private Parlour parlour(String arguments) {
        return Parlour.parlour((Object[]) arguments.split(" ", -1))
                .in(folder)
                .env("PARLOUR_COMMAND", "parlour")
                .env("HOME", folder.resolve("home").toString())
                .env("XDG_STATE_HOME", folder.resolve("state").toString());
    }

    private MatchRecord read(String file) {
        try (RecordReader reader = RecordReader.open(folder.resolve(file))) {
            return reader.only();
        }
    }
}
