package org.parlour.examples.spark;

import java.io.Serializable;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkFiles;
import org.apache.spark.api.java.JavaSparkContext;
import org.parlour.engine.simulation.Results;
import org.parlour.engine.simulation.Simulation;
import org.parlour.engine.text.InputException;
import org.parlour.host.simulation.ResultsJson;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import scala.Tuple2;

/**
 * {@code parlour simulate --json} on a cluster. A game depends only on the seed and its number, so Spark may play any range
 * anywhere, or twice, and the results still add up to one machine's.
 */
@Command(name = "spark-submit parlour-spark.jar")
public final class SparkSimulation implements Callable<Integer> {
    /** Loaded once in each executor, so that the games stay compiled from task to task. */
    private static final Map<List<String>, List<Simulation>> LOADED = new ConcurrentHashMap<>();

    private record Range(int setting, long from, long to) implements Serializable {}

    @Mixin
    private Experiment experiment = new Experiment();

    @Option(names = "--games", required = true)
    private long games;

    @Option(names = "--jar", required = true, description = "The jar of the game, or of a bot.")
    private List<Path> jars = new ArrayList<>();

    @Option(names = "--tasks", description = "Into how many tasks each setting is cut.")
    private int tasks = 100;

    private SparkSimulation() {}

    public static void main(String[] args) {
        System.exit(new CommandLine(new SparkSimulation()).execute(args));
    }

    @Override
    public Integer call() {
        if (games < 1 || tasks < 1) {
            System.err.println("--games and --tasks must be at least 1");
            return 1;
        }
        try {
            return play(experiment.simulations(jars));
        } catch (InputException e) {
            System.err.println(e.getMessage());
            return 1;
        }
    }

    private int play(List<Simulation> simulations) {
        List<Range> ranges = new ArrayList<>();
        long size = 1 + (games - 1) / tasks;
        for (int setting = 0; setting < simulations.size(); setting++) {
            for (long from = 0; from < games; from += size) {
                ranges.add(new Range(setting, from, Math.min(games, from + size)));
            }
        }
        try (JavaSparkContext spark = new JavaSparkContext(new SparkConf().setAppName("Parlour"))) {
            jars.forEach(jar -> spark.addFile(jar.toUri().toString()));
            Experiment sent = experiment;
            List<String> names =
                    jars.stream().map(jar -> String.valueOf(jar.getFileName())).toList();
            long start = System.nanoTime();
            Map<Integer, Results> results = spark.parallelize(ranges, ranges.size())
                    .mapToPair(range -> new Tuple2<>(
                            range.setting(),
                            load(sent, names).get(range.setting()).play(range.from(), range.to())))
                    .reduceByKeyLocally(Results::plus);
            Duration elapsed = Duration.ofNanos(System.nanoTime() - start);
            new TreeMap<>(results)
                    .forEach((setting, figures) ->
                            System.out.println(ResultsJson.of(simulations.get(setting), figures, elapsed)));
            return results.values().stream().allMatch(figures -> figures.faults() == 0) ? 0 : 1;
        }
    }

    private static List<Simulation> load(Experiment experiment, List<String> jars) {
        return LOADED.computeIfAbsent(
                jars,
                names -> experiment.simulations(names.stream()
                        .map(name -> Path.of(SparkFiles.get(name)))
                        .toList()));
    }
}
