package org.parlour.benchmarks;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;
import org.parlour.api.Decision;
import org.parlour.api.Game;
import org.parlour.api.Player;
import org.parlour.api.Seat;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.bots.Bots;

/** {@code mcts:1000} on the empty Connect Four board. An operation is a search; work is its iterations. */
@State(Scope.Thread)
@Fork(1)
@Warmup(iterations = 6, time = 1)
@Measurement(iterations = 3, time = 1)
public class Opening {
    private static final int ITERATIONS = 1_000;

    private final Game game = Games.named("connect-four");
    private final Player player = Bots.builtIn().player(game, "mcts:" + ITERATIONS);
    private final Decision<?> decision =
            Match.of(game).players("Ann", "Bob").start().decision(Seat.FIRST, Chance.seeded(1));

    @Benchmark
    public void search(Meter meter, Blackhole result) {
        meter.measure(() -> {
            result.consume(player.choose(decision));
            return ITERATIONS;
        });
    }
}
