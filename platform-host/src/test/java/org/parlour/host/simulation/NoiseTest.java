package org.parlour.host.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.parlour.engine.simulation.Estimate;

class NoiseTest {
    @ParameterizedTest
    @CsvSource({"0.025, 1.95996", "0.005, 2.57583", "0.000005, 4.41717"})
    void quantilesAreThoseOfTheTables(double tail, double quantile) {
        assertThat(Noise.quantile(tail)).isCloseTo(quantile, within(5e-4));
    }

    /** An exact binomial test gives 0.057 for 60 of 100, and 0.035 for 61. */
    @ParameterizedTest
    @CsvSource({"59, false", "61, true"})
    void twoSeatsAreToldApartWhereABinomialTestDoes(int wins, boolean real) {
        assertThat(Noise.separates(List.of(share(wins, 100), share(100 - wins, 100))))
                .isEqualTo(real);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 6})
    void aFairGameIsSeldomCalledUnfair(int seats) {
        SplittableRandom random = new SplittableRandom(seats);

        long called = IntStream.range(0, 2_000)
                .filter(run -> {
                    int[] wins = new int[seats];
                    random.ints(600, 0, seats).forEach(winner -> wins[winner]++);
                    return Noise.separates(IntStream.of(wins)
                            .mapToObj(count -> share(count, 600))
                            .toList());
                })
                .count();

        assertThat(called).isBetween(1L, 125L);
    }

    private static Estimate share(int count, int total) {
        double share = (double) count / total;
        double margin = 1.96 * Math.sqrt(share * (1 - share) / total);
        return new Estimate(share, share - margin, share + margin);
    }
}
