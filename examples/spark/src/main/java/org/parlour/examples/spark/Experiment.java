package org.parlour.examples.spark;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.parlour.engine.simulation.Simulation;
import org.parlour.engine.simulation.Sweep;
import org.parlour.host.plugins.Catalog;
import org.parlour.host.plugins.Plugins;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What to play, as the flags say it. Each executor is sent a copy, and makes the same simulations from it. */
final class Experiment implements Serializable {
    @Parameters(paramLabel = "GAME")
    private String game = "";

    @Option(names = "--bots", required = true, split = ",")
    private List<String> bots = new ArrayList<>();

    @Option(names = "--seed", required = true)
    private long seed;

    @Option(names = {"-o", "--option"})
    private Map<String, String> options = new LinkedHashMap<>();

    @Option(names = "--vary")
    private List<String> vary = new ArrayList<>();

    @Option(names = "--vary-players", split = ",")
    private List<Integer> players = new ArrayList<>();

    List<Simulation> simulations(List<Path> jars) {
        Catalog catalog = Plugins.loadEach(jars);
        catalog.warnings().forEach(warning -> System.err.println(warning.in(Locale.getDefault())));
        return new Sweep(vary, players).simulations(catalog.game(game), seed, bots, options, catalog.bots());
    }
}
