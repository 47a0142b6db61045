package org.parlour.launcher.simulate;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jline.utils.AttributedString;
import org.parlour.engine.simulation.Results;
import org.parlour.engine.simulation.Standing;
import org.parlour.engine.text.Words;

/** What {@code simulate} prints for a person. */
final class SummaryText {
    private SummaryText() {}

    static String of(Summary summary) {
        Results results = summary.results();
        List<String> lines = new ArrayList<>(List.of(summary.gameName()));
        lines.addAll(summary.heading());
        if (results.games() > 0) {
            lines.add("");
            lines.addAll(aligned(table(summary)));
        }
        if (results.lengths().count() > 0) {
            lines.add("");
            lines.add(summary.length());
        }
        return String.join("\n", lines);
    }

    private static List<List<String>> table(Summary summary) {
        Words words = summary.words();
        Results results = summary.results();
        List<String> header = new ArrayList<>(List.of(""));
        if (summary.hasWins()) {
            header.addAll(List.of(words.say("simulate.wins"), words.say("simulate.share")));
        }
        if (summary.hasScores()) {
            header.add(words.say("simulate.score"));
        }
        List<List<String>> rows = new ArrayList<>(List.of(header));
        summary.seats().forEach(row -> rows.add(cells(summary, row)));
        summary.bots().forEach(row -> rows.add(cells(summary, row)));
        if (summary.hasWins()) {
            rows.add(counted(summary, words.say("simulate.draws"), results.draws()));
        }
        if (results.unfinished() > 0) {
            rows.add(counted(summary, words.say("simulate.unfinished"), results.unfinished()));
        }
        return rows;
    }

    private static List<String> cells(Summary summary, Summary.Row row) {
        Standing standing = row.standing();
        List<String> cells = new ArrayList<>(
                summary.hasWins() ? counted(summary, row.label(), standing.wins()) : List.of(row.label()));
        if (summary.hasScores()) {
            cells.add(summary.mean(standing.scores()));
        }
        if (!summary.hasWins()) {
            cells.add(summary.range(standing.scores()));
        }
        return cells;
    }

    private static List<String> counted(Summary summary, String label, long count) {
        return List.of(label, Summary.format("%,d", count), summary.share(count));
    }

    /** The first column to the left and the others to the right. A row may be short. */
    private static List<String> aligned(List<List<String>> rows) {
        int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
        rows.forEach(row -> IntStream.range(0, row.size())
                .forEach(column -> widths[column] = Math.max(widths[column], width(row.get(column)))));
        return rows.stream().map(row -> line(row, widths)).toList();
    }

    private static String line(List<String> row, int[] widths) {
        StringBuilder line = new StringBuilder(row.get(0)).append(" ".repeat(widths[0] - width(row.get(0))));
        for (int column = 1; column < row.size(); column++) {
            line.append(" ".repeat(2 + widths[column] - width(row.get(column)))).append(row.get(column));
        }
        return line.toString();
    }

    private static int width(String text) {
        return new AttributedString(text).columnLength();
    }
}
