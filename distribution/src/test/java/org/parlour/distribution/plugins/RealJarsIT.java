package org.parlour.distribution.plugins;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.distribution.Cli.cli;
import static org.parlour.distribution.Parlour.parlour;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.parlour.distribution.Installed;
import org.parlour.distribution.Jdk;
import org.parlour.distribution.Parlour.Result;

/** Jars as build tools and their authors really make them. The game has one move, which tells what an expression gave. */
class RealJarsIT {
    private static final String GAME = """
            package once;
            import java.util.List;
            import org.parlour.api.*;
            public final class Once implements Game {
                public Info info() { return Info.of("once", 1, 1); }
                public State<Move> start(Setup setup, Context context) { return new Turn(); }
                @SuppressWarnings("unchecked")
                static <T extends Throwable> Object sneak(Throwable thrown) throws T { throw (T) thrown; }
                static Object value() {
                    try { return %s; } catch (Exception e) { return Once.<RuntimeException>sneak(e); }
                }
                static final class Turn implements State<Move> {
                    boolean over;
                    public Phase phase() { return over ? Phase.over(Outcome.win(Seat.FIRST)) : Phase.turn(Seat.FIRST); }
                    public List<Move> moves(Seat seat) { return List.of(Move.of("go")); }
                    public void play(Seat seat, Move move, Context context) { over = true; context.tell("gave", value()); }
                    public Turn copy() { Turn copy = new Turn(); copy.over = over; return copy; }
                    public View view(Seats viewer) { return org.parlour.api.scene.Scene.of(); }
                }
            }
            final class Absent { static final int CONSTANT = 7; }
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            new String(new java.net.URL(Once.class.getResource("Once.class"), "../data.txt").openStream().readAllBytes()) | Gave beside.
            "" + (Thread.currentThread().getContextClassLoader() == Once.class.getClassLoader()) | Gave true.
            Once.class.getPackage().getImplementationVersion() | Gave 4.2.
            Absent.CONSTANT | Gave 7.
            """)
    void itsClassesBehaveAsOnAClassPath(String expression, String told) throws IOException {
        compile(expression);
        put("data.txt", "beside");
        Files.delete(classes().resolve("once/Absent.class"));
        jar("once.jar");

        assertThat(play().out()).contains(told);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "new AssertionError(\"oops\")",
                "new java.io.IOException(\"oops\")",
                "new NoClassDefFoundError(\"oops\")",
                "new Throwable(\"oops\")"
            })
    void whateverItThrowsIsItsFault(String thrown) throws IOException {
        compile("Once.<RuntimeException>sneak(" + thrown + ")");
        jar("once.jar");

        for (Result result : List.of(
                play(),
                cli("simulate", "once", "--bots=random", "--games=1", "--plugins", plugins())
                        .run())) {
            assertThat(result.err()).contains("once", "oops").doesNotContain("\tat ");
            assertThat(result.status()).isNotZero();
        }
    }

    @Test
    void whatItPrintsStaysOutOfOurOutput() throws IOException {
        compile("System.out.printf(\"chatter%n\").checkError() ? 1 : 0");
        jar("once.jar");

        Result result = parlour("simulate", "once", "--bots=random", "--games=1", "--json", "--plugins", plugins())
                .run();

        assertThat(result.out()).startsWith("{").doesNotContain("chatter");
        assertThat(result.err()).contains("chatter");
    }

    @Test
    void aFolderOfClassesGetsAWarning() throws IOException {
        compile("1");
        Files.move(classes(), plugins().resolve("classes"));

        assertThat(play().err()).contains("classes", "jar");
    }

    @Test
    void theModuleDescriptorOfAShadedLibraryIsIgnored() throws IOException {
        compile("1");
        Jdk.run(
                "javac",
                "-d",
                classes(),
                Files.writeString(
                        Files.createDirectory(folder.resolve("library")).resolve("module-info.java"),
                        "module library {}"));
        try (var jar = FileSystems.newFileSystem(plugins().resolve("once.jar"), Map.of("create", "true"));
                Stream<Path> files = Files.walk(classes())) {
            for (Path file : files.skip(1).toList()) {
                Files.copy(file, jar.getPath(classes().relativize(file).toString()));
            }
        }

        assertThat(play().out()).contains("Gave 1.");
    }

    @Test
    void aSpringBootJarAndTwoVersionsInOneFolderAreNamedAsSuch() throws IOException {
        compile("1");
        jar("both/once-1.0.jar");
        jar("both/once-1.1.jar");
        Files.move(
                classes().resolve("once"),
                Files.createDirectories(classes().resolve("BOOT-INF/classes")).resolve("once"));
        jar("boot.jar");

        assertThat(cli("list", "--plugins", plugins()).run().err())
                .contains("Spring Boot", "once-1.0.jar", "once-1.1.jar");
    }

    @Test
    void aRegionalFileAndTheLanguagesPluralsAreUsed() throws IOException {
        compile("22");
        put("META-INF/parlour/once/text_pl_PL.properties", "gave={0} {0|punkt|punkty|punktów}");
        jar("once.jar");

        assertThat(parlour(
                                "play",
                                "once",
                                "--players=Ann",
                                "--save",
                                folder.resolve("save.json"),
                                "--plugins",
                                plugins())
                        .jvmOption("-Duser.language=pl")
                        .typing("go\n")
                        .run()
                        .out())
                .contains("22 punkty");
    }

    @Test
    void aTextFileThatIsNotUtf8IsNamed() throws IOException {
        compile("1");
        Files.writeString(classes().resolve("META-INF/parlour/once/text_en.properties"), "name=Café", ISO_8859_1);
        jar("once.jar");

        assertThat(play().err()).contains("text_en.properties", "UTF-8");
    }

    private Result play() throws IOException {
        return cli("play", "once", "--players=Ann", "--save", folder.resolve("save.json"), "--plugins", plugins())
                .typing("go\n")
                .run();
    }

    private void compile(String expression) throws IOException {
        Jdk.run(
                "javac",
                "-cp",
                Installed.api(),
                "-d",
                classes(),
                Files.writeString(folder.resolve("Once.java"), GAME.formatted(expression)));
        put("META-INF/services/org.parlour.api.Game", "once.Once");
        put("META-INF/parlour/once/text_en.properties", "gave=Gave {0}.");
    }

    private void put(String name, String text) throws IOException {
        Files.createDirectories(classes().resolve(name).getParent());
        Files.writeString(classes().resolve(name), text);
    }

    private void jar(String name) throws IOException {
        Files.createDirectories(plugins().resolve(name).getParent());
        Jdk.run(
                "jar",
                "--create",
                "--file",
                plugins().resolve(name),
                "--manifest",
                Files.writeString(folder.resolve("manifest"), "Implementation-Version: 4.2\n"),
                "-C",
                classes(),
                ".");
    }

    private Path classes() {
        return folder.resolve("classes");
    }

    private Path plugins() throws IOException {
        return Files.createDirectories(folder.resolve("plugins"));
    }
}
