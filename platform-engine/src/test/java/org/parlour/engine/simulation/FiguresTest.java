package org.parlour.engine.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.parlour.engine.simulation.Distribution.Bin;

class FiguresTest {
    @ParameterizedTest
    @CsvSource({"50, 100, 0.40383, 0.59617", "0, 10, 0, 0.27753", "10, 10, 0.72247, 1", "0, 0, 0, 1"})
    void aShareHasWilsonsInterval(long count, long total, double low, double high) {
        assertThat(Estimate.share(count, total).low()).isCloseTo(low, within(1e-5));
        assertThat(Estimate.share(count, total).high()).isCloseTo(high, within(1e-5));
    }

    @Test
    void everyNumberStaysInItsBinAsTheRangeGrows() {
        Distribution distribution = new Distribution();
        List<Integer> numbers = new ArrayList<>();
        for (int step = 0; step < 400; step++) {
            int number = step % 3 == 0 ? -step : step;
            numbers.add(number);
            distribution.add(number);

            assertThat(distribution.bins())
                    .allMatch(bin -> bin.count()
                            == numbers.stream()
                                    .filter(each -> each >= bin.from() && each <= bin.to())
                                    .count());
        }
    }

    @Test
    void aMeanHasItsInterval() {
        Distribution numbers = of(2, 4, 4, 4, 5, 5, 7, 9);
        assertThat(numbers.mean().value()).isEqualTo(5);
        assertThat(numbers.deviation()).isCloseTo(Math.sqrt(32.0 / 7), within(1e-12));
        assertThat(numbers.mean().high()).isCloseTo(6.48159, within(1e-5));
    }

    @ParameterizedTest
    @CsvSource({"-3, 4", "0, 256", "0, 257", "-70000, 5", "2147483000, 2147483647", "-2147483648, 2147483647"})
    void everyNumberIsInItsBinHoweverTheyAreSplit(int from, int to) {
        int[] numbers = new SplittableRandom(1).ints(2_000, from, to).toArray();
        int[] sorted = Arrays.stream(numbers).sorted().toArray();
        Distribution whole = of(numbers);
        Distribution merged = of(Arrays.copyOfRange(sorted, 10, sorted.length));
        merged.add(of());
        merged.add(of(Arrays.copyOf(sorted, 10)));

        assertThat(merged).usingRecursiveComparison().isEqualTo(whole);
        assertThat(whole.bins()).hasSizeLessThanOrEqualTo(256);
        assertThat(whole.bins().stream().mapToLong(Bin::count).sum()).isEqualTo(numbers.length);
        for (Bin bin : whole.bins()) {
            assertThat(bin.count())
                    .isEqualTo(Arrays.stream(numbers)
                            .filter(n -> n >= bin.from() && n <= bin.to())
                            .count());
        }
        assertThat(whole.deviation()).isCloseTo(((double) to - from) / Math.sqrt(12), withinPercentage(5));
    }

    @Test
    void twoNumbersAreEnoughForADeviationAndAnIntervalOnBothSides() {
        Distribution numbers = of(1, 5);

        assertThat(numbers.deviation()).isCloseTo(Math.sqrt(8), within(1e-12));
        assertThat(numbers.mean().low()).isCloseTo(3 - 1.96 * 2, within(1e-3));
        assertThat(of(5).deviation()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"255, 1", "256, 5", "1280, 10", "2560, 50"})
    void binsHaveTheNarrowestRoundWidthThatFits(int highest, int width) {
        assertThat(of(0, highest).bins().get(0)).isEqualTo(new Bin(0, width - 1, 1));
    }

    private static Distribution of(int... numbers) {
        Distribution distribution = new Distribution();
        Arrays.stream(numbers).forEach(distribution::add);
        return distribution;
    }
}
