package org.parlour.distribution.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.parlour.distribution.release.Release.program;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.parlour.distribution.Parlour;
import org.parlour.distribution.Parlour.Result;
import org.parlour.distribution.Server;

/** The archive with its own Java, on a machine where no other can be found. */
class StandaloneIT {
    private static final String GAME = """
        import org.parlour.api.*;
        public final class Epoch implements Game {
            public Info info() { return Info.of("epoch", 1, 1); }
            public State<?> start(Setup setup, Context context) {
                context.tell("A {0} in {1}", new java.awt.Point().getClass().getModule().getName(), java.sql.JDBCType.DATE.getVendor());
                return new org.parlour.api.State<Move>() {
                    public Phase phase() { return Phase.over(Outcome.win(Seat.FIRST)); }
                    public java.util.List<Move> moves(Seat seat) { return java.util.List.of(); }
                    public void play(Seat seat, Move move, Context context) {}
                    public State<Move> copy() { return this; }
                    public View view(Seats viewer) { return org.parlour.api.scene.Scene.of(org.parlour.api.scene.Note.of("end", Text.plain("."))); }
                };
            }
        }""";

    @TempDir
    Path folder;

    @Test
    void itPacksPlaysAndServesAPluginThatUsesJavaSe() throws Exception {
        String archive = System.getProperty("parlour.standalone");
        assumeTrue(archive != null, "A quick build makes no archive");
        assertThat(program("tar", "-xf", archive, "-C", folder).run().status()).isZero();
        Path source = Files.writeString(folder.resolve("Epoch.java"), GAME);
        Path plugins = Files.createDirectory(folder.resolve("plugins"));

        Result packed = parlour("pack", source, "--train=1", "--to", plugins).run();
        Result played = parlour("play", "epoch", "--players", "小明", "--plugins", plugins)
                .run();

        assertThat(packed.status()).as(packed.out() + packed.err()).isZero();
        assertThat(played.out()).as(played.err()).contains("A java.desktop in java.sql", "小明");
        try (Server server =
                Server.launch(parlour("serve", "--port", "0", "--plugins", plugins), folder.resolve("log"))) {
            assertThat(server.ready().get("/api/games", null).body()).contains("\"epoch\"");
            assertThat(server.process().info().command().orElseThrow())
                    .startsWith(folder.toRealPath().toString());
        }
    }

    private Parlour parlour(Object... args) throws IOException {
        Path script = folder.resolve("parlour-"
                        + Files.readString(Parlour.HOME.resolve("VERSION")).strip())
                .resolve("bin/parlour");
        return program(Stream.concat(Stream.of(script), Stream.of(args)).toArray())
                .in(folder)
                .env("JAVA_HOME", folder.resolve("no java").toString());
    }
}
