package org.parlour.host.simulation;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.parlour.engine.simulation.Choices;
import org.parlour.engine.simulation.Distribution;
import org.parlour.engine.simulation.Estimate;
import org.parlour.engine.simulation.Results;
import org.parlour.engine.simulation.Simulation;
import org.parlour.engine.simulation.Standing;
import org.parlour.engine.text.Words;

/**
 * A finished or interrupted simulation, in the sentences and figures that its text and its page share.
 *
 * @param wanted how many games were asked for
 */
record Summary(
        Simulation simulation,
        long wanted,
        Results results,
        Duration elapsed,
        Words words,
        Locale language,
        FollowUp followUp) {
    record Row(String label, Standing standing) {}

    String gameName() {
        return Words.of(simulation.game()).in(language).nameOf(simulation.game());
    }

    Summary with(FollowUp runs) {
        return new Summary(simulation, wanted, results, elapsed, words, language, runs);
    }

    /** Whether any decision had more than one move. */
    boolean hasChoices() {
        return results.choices().widths().max() > 1;
    }

    boolean hasOneKindOfBot() {
        return Set.copyOf(simulation.bots()).size() == 1;
    }

    /** Says whose play a finding describes, unless nobody had a choice. */
    String among(String finding) {
        return hasChoices()
                ? words.say(
                        "findings.among", simulation.bots().stream().distinct().toList(), finding)
                : finding;
    }

    /** What each seat would win if all were alike. */
    double fairShare() {
        return (double) results.seats().stream().mapToLong(Standing::wins).sum()
                / results.seats().size()
                / Math.max(1, results.games());
    }

    /** Each tag's values, with their shares of wins. */
    Map<String, Estimate> shares(String tag) {
        Map<String, Estimate> shares = new LinkedHashMap<>();
        results.tallies()
                .tags()
                .getOrDefault(tag, Map.of())
                .forEach((value, seats) -> shares.put(value, seats.share()));
        return shares;
    }

    /** The kinds of move that it costs most to do without come first. */
    List<Map.Entry<String, Estimate>> worth() {
        return results.worth().changes().entrySet().stream()
                .map(kind -> Map.entry(kindName(kind.getKey()), kind.getValue()))
                .sorted(Comparator.comparingDouble(kind -> kind.getValue().value()))
                .toList();
    }

    /** The kinds of {@link #worth} that change most, in the same order. */
    List<Map.Entry<String, Estimate>> greatestWorth(int most) {
        return worth().stream()
                .sorted(Comparator.comparingDouble(
                        kind -> -Math.abs(kind.getValue().value())))
                .limit(most)
                .sorted(Comparator.comparingDouble(kind -> kind.getValue().value()))
                .toList();
    }

    /** A change of a share, with its interval, in percentage points. */
    String points(Estimate change) {
        return words.say(
                "simulate.interval",
                format("%+.1f", 100 * change.value()),
                format("%+.1f", 100 * change.low()),
                format("%+.1f", 100 * change.high()));
    }

    private String kindName(String kind) {
        return kind.isEmpty() ? words.say("simulate.other-moves") : kind;
    }

    double seconds() {
        return elapsed.toNanos() / 1e9;
    }

    /** How many games, how fast, and what is needed to play them again. */
    List<String> heading() {
        List<String> lines = new ArrayList<>();
        long speed = results.moves() == 0 ? 0 : Math.round(results.moves() / seconds());
        lines.add(words.say("simulate.played", results.games(), format("%.2f", seconds()), speed, simulation.seed()));
        if (!simulation.options().isEmpty()) {
            String options = simulation.options().entrySet().stream()
                    .map(option -> option.getKey() + "=" + option.getValue())
                    .collect(Collectors.joining(" "));
            lines.add(words.say("simulate.options", options));
        }
        if (results.games() < wanted) {
            lines.add(words.say("simulate.stopped", results.games(), wanted));
        }
        return lines;
    }

    List<Row> seats() {
        return IntStream.range(0, results.seats().size())
                .mapToObj(seat -> new Row(
                        words.say("simulate.seat", seat + 1), results.seats().get(seat)))
                .toList();
    }

    List<Row> bots() {
        return IntStream.range(0, results.bots().size())
                .mapToObj(bot -> new Row(
                        words.say("simulate.bot", bot + 1, simulation.bots().get(bot)),
                        results.bots().get(bot)))
                .toList();
    }

    boolean hasScores() {
        return results.seats().get(0).scores().count() > 0;
    }

    /** False for a game played only for points, where a column of no wins would mislead. */
    boolean hasWins() {
        return !hasScores() || results.draws() > 0 || results.seats().stream().anyMatch(seat -> seat.wins() > 0);
    }

    boolean hasWinnersAndOthers() {
        long wins = results.seats().stream().mapToLong(Standing::wins).sum();
        return wins > 0 && wins < results.lengths().count() * results.seats().size();
    }

    /** How each has fared: its share of wins, or its mean score in a game played for points. */
    Map<String, Estimate> figures(List<Row> rows) {
        Map<String, Estimate> figures = new LinkedHashMap<>();
        rows.forEach(row -> figures.put(
                row.label,
                hasWins()
                        ? results.share(row.standing.wins())
                        : row.standing.scores().mean()));
        return figures;
    }

    /** Between the best seat's figure and the worst's. */
    Estimate gap() {
        return Noise.gap(List.copyOf(figures(seats()).values()));
    }

    String gapText() {
        Estimate gap = gap();
        return figure(gap.value()) + " ± " + figure(gap.high() - gap.value());
    }

    String figure(double value) {
        return hasWins() ? percent(value) : number(value);
    }

    /** None if all moves are of one kind. */
    Map<String, Choices.Kind> kinds() {
        Map<String, Choices.Kind> kinds = new LinkedHashMap<>();
        results.choices().kinds().forEach((name, kind) -> kinds.put(kindName(name), kind));
        return kinds.size() > 1 ? kinds : Map.of();
    }

    String share(long count) {
        return share(results.share(count));
    }

    String share(Estimate share) {
        return words.say("simulate.interval", percent(share.value()), percent(share.low()), percent(share.high()));
    }

    static String mean(Estimate mean) {
        return format(
                Math.abs(mean.value()) < 1000 ? "%,.2f ± %,.2f" : "%,.0f ± %,.0f",
                mean.value(),
                mean.high() - mean.value());
    }

    static String number(double value) {
        return format(Math.abs(value) < 1000 ? "%,.2f" : "%,.0f", value);
    }

    String width() {
        Distribution widths = results.choices().widths();
        return words.say("simulate.width", number(widths.mean().value()), range(widths));
    }

    String range(Distribution numbers) {
        return words.say("simulate.range", numbers.min(), numbers.max());
    }

    String length() {
        return words.say("simulate.length", mean(results.lengths().mean()), range(results.lengths()));
    }

    List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        results.firstBotFault()
                .ifPresent(first -> warnings.add(words.say("simulate.bot-faults", results.botFaults(), first)));
        results.firstFault()
                .ifPresent(first -> warnings.add(words.say(
                        "simulate.faults",
                        results.faults(),
                        first.number(),
                        first.cause().toString())));
        results.tallies().overflow().ifPresent(warning -> warnings.add(warning.in(language)));
        return warnings;
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency.
    static String format(String pattern, Object... args) {
        return String.format(Locale.ROOT, pattern, args);
    }

    String percent(double share) {
        return format(results.games() < 10_000 ? "%.1f%%" : "%.2f%%", 100 * share);
    }
}
