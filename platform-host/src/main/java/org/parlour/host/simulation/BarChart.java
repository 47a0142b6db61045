package org.parlour.host.simulation;

import static org.parlour.host.simulation.Summary.format;

import java.util.List;
import org.parlour.engine.simulation.Estimate;

/**
 * What {@code bar-chart.mustache} draws. Lengths are in percent, so that it fits any width.
 *
 * @param name empty, unless its section has several charts
 * @param fair where a dashed line marks the fair share, or empty
 */
record BarChart(String name, List<Row> rows, String fair) {
    /** A figure, with two cells of text beside it. */
    record Bar(String label, Estimate figure, String count, String detail) {}

    /** A bar on the chart's axis, with the ends of its interval. */
    record Row(Bar bar, String length, String low, String high) {}

    /** On an axis that just holds them all. A negative figure is drawn by its size. */
    static BarChart fitted(List<Bar> bars) {
        double top = bars.stream()
                .mapToDouble(bar -> Math.max(bar.figure.high(), -bar.figure.low()))
                .filter(size -> size > 0)
                .max()
                .orElse(1);
        return upTo(top, bars);
    }

    /** On an axis from 0 to 1. */
    static BarChart shares(List<Bar> bars) {
        return upTo(1, bars);
    }

    BarChart named(String heading) {
        return new BarChart(heading, rows, fair);
    }

    BarChart withFairShare(double share) {
        return new BarChart(name, rows, percent(share));
    }

    private static BarChart upTo(double top, List<Bar> bars) {
        return new BarChart("", bars.stream().map(bar -> row(bar, top)).toList(), "");
    }

    private static Row row(Bar bar, double top) {
        Estimate figure = bar.figure;
        double end = figure.value() < 0 ? -top : top;
        return new Row(bar, percent(figure.value() / end), percent(figure.low() / end), percent(figure.high() / end));
    }

    private static String percent(double share) {
        return format("%.2f%%", Math.max(0, 100 * share));
    }
}
