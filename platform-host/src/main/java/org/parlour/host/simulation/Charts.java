package org.parlour.host.simulation;

import static org.parlour.host.simulation.Summary.format;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.parlour.engine.simulation.Distribution;
import org.parlour.engine.simulation.Distribution.Bin;
import org.parlour.engine.simulation.Estimate;
import org.parlour.engine.text.Words;

/** The report's charts, drawn in percentages so that they fit any width. */
final class Charts {
    /** Few enough that a column is never narrower than a bin of the distribution. */
    private static final int MOST_COLUMNS = 50;

    private static final int FEWEST_COLUMNS = 15;
    private static final int TICKS = 7;

    private Charts() {}

    /** A figure, with two cells of text beside it. */
    record Bar(String label, Estimate figure, String count, String detail) {}

    /** A table of bars, on an axis from 0 to the top. */
    static String bars(List<Bar> bars, double top) {
        return bars(bars, top, "");
    }

    /** Shares from 0 to 1, with a dashed line at the fair one. */
    static String shares(List<Bar> bars, double fair) {
        return bars(
                bars,
                1,
                format(
                        "<line x1=\"%1$.2f%%\" x2=\"%1$.2f%%\" y1=\"-3\" y2=\"25\" stroke-dasharray=\"3 2\"/>",
                        100 * fair));
    }

    private static String bars(List<Bar> bars, double top, String mark) {
        return bars.stream()
                .map(bar -> format(
                        "<tr><th scope=\"row\">%s</th><td class=\"bar\">%s</td><td>%s</td><td>%s</td></tr>",
                        escape(bar.label),
                        bar(bar.figure, top) + mark + "</svg>",
                        escape(bar.count),
                        escape(bar.detail)))
                .collect(Collectors.joining("\n", "<table>", "</table>"));
    }

    /** The end of an axis that holds them all. A negative figure is drawn by its size. */
    static double top(List<Bar> bars) {
        return bars.stream()
                .mapToDouble(bar -> Math.max(bar.figure.high(), -bar.figure.low()))
                .filter(size -> size > 0)
                .max()
                .orElse(1);
    }

    /** The whiskers show its interval. */
    private static String bar(Estimate figure, double top) {
        double scale = (figure.value() < 0 ? -100 : 100) / top;
        return format(
                """
                <svg width="100%%" height="22" aria-hidden="true">\
                <rect class="track" width="100%%" height="22" rx="4"/>\
                <rect class="fill" width="%.2f%%" height="22" rx="4"/>\
                <line x1="%2$.2f%%" x2="%3$.2f%%" y1="11" y2="11"/>\
                <line x1="%2$.2f%%" x2="%2$.2f%%" y1="5" y2="17"/>\
                <line x1="%3$.2f%%" x2="%3$.2f%%" y1="5" y2="17"/>""", scale * figure.value(), Math.max(0, scale * figure.low()), Math.max(0, scale * figure.high()));
    }

    /** A histogram on an axis from {@code min} to {@code max}, so that several can be compared. */
    static String histogram(Distribution numbers, int min, int max, Words words) {
        long range = (long) max - min;
        long most = Math.min(MOST_COLUMNS, FEWEST_COLUMNS + Math.round(Math.sqrt((double) numbers.count())));
        long width = roundStep(range, most, 1);
        long tick = roundStep(range, TICKS, width);
        List<Bin> columns = columns(numbers.bins(), min, max, width);
        long tallest = columns.stream().mapToLong(Bin::count).max().orElseThrow();
        StringBuilder html = new StringBuilder();
        for (Bin column : columns) {
            String values = column.from() == column.to()
                    ? format("%,d", column.from())
                    : words.say("simulate.range", column.from(), column.to());
            html.append(format(
                    "<span title=\"%s\"%s><i style=\"height:%.1f%%\"></i></span>",
                    escape(words.say("report.column", values, column.count())),
                    column.from() % tick == 0 ? format(" data-tick=\"%,d\"", column.from()) : "",
                    column.count() == 0 ? 0 : Math.max(1, 100.0 * column.count() / tallest)));
        }
        return format("<div class=\"histogram\" data-top=\"%.1f%%\">%s</div>", 100.0 * tallest / numbers.count(), html);
    }

    private static List<Bin> columns(List<Bin> bins, int min, int max, long width) {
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

    static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
