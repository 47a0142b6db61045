package org.parlour.host.plugins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Seats;
import org.parlour.engine.Match;
import org.parlour.engine.text.Folder;
import org.parlour.host.code.PluginCode;
import org.parlour.table.json.ViewJson;

class PluginsTest extends PluginFolder {
    private static final String VERSION = "tools.jackson.core.Version.get()";

    @Test
    void theJdksOwnServicesWork() throws IOException {
        plain(
                        "once",
                        "java.util.ServiceLoader.load(java.nio.file.spi.FileSystemProvider.class).stream().anyMatch(each -> each.get().getScheme().equals(\"jar\")) + \" \" + java.util.random.RandomGenerator.getDefault().nextInt(1)")
                .writeTo(plugins.resolve("once.jar"));

        assertThat(said(load(), "once")).isEqualTo("true 0");
    }

    @Test
    void aRegionsRulesPageIsForItsLanguage() throws IOException {
        plain("once", "1")
                .with("META-INF/parlour/once/rules_en.md", "Go")
                .with("META-INF/parlour/once/rules_pt_BR.md", "Vai")
                .writeTo(plugins.resolve("once.jar"));
        Folder folder = Folder.of(load().game("once"));

        assertThat(Stream.of("pt-BR", "pt", "pt-PT", "fr")
                        .map(tag -> folder.rules(Locale.forLanguageTag(tag)).orElseThrow()))
                .containsExactly("Vai", "Vai", "Vai", "Go");
    }

    @Test
    void aModularJarNeedsNoServicesFileAndNoExports() throws IOException {
        String module = "module once { requires org.parlour.api; requires java.sql;"
                + " provides org.parlour.api.Game with games.Once; }";
        Jar.compile(scratch, List.of(), module, Jar.game("once", "java.sql.JDBCType.BLOB"))
                .with("META-INF/parlour/once/text_en.properties", "said=It is a {0}")
                .writeTo(plugins.resolve("once.jar"));

        Match match = start(load().game("once"));

        assertThat(finish(match)).isEqualTo("It is a BLOB");
        assertThat(ViewJson.of(match.view(Seats.NONE), match.words())).hasToString("{\"over\":true}");
    }

    @Test
    void anyFileNameWillDo() throws IOException {
        plain("a", "1").writeTo(plugins.resolve("2048.jar"));
        plain("b", "2").writeTo(plugins.resolve("game (1) 鹅 #%.JAR"));
        Files.writeString(plugins.resolve("README.md"), "Notes are left alone");

        assertThat(ids(load())).containsExactly("a", "b");
        assertThat(warnings(load())).isEmpty();
    }

    @Test
    void aGameMayBeInTheDefaultPackageWithFilesSavedOnWindows() throws IOException {
        Jar.compile(scratch, List.of(), Jar.game("once", "1").replace("package games;", ""))
                .providing(Game.class, "\uFEFFOnce\r")
                .with("META-INF/parlour/once/text_en.properties", "\uFEFFsaid=第 {0}\r\n")
                .writeTo(plugins.resolve("once.jar"));

        assertThat(said(load(), "once")).isEqualTo("第 1");
    }

    @Test
    void twoPluginsMayHaveOnePackageAndTheirOwnVersionsOfALibraryThatTheHostAlsoHas() throws IOException {
        for (String id : List.of("a", "b")) {
            Path library = library("version " + id).writeTo(plugins.resolve(id + "/lib/library.jar"));
            plain(id, VERSION, library).writeTo(plugins.resolve(id + "/game.jar"));
        }

        Catalog catalog = load();

        assertThat(said(catalog, "a")).isEqualTo("version a");
        assertThat(said(catalog, "b")).isEqualTo("version b");
    }

    @Test
    void aBundledCopyOfTheApiIsIgnored() throws IOException {
        Jar fat = plain("fat", "1");
        for (Class<?> type : List.of(Game.class, Info.class)) {
            String file = type.getName().replace('.', '/') + ".class";
            try (var in = type.getResourceAsStream("/" + file)) {
                fat.with(file, in.readAllBytes());
            }
        }
        fat.writeTo(plugins.resolve("fat.jar"));

        assertThat(said(load(), "fat")).isEqualTo("1");
    }

    @Test
    void aBotMayReadTheTypedViewOfAGameInAnotherJar() throws IOException {
        botFor(plain("once", "1").writeTo(plugins.resolve("z-game.jar"))).writeTo(plugins.resolve("a-bot.jar"));

        assertThat(botsMove(load(), "once")).isEqualTo("stop");
    }

    @Test
    void ofTwoGamesWithOneIdTheBundledOneStaysAndThenTheFirstByName() throws IOException {
        Path bundled = plain("once", "\"bundled\"").writeTo(scratch.resolve("games/z.jar"));
        Path first = plain("once", "\"first\"").writeTo(plugins.resolve("a.jar"));
        Path second = plain("once", "\"second\"").writeTo(plugins.resolve("b.jar"));

        assertThat(said(Plugins.load(List.of(bundled.getParent(), plugins)), "once"))
                .isEqualTo("bundled");
        assertThat(said(load(), "once")).isEqualTo("first");
        assertThat(warnings(load()))
                .singleElement()
                .asString()
                .contains(first.toString(), second.toString(), "Remove one");
    }

    @Test
    void aFolderThatIsNotThereHasNoGamesAndAFileIsNoFolder() throws IOException {
        Path file = Files.writeString(scratch.resolve("game.jar"), "");

        assertThat(warnings(Plugins.load(List.of(scratch.resolve("absent"))))).isEmpty();
        assertThat(warnings(Plugins.load(List.of(file))))
                .singleElement()
                .asString()
                .contains("not a folder");
    }

    @Test
    void aGameKnowsWhereItCameFrom() throws IOException {
        Path jar = plain("ludo", "1").writeTo(plugins.resolve("ludo.jar"));

        assertThat(PluginCode.originsOf(load().game("ludo"))).containsExactly(jar);
    }

    @Test
    void anUnknownGameNamesTheNearestAndTheRest() throws IOException {
        Catalog catalog = Plugins.loadEach(List.of(plain("ludo", "1").writeTo(scratch.resolve("ludo.jar"))));

        assertThat(catalog.find(" LUDO ")).isPresent();
        assertThatThrownBy(() -> catalog.game("lodo"))
                .hasMessage("There is no game called \"lodo\". Did you mean \"ludo\"? Choose from: ludo");
    }
}
