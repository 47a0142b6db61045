package org.parlour.distribution.authoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.distribution.Cli.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Does what "Writing a game" says, with the code on that page. */
final class Tutorial {
    private static final String PAGE = "writing-a-game.md";

    private Tutorial() {}

    /** Gives the Java file. */
    static Path write(Path folder) throws IOException {
        Files.writeString(
                folder.resolve("text_en.properties"),
                Docs.blocks(PAGE, "properties").get(0));
        return Files.writeString(
                folder.resolve("Pig.java"), Docs.blocks(PAGE, "java").get(0));
    }

    /** Applies the page's diffs, one to each file. */
    static void change(Path... files) throws IOException {
        List<String> diffs = Docs.blocks(PAGE, "diff");
        assertThat(diffs).hasSameSizeAs(files);
        for (int i = 0; i < files.length; i++) {
            replace(files[i], side(diffs.get(i), "[ -].*"), side(diffs.get(i), "[ +].*"));
        }
    }

    /** Ann rolls a six and banks. Gives what was printed. */
    static String playATurn(String game, Path plugins) {
        Path save = plugins.resolveSibling("save.json");
        return cli("play", game, "--plugins", plugins, "--players=Ann,Bob", "--dice=6", "--save", save)
                .typing("roll\nbank\n")
                .run()
                .out();
    }

    static void replace(Path file, String before, String after) throws IOException {
        assertThat(Files.readString(file)).contains(before);
        Files.writeString(file, Files.readString(file).replace(before, after));
    }

    private static String side(String diff, String lines) {
        return diff.lines()
                .filter(line -> line.matches(lines))
                .map(line -> line.substring(1))
                .collect(Collectors.joining("\n"));
    }
}
