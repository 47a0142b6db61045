package org.parlour.launcher.simulate;

import static org.parlour.launcher.simulate.Summary.format;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.parlour.engine.simulation.Distribution;
import org.parlour.engine.simulation.Distribution.Bin;
import org.parlour.engine.simulation.Estimate;
import org.parlour.engine.text.Words;

/** The report's charts, drawn in percentages so that they fit any width. */
final class Charts {
    private static final int MOST_COLUMNS = 64;
    private static final int TICKS = 6;

    private Charts() {}

    /** A bar for a share, with whiskers for its interval. */
    static String bar(Estimate share) {
        return format("""
                <svg width="100%%" height="22" aria-hidden="true">\
                <rect class="track" width="100%%" height="22" rx="4"/>\
                <rect class="fill" width="%.2f%%" height="22" rx="4"/>\
                <line x1="%2$.2f%%" x2="%3$.2f%%" y1="11" y2="11"/>\
                <line x1="%2$.2f%%" x2="%2$.2f%%" y1="5" y2="17"/>\
                <line x1="%3$.2f%%" x2="%3$.2f%%" y1="5" y2="17"/></svg>""", 100 * share.value(), 100 * share.low(), 100 * share.high());
    }

    /** A histogram on an axis from {@code min} to {@code max}, so that several can be compared. */
    static String histogram(Distribution numbers, int min, int max, Words words) {
        List<Bin> columns = columns(numbers.bins(), min, max);
        long tallest = columns.stream().mapToLong(Bin::count).max().orElseThrow();
        int tickEvery = (columns.size() + TICKS - 1) / TICKS;
        StringBuilder html = new StringBuilder();
        for (int index = 0; index < columns.size(); index++) {
            Bin column = columns.get(index);
            String values = column.from() == column.to()
                    ? format("%,d", column.from())
                    : words.say("simulate.range", column.from(), column.to());
            html.append(format(
                    "<span title=\"%s\"%s><i style=\"height:%.1f%%\"></i></span>",
                    escape(words.say("report.column", values, column.count())),
                    index % tickEvery == 0 ? format(" data-tick=\"%,d\"", column.from()) : "",
                    column.count() == 0 ? 0 : Math.max(1, 100.0 * column.count() / tallest)));
        }
        return format("<div class=\"histogram\" data-top=\"%.1f%%\">%s</div>", 100.0 * tallest / numbers.count(), html);
    }

    /** Widths are powers of two, as the bins' are, so that no bin is split between two columns. */
    private static List<Bin> columns(List<Bin> bins, int min, int max) {
        long width = 1;
        while (Math.floorDiv(max, width) - Math.floorDiv(min, width) >= MOST_COLUMNS) {
            width *= 2;
        }
        long step = width;
        var counts =
                bins.stream().collect(Collectors.toMap(bin -> Math.floorDiv(bin.from(), step), Bin::count, Long::sum));
        List<Bin> columns = new ArrayList<>();
        for (long column = Math.floorDiv(min, step); column <= Math.floorDiv(max, step); column++) {
            columns.add(new Bin(column * step, (column + 1) * step - 1, counts.getOrDefault(column, 0L)));
        }
        return columns;
    }

    static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
