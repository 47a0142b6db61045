package org.parlour.distribution.authoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.distribution.Cli.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.parlour.distribution.Jdk;
import org.parlour.distribution.Parlour.Result;

/** What javac would build, {@code pack} builds. */
class PackIT {
    @TempDir
    Path folder;

    private Path source;
    private Path plugins;

    @BeforeEach
    void writeTheGame() throws IOException {
        source = Tutorial.write(Files.createDirectory(folder.resolve("pig")));
        plugins = Files.createDirectory(folder.resolve("plugins"));
    }

    @Test
    void aNamedFileBringsTheClassesAndDataBesideItThroughALink() throws IOException {
        Tutorial.replace(source, "pot.add(die);", "pot.add(die + Bonus.POINTS);");
        Files.writeString(source.resolveSibling("Bonus.java"), """
                final class Bonus {
                    static final int POINTS = new java.util.Scanner(Bonus.class.getResourceAsStream("bonus.tsv"), "UTF-8").nextInt();
                }
                """);
        Files.writeString(source.resolveSibling("bonus.tsv"), "10");
        Files.writeString(source.resolveSibling("Scratch.java"), "does not compile");

        assertBanks(
                Files.createSymbolicLink(folder.resolve("link"), source.getParent())
                        .resolve("Pig.java"),
                16);
    }

    @Test
    void anAnnotationProcessorInLibIsRun() throws IOException {
        Path helper = Files.createDirectories(folder.resolve("helper/META-INF/services"));
        Files.writeString(helper.resolve("javax.annotation.processing.Processor"), "Writer");
        Jdk.run("javac", "-d", folder.resolve("helper"), Files.writeString(folder.resolve("Writer.java"), """
                import javax.annotation.processing.*;
                @SupportedAnnotationTypes("java.lang.SuppressWarnings")
                public final class Writer extends AbstractProcessor {
                    public boolean process(java.util.Set<? extends javax.lang.model.element.TypeElement> found, RoundEnvironment round) {
                        if (!found.isEmpty()) {
                            try (var out = processingEnv.getFiler().createSourceFile("Made").openWriter()) {
                                out.write("final class Made { static final int POINTS = 20; }");
                            } catch (java.io.IOException e) { throw new IllegalStateException(e); }
                        }
                        return false;
                    }
                }
                """));
        Jdk.run(
                "jar",
                "cf",
                Files.createDirectory(source.resolveSibling("lib")).resolve("helper.jar"),
                "-C",
                folder.resolve("helper"),
                ".");
        Tutorial.replace(source, "pot.add(die);", "pot.add(die + Made.POINTS);");
        Tutorial.replace(source, "public final class Pig", "@SuppressWarnings(\"all\") public final class Pig");

        assertBanks(source.getParent(), 26);
    }

    @Test
    void aBotIsPackedOnItsOwnAndReplacesOnlyItself() throws IOException {
        Path bot = Files.writeString(folder.resolve("First.java"), """
                import org.parlour.api.*;
                public final class First implements Bot, Player {
                    public String id() { return "first"; }
                    public Player create(String settings) { return this; }
                    public <M extends Move> M choose(Decision<M> decision) { return decision.moves().get(0); }
                }
                """);
        Path other = Files.writeString(folder.resolve("other.jar"), "precious");

        assertThat(cli("pack", bot, "--to", plugins).run().status()).isZero();
        assertThat(cli("pack", bot, "--to", plugins).run().status()).isZero();
        assertThat(cli("simulate", "blocks", "--bots", "first", "--games", 1, "--plugins", plugins)
                        .run()
                        .status())
                .isZero();
        assertThat(cli("pack", bot, "--to", other).run().status()).isEqualTo(1);
        assertThat(other).hasContent("precious");
    }

    private void assertBanks(Path named, int points) {
        Result packed = cli("pack", named, "--train=0", "--to", plugins).run();

        assertThat(packed.status()).as(packed.err()).isZero();
        assertThat(cli(
                                "play",
                                "pig",
                                "--plugins",
                                plugins,
                                "--players",
                                "Ann,Bob",
                                "--dice",
                                "6",
                                "--save",
                                folder.resolve("save.json"))
                        .typing("roll\nbank\n")
                        .run()
                        .out())
                .contains("Ann banks " + points + " points");
    }
}
