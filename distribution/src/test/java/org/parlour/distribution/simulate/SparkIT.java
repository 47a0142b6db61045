package org.parlour.distribution.simulate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.parlour.distribution.Cli.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.parlour.distribution.Parlour;
import org.parlour.distribution.Soak;
import org.parlour.examples.skerries.Skerries;

/** {@code examples/spark}, with the Spark that {@code SPARK_HOME} names. */
class SparkIT {
    @TempDir
    Path folder;

    @Soak
    void twoExecutorsGiveOneMachinesFiguresThoughOneIsKilled() throws Exception {
        Path game = Path.of(Skerries.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        List<String> sweep =
                List.of("skerries --bots mcts:2,random --vary-players 2,3 --vary head-start=0,2 --games 60 --seed 4"
                        .split(" "));
        Path out = folder.resolve("out");
        Path log = folder.resolve("log");
        ProcessBuilder submit = new ProcessBuilder(
                        System.getenv("SPARK_HOME") + "/bin/spark-submit",
                        "--master",
                        "local-cluster[2,1,1024]",
                        "--conf",
                        "spark.ui.enabled=false",
                        Parlour.ROOT
                                .resolve("examples/spark/target/parlour-spark.jar")
                                .toString(),
                        "--jar",
                        game.toString(),
                        "--tasks",
                        "20")
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(log.toFile());
        submit.command().addAll(sweep);
        submit.environment().putAll(Map.of("SPARK_LOCAL_IP", "127.0.0.1", "SPARK_SCALA_VERSION", "2.13"));

        Process spark = submit.start();
        try {
            await().atMost(Duration.ofMinutes(3))
                    .until(() -> !spark.isAlive()
                            || (executors(spark).size() == 2
                                    && Files.readString(log).contains("Finished task")));
            assertThat(executors(spark)).as(Files.readString(log)).hasSize(2);
            executors(spark).get(0).destroyForcibly();
            assertThat(spark.waitFor(10, TimeUnit.MINUTES)).isTrue();
        } finally {
            spark.descendants().forEach(ProcessHandle::destroyForcibly);
            spark.destroyForcibly();
        }

        Path plugins = Files.createDirectory(folder.resolve("plugins"));
        Files.copy(game, plugins.resolve("skerries.jar"));
        List<String> alone = cli(Stream.of(List.of("simulate", "--json", "--plugins", plugins), sweep)
                        .flatMap(List::stream)
                        .toArray())
                .run()
                .lines();
        assertThat(Files.readString(log)).contains("Lost executor");
        assertThat(figures(Files.readAllLines(out))).hasSize(4).isEqualTo(figures(alone));
    }

    private static List<ProcessHandle> executors(Process spark) {
        return spark.children()
                .filter(child -> child.info().commandLine().orElse("").contains("-Xmx1024M"))
                .toList();
    }

    private static List<String> figures(List<String> lines) {
        return lines.stream()
                .map(line -> line.replaceFirst("\"seconds\":[^,]*,", ""))
                .toList();
    }
}
