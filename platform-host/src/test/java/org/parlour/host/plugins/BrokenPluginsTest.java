package org.parlour.host.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.parlour.api.Bot;
import org.parlour.api.Game;

/** Each broken plugin gives one warning, with its file and the cure, and the sound one beside it still plays. */
class BrokenPluginsTest extends PluginFolder {
    private Path sound;
    private Path broken;

    @BeforeEach
    void addASoundGame() throws IOException {
        sound = plain("sound", "1").writeTo(plugins.resolve("sound.jar"));
        broken = plugins.resolve("broken.jar");
    }

    private void assertOneWarning(String... words) {
        Catalog catalog = load();
        assertThat(ids(catalog)).containsExactly("sound");
        assertThat(said(catalog, "sound")).isEqualTo("1");
        assertThat(warnings(catalog))
                .singleElement()
                .asString()
                .contains(broken.toString())
                .contains(words);
        assertThat(catalog.warnings().get(0).in(Locale.CHINESE)).contains("已跳过", "请");
    }

    private void dropGame(String source, Path... libraries) throws IOException {
        Jar.compile(scratch, List.of(libraries), source)
                .providing(Game.class, "games.Once")
                .writeTo(broken);
    }

    @Test
    void notAJar() throws IOException {
        Files.writeString(broken, "<html>404</html>");
        assertOneWarning("is not a jar", "Put the jar");
    }

    @Test
    void halfCopied() throws IOException {
        byte[] whole = Files.readAllBytes(sound);
        Files.write(broken, Arrays.copyOf(whole, whole.length / 2));
        assertOneWarning("half copied", "Copy it again");
    }

    @Test
    void noGameInside() throws IOException {
        library("1").writeTo(broken);
        assertOneWarning("no game or bot", "META-INF/services");
    }

    @Test
    void packedFromTheFolderAbove() throws IOException {
        new Jar()
                .with("out/META-INF/services/org.parlour.api.Game", "games.Once")
                .with("out/games/Once.class", "")
                .writeTo(broken);
        assertOneWarning("in the subfolder out/");
    }

    @Test
    void classesInASubfolder() throws IOException {
        new Jar()
                .providing(Game.class, "games.Once")
                .with("classes/games/Once.class", "")
                .writeTo(broken);
        assertOneWarning("games.Once", "in the subfolder classes/");
    }

    @Test
    void twoJarsOfOneName() throws IOException {
        broken = plugins.resolve("twins");
        Jar game = plain("once", "1");
        game.writeTo(broken.resolve("once.jar"));
        game.writeTo(broken.resolve("old/once.jar"));
        assertOneWarning(Path.of("old/once.jar") + ", once.jar");
    }

    @Test
    void aFailureKeepsWhatThePluginSaidOfIt() throws IOException {
        dropGame(
                Jar.game("once", "1")
                        .replace(
                                "public record Sight",
                                "public Once() { throw new IllegalStateException(\"cards.csv, line 3\", new NumberFormatException(\"two\")); } public record Sight"));
        assertOneWarning("cards.csv, line 3", "NumberFormatException: two");
    }

    @Test
    void aProgramForNoInstalledGame() throws IOException {
        broken =
                Files.writeString(plugins.resolve("mine.bot.json"), "{\"command\": [\"cat\"], \"games\": [\"suond\"]}");
        assertThat(warnings(load())).singleElement().asString().contains("mine.bot.json", "suond", "sound");
    }

    @Test
    void aMisspeltProvider() throws IOException {
        plain("once", "1").providing(Game.class, "games.Onse").writeTo(broken);
        assertOneWarning("games.Onse", "Correct the name");
    }

    @Test
    void aBotWhoseIdCouldNeverBeChosen() throws IOException {
        String bot = "package bots; import org.parlour.api.*; public final class Loud implements Bot {"
                + " public String id() { return \"MyBot\"; } public Player create(String settings) { return null; } }";
        Jar.compile(scratch, List.of(), bot).providing(Bot.class, "bots.Loud").writeTo(broken);
        assertOneWarning("MyBot", "Change the id");
    }

    @Test
    void aBotWithTheIdOfABuiltInOne() throws IOException {
        String bot = "package bots; import org.parlour.api.*; public final class Hard implements Bot {"
                + " public String id() { return \"hard\"; } public Player create(String settings) { return null; } }";
        Jar.compile(scratch, List.of(), bot).providing(Bot.class, "bots.Hard").writeTo(broken);
        assertOneWarning("Left out the bot \"hard\"", "Give it another");
        assertThat(load().bots().player(load().game("sound"), "hard")).isNotNull();
    }

    @Test
    void aProgramWithTheIdOfABuiltInBot() throws IOException {
        Files.writeString(plugins.resolve("random.bot.json"), "{\"command\": [\"none\"]}");
        assertThat(warnings(load()))
                .singleElement()
                .asString()
                .contains("random.bot.json", "a built-in bot has that id");
    }

    @Test
    void aRemovedMethodThatALibraryCalls() throws IOException {
        dropGame(Jar.game("once", "1")
                .replace(
                        "public Info",
                        "public Once() { throw new NoSuchMethodError("
                                + "\"'org.parlour.api.Option org.parlour.api.Option.keepingCase()'\"); } public Info"));
        assertOneWarning("older Parlour API", "Delete .keepingCase()");
    }

    @Test
    void aRemovedConstructorOfANestedClass() throws IOException {
        dropGame(
                Jar.game("once", "1")
                        .replace(
                                "public Info",
                                "public Once() { throw new NoSuchMethodError("
                                        + "\"'void org.parlour.api.Compound$Picks.<init>(java.util.List, java.lang.String)'\"); } public Info"));
        assertOneWarning("older Parlour API", "Replace new Picks(...) with compound.read(text)");
    }

    @Test
    void aProviderThatThrows() throws IOException {
        dropGame(Jar.game("once", "1")
                .replace("public Info", "public Once() { throw new IllegalStateException(\"no dice\"); } public Info"));
        assertOneWarning("no dice", "Ask its author");
    }

    @Test
    void anIdThatIsNotAllowed() throws IOException {
        dropGame(Jar.game("My Game", "1"));
        assertOneWarning("lower-case letters", "My Game");
    }

    @Test
    void textThatCannotBeRead() throws IOException {
        plain("once", "1")
                .with("META-INF/parlour/once/text_zh.properties", "name=C:\\users")
                .writeTo(broken);
        assertOneWarning("Malformed");
    }

    @Test
    void aBotThatThrowsWhenAskedWhatItPlays() throws IOException {
        String bot =
                "import org.parlour.api.*; public class Moody implements Bot { public String id() { return \"m\"; }"
                        + " public Player create(String s) { return null; }"
                        + " public boolean plays(Info game) { throw new IllegalStateException(\"sulking\"); } }";
        Jar.compile(scratch, List.of(), bot).providing(Bot.class, "Moody").writeTo(broken);
        assertOneWarning("sulking");
        assertThat(load().bots().ids(load().game("sound"))).contains("random").doesNotContain("m");
    }

    @Test
    void aLibraryThatOnlyAMoveWouldMiss() throws IOException {
        dropGame(
                Jar.game("once", "tools.jackson.core.Version.get()"),
                library("1").writeTo(scratch.resolve("lib.jar")));
        assertOneWarning("needs tools.jackson.core.Version", "in a folder with its libraries");
    }

    @Test
    void aRequiredModuleThatIsMissing() throws IOException {
        Path library = library("1").writeTo(scratch.resolve("dicelib.jar"));
        String module = "module once { requires org.parlour.api; requires dicelib;"
                + " provides org.parlour.api.Game with games.Once; }";
        Jar.compile(scratch, List.of(library), module, Jar.game("once", "1")).writeTo(broken);
        assertOneWarning("needs dicelib");
    }

    @Test
    void builtForANewerJava() throws IOException {
        plain("once", "1")
                .changing("games/Once.class", file -> {
                    file[7] = 44 + 60;
                    return file;
                })
                .writeTo(broken);
        assertOneWarning("built for Java 60", "--release " + Runtime.version().feature());
    }

    @Test
    void builtForAnApiWithANewClass() throws IOException {
        dropGame(Jar.game("once", "new Spinner()"), newerApi("public class Spinner {}"));
        assertOneWarning("newer Parlour API", "org.parlour.api.Spinner", "Upgrade Parlour");
    }

    @Test
    void builtForAnApiWithANewMethod() throws IOException {
        dropGame(
                Jar.game("once", "Cell.centre()"),
                newerApi("public class Cell { public static int centre() { return 0; } }"));
        assertOneWarning("newer Parlour API", "org.parlour.api.Cell.centre");
    }

    private Path newerApi(String type) throws IOException {
        return Jar.compile(scratch, List.of(), "package org.parlour.api; " + type)
                .writeTo(scratch.resolve("api.jar"));
    }
}
