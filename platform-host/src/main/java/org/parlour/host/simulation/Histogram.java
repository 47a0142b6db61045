package org.parlour.host.simulation;

import static org.parlour.host.simulation.Summary.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.parlour.engine.simulation.Distribution;
import org.parlour.engine.simulation.Distribution.Bin;
import org.parlour.engine.text.Words;

/**
 * What {@code histogram.mustache} draws.
 *
 * @param top the tallest column's share of the games
 */
record Histogram(String caption, String top, List<Column> columns) {
    /** Few enough that a column is never narrower than a bin of the distribution. */
    private static final int MOST_COLUMNS = 50;

    private static final int FEWEST_COLUMNS = 15;
    private static final int TICKS = 7;

    /** @param tick its number on the axis, or empty */
    record Column(String tooltip, String tick, String height) {}

    /** On an axis from {@code min} to {@code max}, so that several can be compared. */
    static Histogram of(String caption, Distribution numbers, int min, int max, Words words) {
        long range = (long) max - min;
        long most = Math.min(MOST_COLUMNS, FEWEST_COLUMNS + Math.round(Math.sqrt((double) numbers.count())));
        long width = roundStep(range, most, 1);
        long tick = roundStep(range, TICKS, width);
        List<Bin> bins = widened(numbers.bins(), min, max, width);
        long tallest = bins.stream().mapToLong(Bin::count).max().orElseThrow();
        List<Column> columns = new ArrayList<>();
        for (Bin bin : bins) {
            String values = bin.from() == bin.to()
                    ? format("%,d", bin.from())
                    : words.say("simulate.range", bin.from(), bin.to());
            columns.add(new Column(
                    words.say("report.column", values, bin.count()),
                    bin.from() % tick == 0 ? format("%,d", bin.from()) : "",
                    format("%.1f%%", bin.count() == 0 ? 0 : Math.max(1, 100.0 * bin.count() / tallest))));
        }
        return new Histogram(caption, format("%.1f%%", 100.0 * tallest / numbers.count()), columns);
    }

    private static List<Bin> widened(List<Bin> bins, int min, int max, long width) {
        Map<Long, Long> counts =
                bins.stream().collect(Collectors.toMap(bin -> Math.floorDiv(bin.from(), width), Bin::count, Long::sum));
        return LongStream.rangeClosed(Math.floorDiv(min, width), Math.floorDiv(max, width))
                .mapToObj(column -> new Bin(column * width, (column + 1) * width - 1, counts.getOrDefault(column, 0L)))
                .toList();
    }

    /** The first of 1, 2, 5, 10, 20 and so on that is a multiple of the unit and spans the range in so many steps. */
    private static long roundStep(long range, long steps, long unit) {
        return LongStream.iterate(1, power -> 10 * power)
                .flatMap(power -> LongStream.of(power, 2 * power, 5 * power))
                .filter(step -> step % unit == 0 && step * steps > range)
                .findFirst()
                .orElseThrow();
    }
}
