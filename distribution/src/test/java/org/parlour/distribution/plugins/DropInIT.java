package org.parlour.distribution.plugins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.distribution.Cli.cli;
import static org.parlour.distribution.Parlour.parlour;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.parlour.distribution.Installed;
import org.parlour.distribution.Jdk;
import org.parlour.distribution.Parlour.Result;

class DropInIT {
    private static final String MODULE =
            "module nim { requires org.parlour.api; provides org.parlour.api.Game with nim.Nim; }";
    private static final String GAME = """
            package nim;
            import java.util.List;
            import org.parlour.api.*;
            public final class Nim implements Game {
                public Info info() { return Info.of("nim", 2, 2); }
                public State<Move> start(Setup setup, Context context) { return new Pile(4, Seat.FIRST); }
                record Left(int stones) implements View {}
                static final class Pile implements State<Move> {
                    int stones;
                    Seat turn;
                    Pile(int stones, Seat turn) { this.stones = stones; this.turn = turn; }
                    public Phase phase() { return stones == 0 ? Phase.over(Outcome.win(turn.next(2))) : Phase.turn(turn); }
                    public List<Move> moves(Seat seat) { return List.of(Move.of("1"), Move.of("2")).subList(0, Math.min(2, stones)); }
                    public void play(Seat seat, Move move, Context context) {
                        stones -= Integer.parseInt(move.text());
                        context.tell("{0} leaves {1}", seat, stones);
                        turn = seat.next(2);
                    }
                    public Pile copy() { return new Pile(stones, turn); }
                    public View view(Seats viewer) { return new Left(stones); }
                }
            }
            """;

    @TempDir
    Path folder;

    @Test
    void aJarInThePluginsFolderIsListedPlayedSavedAndReplayedBesideABrokenOne() throws IOException {
        Path plugins = Files.createDirectory(folder.resolve("my plugins"));
        Path classes = folder.resolve("classes");
        Path save = folder.resolve("nim.json");
        Jdk.run(
                "javac",
                "--module-path",
                Installed.api(),
                "-d",
                classes,
                Files.writeString(folder.resolve("module-info.java"), MODULE),
                Files.writeString(folder.resolve("Nim.java"), GAME));
        Jdk.run("jar", "--create", "--file", plugins.resolve("nim (1).jar"), "-C", classes, ".");
        Files.writeString(plugins.resolve("broken.jar"), "not a jar");

        Result list = cli("list", "--plugins", plugins).run();
        Result play = parlour("play", "nim", "--plugins", plugins, "--players", "Ann,Bob", "--save", save)
                .typing("1\n2\n1\n")
                .run();
        Result replay = cli("replay", save, "--json", "--plugins", plugins).run();

        assertThat(list.out()).contains("nim", "goose");
        assertThat(list.err().lines()).singleElement().asString().contains("broken.jar", "not a jar");
        assertThat(play.out()).containsSubsequence("Ann leaves 3", "Bob leaves 1", "Ann leaves 0");
        assertThat(replay.out()).contains("{\"stones\":0}", "{\"player\":\"Ann\",\"rank\":1,\"result\":\"win\"}");
        assertThat(Stream.of(list, play, replay).map(Result::status)).containsOnly(0);
    }

    @Test
    void aModuleThatUsesALaterApiIsRefusedBeforeItIsPlayed() throws IOException {
        Path later = Files.createDirectory(folder.resolve("later"));
        Path plugins = Files.createDirectory(folder.resolve("plugins"));
        Path classes = folder.resolve("classes");
        Jdk.run(
                "javac",
                "-d",
                later,
                Files.writeString(
                        later.resolve("module-info.java"), "module org.parlour.api { exports org.parlour.api; }"),
                Files.writeString(
                        later.resolve("Game.java"),
                        "package org.parlour.api; public interface Game { static void spin() {} }"));
        Jdk.run(
                "javac",
                "--module-path",
                later,
                "-d",
                classes,
                Files.writeString(folder.resolve("module-info.java"), MODULE),
                Files.writeString(
                        folder.resolve("Nim.java"),
                        "package nim; import org.parlour.api.Game; public class Nim implements Game { void play() { Game.spin(); } }"));
        Jdk.run("jar", "--create", "--file", plugins.resolve("nim.jar"), "-C", classes, ".");

        assertThat(parlour("list", "--plugins", plugins).run().err())
                .contains("nim.jar", "newer Parlour API", "org.parlour.api.Game.spin");
    }
}
