package org.parlour.distribution.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.parlour.distribution.Cli.cli;
import static org.parlour.distribution.Parlour.parlour;

import java.io.IOException;
import java.net.Socket;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.commons.support.ReflectionSupport;
import org.parlour.distribution.Client;
import org.parlour.distribution.Jdk;
import org.parlour.distribution.Parlour.Result;
import org.parlour.distribution.Server;
import org.parlour.distribution.Soak;
import tools.jackson.databind.JsonNode;

/** An author's loop, on the tutorial's game. */
class DevIT {
    @TempDir
    Path folder;

    private Path source;
    private Server dev;

    @BeforeEach
    void writeTheGame() throws IOException {
        source = Tutorial.write(Files.createDirectory(folder.resolve("my pig")));
    }

    @Test
    void theMatchFollowsEachSaveAndOutlivesBadOnes() throws IOException {
        try (Server server = start("dev", source)) {
            dev = server;
            send("chance", "{'outcomes': ['6', '2']}");
            assertThat(play("roll", "roll", "bank").toString()).contains("Ann banks 8 points");

            Tutorial.change(source, source.resolveSibling("text_en.properties"));
            assertThat(awaitText("/match", "counts double").toString()).contains("Ann banks 14 points");

            Tutorial.replace(source, "pot.add(12);", "pot.add(twelve);");
            assertThat(awaitText("/error", "Pig.java:").at("/match/step").asInt())
                    .isEqualTo(3);

            Tutorial.replace(source, "pot.add(twelve);", "pot.add(1 / pot.get());");
            assertThat(awaitText("/trace", "ArithmeticException").path("trace").asString())
                    .contains("Pig.java:");

            Tutorial.replace(source, "pot.add(1 / pot.get());", "pot.add(1);");
            Tutorial.replace(source, "\"bank\"", "\"stop\"");
            assertThat(awaitText("/stopped", "bank").at("/match/step").asInt()).isEqualTo(2);

            Tutorial.replace(source, "\"stop\"", "\"bank\"");
            awaitText("/match", "Ann banks 3 points");
        }
    }

    @Test
    void aMatchIsRewoundPlayedOnCopiedAsATestAndChecked() throws Exception {
        Tutorial.replace(source, "tell(\"rolls\", me, die);", "tell(\"rolls\", me);");
        try (Server server = start("dev", source)) {
            dev = server;
            send("chance", "{'outcomes': ['5', '1']}");
            play("roll", "bank");
            assertThat(send("step", "{'step': 1}").path("steps").asInt()).isEqualTo(2);
            assertThat(play("roll").toString()).contains("loses the pot").doesNotContain("Ann banks");
            assertThat(send("play-on", "{'steps': 9, 'everyone': true}")
                            .at("/match/step")
                            .asInt())
                    .isEqualTo(11);

            runTest(dev.get("/api/playtest/test", null).ok().path("source").asString());

            assertThat(send("check", "{}").at("/findings/1/text").asString()).contains("too few");
            assertThat(send("finding", "{'index': 1}").at("/match/step").asInt())
                    .isPositive()
                    .isLessThan(11);
        }
    }

    @Test
    void everyLineOfPlayIsKeptUntilItIsDropped() throws IOException {
        try (Server server = start("dev", source)) {
            dev = server;
            send("chance", "{'outcomes': ['7', '6', '2', '3']}");
            JsonNode first = play("roll", "roll", "bank");
            assertThat(first.toString()).contains("Ann banks 8 points");
            assertThat(first.path("impossible").toString()).isEqualTo("[\"7\"]");

            send("step", "{'step': 1}");
            assertThat(send("play-on", "{'steps': 2, 'everyone': true}").at("/match/events"))
                    .isEqualTo(first.at("/match/events"));
            send("step", "{'step': 1}");
            assertThat(play("roll").path("lines").findValuesAsString("steps")).containsExactly("3", "2");
            assertThat(send("restart", "{'players': 2}").path("lines")).hasSize(3);
            assertThat(send("line", "{'number': 1}").toString()).contains("Ann banks 8 points");
            assertThat(send("drop", "{'number': 2}").path("lines").findValuesAsString("number"))
                    .containsExactly("1", "3");

            assertThat(send("check", "{}").path("findings")).isNotEmpty();
            Tutorial.replace(source, "Info.of(\"pig\", 2,", "Info.of(\"pig\", two,");
            assertThat(awaitText("/error", "Pig.java:").path("findings")).isEmpty();
            assertThat(dev.post("/api/playtest/check", null, "{}").status()).isEqualTo(409);
        }
    }

    @Soak
    void anEndlessLoopLosesNothing() throws IOException {
        try (Server server = start("dev", source)) {
            dev = server;
            send("chance", "{'outcomes': ['6', '2']}");
            play("roll", "roll", "bank");

            Tutorial.replace(source, "pot.add(die);", "while (die == 2) {} pot.add(die);");
            await().atMost(Client.TIMEOUT)
                    .until(() -> dev.get("/api/playtest", null).status() == 503);
            JsonNode stuck = play();
            assertThat(stuck.path("loop").asString()).contains("Pig.java:");
            assertThat(stuck.at("/match/step").asInt()).isEqualTo(1);

            Tutorial.replace(source, "while (die == 2) {} ", "");
            assertThat(awaitText("/match", "Ann banks 8 points").path("loop").isNull())
                    .isTrue();
        }
    }

    @Test
    void anEditThatChangesTheDealIsUndoneWithTheMatch() throws IOException {
        Path cards = Files.writeString(folder.resolve("Deal.java"), """
                import org.parlour.api.*;
                import org.parlour.api.script.*;
                public final class Deal extends ScriptedGame {
                    public Deal() { super(Info.of("deal", 2, 2), Rules::new); }
                    static final class Rules extends Script {
                        final Counter done = counter("done", 0);
                        Rules(Setup setup) { super(setup); }
                        protected void step() {
                            for (int n = 0; n < 2 && done.get() == 0; n++) { roll(6); }
                            done.set(1);
                            ask(Seat.FIRST, "roll").orElse("bank").yes();
                        }
                    }
                }
                """);
        try (Server server = start("dev", cards)) {
            dev = server;
            play("roll", "bank");

            Tutorial.replace(cards, "n < 2", "n < 1");
            assertThat(awaitText("/build", "2").path("stopped").isNull()).isFalse();
            Tutorial.replace(cards, "n < 1", "n < 2");
            assertThat(awaitText("/build", "3").at("/match/step").asInt()).isEqualTo(2);
        }
    }

    @Soak
    void aButtonTrainsTheBotsUntilItIsStopped() throws IOException {
        try (Server server = start("dev", source)) {
            dev = server;
            assertThat(send("train", "{'begin': true}").path("training").asBoolean())
                    .isTrue();
            awaitText("/trained", "Training the bots of pig");

            send("train", "{'begin': false}");

            assertThat(awaitText("/trained", "Stopped after").path("error").isNull())
                    .isTrue();
            awaitText("/training", "false");
        }
    }

    @Test
    void onlyThisMachinesOwnPageMayAskAndServeHasNoSuchRoutes() throws IOException {
        try (Server server = start("dev", source)) {
            String own = "Host: localhost:" + server.address().getPort();
            assertThat(server.address().getHost()).isEqualTo("127.0.0.1");
            assertThat(status(server, own)).contains(" 200 ");
            assertThat(status(server, "Host: example.org")).contains(" 403 ");
            assertThat(status(server, own + "\r\nOrigin: http://example.org")).contains(" 403 ");
        }
        try (Server server = start("serve", "--db=" + folder.resolve("parlour.db"))) {
            assertThat(server.get("/api/playtest", null).status()).isEqualTo(404);
            for (String route :
                    List.of("moves", "restart", "step", "bot", "chance", "play-on", "finding", "check", "train")) {
                assertThat(server.post("/api/playtest/" + route, null, "{}").status())
                        .as(route)
                        .isEqualTo(404);
            }
        }
    }

    @Test
    void aSoundGameIsPackedAndAFaultyOneIsNot() throws IOException {
        Path plugins = Files.createDirectory(folder.resolve("plugins"));
        Path save = folder.resolve("save.json");
        Path other = folder.resolve("other.json");

        Result packed = cli("pack", source, "--train=0", "--to", plugins).run();
        cli("play", "pig", "--plugins", plugins, "--players", "Ann,Bob", "--dice", "6,2", "--save", save)
                .typing("roll\nroll\nbank\n")
                .run();
        String saved = Files.readString(save);
        Result resumed = cli("resume", save, "--to", 1, "--save", other, "--plugins", plugins)
                .typing("bank\n")
                .run();

        assertThat(packed.status()).as(packed.err()).isZero();
        assertThat(resumed.out()).contains("Ann banks 6 points");
        assertThat(save).hasContent(saved);

        Tutorial.replace(source, "tell(\"rolls\", me, die);", "tell(\"rolls\", me);");
        assertThat(cli("pack", source, "--to", folder).run().err()).contains("too few");
        assertThat(folder.resolve("pig.jar")).doesNotExist();
    }

    private Server start(String command, Object argument) throws IOException {
        return Server.launch(
                        parlour(command, argument, "--port=0", "--lang=en").jvmOption("-Djava.io.tmpdir=" + folder),
                        folder.resolve("log"))
                .ready();
    }

    private JsonNode send(String route, String json) {
        return dev.post("/api/playtest/" + route, null, json.replace('\'', '"')).ok();
    }

    private JsonNode play(String... moves) {
        Stream.of(moves).forEach(move -> send("moves", "{'player': 'Ann', 'move': '" + move + "'}"));
        return dev.get("/api/playtest", null).ok();
    }

    private JsonNode awaitText(String field, String text) {
        return await().atMost(Client.TIMEOUT)
                .until(this::play, playtest -> playtest.at(field).toString().contains(text));
    }

    private static String status(Server server, String headers) throws IOException {
        try (Socket socket =
                new Socket(server.address().getHost(), server.address().getPort())) {
            socket.getOutputStream().write(("GET /api/playtest HTTP/1.1\r\n" + headers + "\r\n\r\n").getBytes(UTF_8));
            return Client.readUntil(socket, "\n");
        }
    }

    private void runTest(String test) throws Exception {
        Path classes = folder.resolve("classes");
        Jdk.run(
                "javac",
                "-proc:none",
                "-cp",
                System.getProperty("java.class.path"),
                "-d",
                classes,
                source,
                Files.writeString(folder.resolve("PlaytestTest.java"), test));
        Files.copy(
                source.resolveSibling("text_en.properties"),
                Files.createDirectories(classes.resolve("META-INF/parlour/pig")).resolve("text_en.properties"));
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {classes.toUri().toURL()})) {
            Class<?> type = loader.loadClass("PlaytestTest");
            ReflectionSupport.invokeMethod(type.getDeclaredMethod("playsAsItDid"), ReflectionSupport.newInstance(type));
        }
    }
}
