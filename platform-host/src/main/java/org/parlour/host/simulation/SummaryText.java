package org.parlour.host.simulation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.parlour.engine.simulation.Results;
import org.parlour.engine.simulation.Standing;
import org.parlour.engine.text.Words;

/** What {@code simulate} prints for a person. */
final class SummaryText {
    private static final int MOST_KINDS = 12;

    private final ToIntFunction<String> width;

    SummaryText(ToIntFunction<String> width) {
        this.width = width;
    }

    String of(Summary summary) {
        Results results = summary.results();
        List<String> lines = new ArrayList<>(List.of(summary.gameName()));
        lines.addAll(summary.heading());
        if (results.games() > 0) {
            paragraph(lines, aligned(table(summary)));
        }
        paragraph(lines, aligned(tags(summary)));
        paragraph(lines, aligned(counts(summary)));
        paragraph(lines, aligned(kinds(summary)));
        sayWhatIsCut(lines, summary, summary.kinds().size());
        paragraph(lines, aligned(worth(summary)));
        sayWhatIsCut(lines, summary, summary.worth().size());
        if (results.lengths().count() > 0) {
            paragraph(
                    lines,
                    summary.hasChoices() ? List.of(summary.length(), summary.width()) : List.of(summary.length()));
            paragraph(lines, Findings.of(summary));
        }
        return String.join("\n", lines);
    }

    String of(Comparison sweep) {
        Words words = sweep.first().words();
        List<String> lines = new ArrayList<>(List.of(sweep.first().gameName()));
        lines.addAll(sweep.heading());
        List<List<String>> rows = new ArrayList<>(
                List.of(List.of("", words.say("sweep.seats"), words.say("sweep.gap"), words.say("sweep.length"))));
        for (Summary summary : sweep.summaries()) {
            rows.add(List.of(
                    sweep.label(summary),
                    summary.figures(summary.seats()).values().stream()
                            .map(figure -> summary.figure(figure.value()))
                            .collect(Collectors.joining(" ")),
                    summary.gapText(),
                    Summary.number(summary.results().lengths().mean().value())));
        }
        paragraph(lines, aligned(rows));
        paragraph(lines, sweep.findings());
        return String.join("\n", lines);
    }

    private static void sayWhatIsCut(List<String> lines, Summary summary, int kinds) {
        if (kinds > MOST_KINDS) {
            lines.add(summary.words().say("simulate.more-kinds", kinds - MOST_KINDS));
        }
    }

    private static void paragraph(List<String> lines, List<String> more) {
        if (!more.isEmpty()) {
            lines.add("");
            lines.addAll(more);
        }
    }

    private static List<List<String>> tags(Summary summary) {
        List<List<String>> rows = new ArrayList<>();
        if (summary.hasWins()) {
            summary.results()
                    .tallies()
                    .tags()
                    .forEach((name, values) -> values.forEach((value, tag) -> rows.add(List.of(
                            name + ": " + value, whole(tag.seats()), whole(tag.wins()), summary.share(tag.share())))));
        }
        return headed(rows, summary, "simulate.seats", "simulate.wins", "simulate.share");
    }

    private static List<List<String>> counts(Summary summary) {
        boolean split = summary.hasWinnersAndOthers();
        List<List<String>> rows = new ArrayList<>();
        summary.results()
                .tallies()
                .counts()
                .forEach((name, count) -> rows.add(List.of(
                                name,
                                Summary.mean(count.mean()),
                                Summary.mean(count.winners()),
                                Summary.mean(count.others()))
                        .subList(0, split ? 4 : 2)));
        return split
                ? headed(rows, summary, "simulate.mean", "simulate.winners", "simulate.others")
                : headed(rows, summary, "simulate.mean");
    }

    /** Those that were open most. */
    private static List<List<String>> kinds(Summary summary) {
        List<List<String>> rows = summary.kinds().entrySet().stream()
                .sorted(Comparator.comparingLong(kind -> -kind.getValue().open()))
                .limit(MOST_KINDS)
                .map(kind -> List.of(
                        kind.getKey(),
                        whole(kind.getValue().open()),
                        whole(kind.getValue().taken())))
                .toList();
        return headed(rows, summary, "simulate.open", "simulate.taken");
    }

    private static List<List<String>> worth(Summary summary) {
        return headed(
                summary.greatestWorth(MOST_KINDS).stream()
                        .map(kind -> List.of(kind.getKey(), summary.points(kind.getValue())))
                        .toList(),
                summary,
                "simulate.worth");
    }

    private static List<List<String>> headed(List<List<String>> rows, Summary summary, String... keys) {
        List<String> header = Stream.concat(Stream.of(""), Stream.of(keys).map(summary.words()::say))
                .toList();
        return rows.isEmpty()
                ? rows
                : Stream.concat(Stream.of(header), rows.stream()).toList();
    }

    private static String whole(long number) {
        return Summary.format("%,d", number);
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
            cells.add(Summary.mean(standing.scores().mean()));
        }
        if (!summary.hasWins()) {
            cells.add(summary.range(standing.scores()));
        }
        return cells;
    }

    private static List<String> counted(Summary summary, String label, long count) {
        return List.of(label, whole(count), summary.share(count));
    }

    /** The first column to the left and the others to the right. A row may be short. */
    private List<String> aligned(List<List<String>> rows) {
        Map<Integer, Integer> widths = new HashMap<>();
        rows.forEach(row -> IntStream.range(0, row.size())
                .forEach(column -> widths.merge(column, width.applyAsInt(row.get(column)), Math::max)));
        List<String> lines = new ArrayList<>();
        for (List<String> row : rows) {
            List<String> cells = new ArrayList<>();
            for (String cell : row) {
                String padding = " ".repeat(widths.getOrDefault(cells.size(), 0) - width.applyAsInt(cell));
                cells.add(cells.isEmpty() ? cell + padding : padding + cell);
            }
            lines.add(String.join("  ", cells).stripTrailing());
        }
        return lines;
    }
}
