package org.parlour.distribution.authoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.distribution.Cli.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.parlour.distribution.Installed;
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
    void onlyTheFilesThatTheGameNamesArePacked() throws IOException {
        Tutorial.replace(source, "pot.add(die);", "pot.add(die + Pig.BONUS);");
        Tutorial.replace(source, "public Pig() {", """
                static final int BONUS = read(1) + read(2);
                static int read(int n) {
                    return new java.util.Scanner(Pig.class.getResourceAsStream("/META-INF/parlour/pig/cards-" + n + ".json")).nextInt();
                }
                // See "notes.txt".
                public Pig() {
                """);
        for (String name : List.of("cards-1.json", "cards-2.json", "settings.json", "notes.txt", "photo.jpg")) {
            Files.writeString(source.resolveSibling(name), "10");
        }

        assertThat(assertBanks(source, 26).err())
                .contains(
                        "names them: cards-1.json, cards-2.json", "not name them: notes.txt, photo.jpg, settings.json");
        assertThat(Installed.files(plugins.resolve("pig.jar")).keySet())
                .noneMatch(name -> name.matches(".*(notes|photo|settings).*"));
    }

    @Test
    void aFailureToLoadIsWordedForTheAuthor() throws IOException {
        Tutorial.replace(source, "Rules::new);", "Rules::new); throw new IllegalStateException(\"no dice\");");

        assertThat(cli("pack", source, "--to", plugins).run().err().strip())
                .isEqualTo("It compiles, but does not load: its code threw java.lang.IllegalStateException: no dice");
    }

    @Test
    void aBotMayUseTheClassesOfAGameInThePluginsFolder() throws IOException {
        assertBanks(source, 6);
        Path bot = writeBot();
        Tutorial.replace(bot, "return this;", "new Pig(); return this;");

        Result packed = cli("pack", bot, "--to", plugins, "--plugins", plugins).run();

        assertThat(packed.status()).as(packed.err()).isZero();
        assertThat(Installed.files(plugins.resolve("first.jar"))).doesNotContainKey("Pig.class");
        assertThat(cli("simulate", "pig", "--bots", "first,random", "--games", 1, "--plugins", plugins)
                        .run()
                        .status())
                .isZero();
    }

    @Test
    void aGameGetsNoClassFromItsOwnInstalledJar() throws IOException {
        Tutorial.replace(source, "pot.add(die);", "pot.add(die + Bonus.POINTS);");
        Path bonus =
                Files.writeString(source.resolveSibling("Bonus.java"), "class Bonus { static final int POINTS = 10; }");
        assertBanks(source, 16);
        Files.delete(bonus);

        Result packed = cli("pack", source, "--to", plugins, "--plugins", plugins, "--train", 0)
                .run();

        assertThat(packed.status()).isEqualTo(1);
        assertThat(packed.err()).contains("Pig.java:", "cannot find symbol", "Bonus");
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
        Path bot = writeBot();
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

    private Path writeBot() throws IOException {
        return Files.writeString(folder.resolve("First.java"), """
                import org.parlour.api.*;
                public final class First implements Bot, Player {
                    public String id() { return "first"; }
                    public Player create(String settings) { return this; }
                    public <M extends Move> M choose(Decision<M> decision) { return decision.moves().get(0); }
                }
                """);
    }

    /** Packs the game and plays a turn. Returns what the packing said. */
    private Result assertBanks(Path named, int points) {
        Result packed = cli("pack", named, "--train=0", "--to", plugins).run();

        assertThat(packed.status()).as(packed.err()).isZero();
        assertThat(Tutorial.playATurn("pig", plugins)).contains("Ann banks " + points + " points");
        return packed;
    }
}
