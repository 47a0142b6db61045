package org.parlour.benchmarks;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.parlour.engine.simulation.Simulation;

/** Whole random games through the simulator, with their setup and counting. An operation is a game; work is moves. */
@State(Scope.Thread)
@Fork(1)
@Warmup(iterations = 6, time = 1)
@Measurement(iterations = 3, time = 1)
public class Playouts {
    static final int BATCH = 2_000;

    @Param({"connect-four", "snakes", "acquire", "cards"})
    public String game = "";

    @SuppressWarnings("NullAway.Init") // JMH calls the setup first.
    private Simulation simulation;

    private long played;

    @Setup
    public void seat() {
        simulation = Simulation.of(Games.named(game), 1, Games.randomBots(game).toArray(String[]::new));
    }

    @Benchmark
    @OperationsPerInvocation(BATCH)
    public void play(Meter meter) {
        meter.measure(() -> simulation.play(played, played + BATCH).moves());
        played += BATCH;
    }
}
