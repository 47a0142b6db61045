package org.parlour.host.simulation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.parlour.engine.simulation.Estimate;
import org.parlour.engine.simulation.Simulation;
import org.parlour.engine.simulation.Sweep;
import org.parlour.engine.text.Words;

/** The settings of a sweep, side by side. A setting is even if its best seat does little better than its worst. */
record Comparison(Sweep sweep, List<Summary> summaries, int wanted) {
    private static final Comparator<Summary> BY_GAP =
            Comparator.comparingDouble(summary -> summary.gap().value());

    /** What sets this one apart from the others. */
    String label(Summary summary) {
        return label(sweep, summary.simulation(), summary.words());
    }

    static String label(Sweep sweep, Simulation simulation, Words words) {
        List<String> parts = new ArrayList<>();
        if (!sweep.players().isEmpty()) {
            parts.add(words.say("sweep.players", simulation.bots().size()));
        }
        sweep.keys().forEach(key -> parts.add(key + "=" + simulation.options().get(key)));
        return String.join(" ", parts);
    }

    Summary first() {
        return summaries.get(0);
    }

    List<String> heading() {
        Words words = first().words();
        List<String> lines = new ArrayList<>(List.of(words.say(
                "sweep.played",
                summaries.size(),
                first().wanted(),
                first().simulation().seed())));
        Summary last = summaries.get(summaries.size() - 1);
        if (summaries.size() < wanted || last.results().games() < last.wanted()) {
            lines.add(words.say(
                    "sweep.stopped", summaries.size(), wanted, last.results().games()));
        }
        return lines;
    }

    /** Those with enough games and more than one seat, but for any that repeats an earlier one's very games. */
    List<Summary> comparable() {
        return summaries.stream()
                .filter(summary -> Findings.hasEnoughGames(summary)
                        && summary.results().seats().size() > 1)
                .filter(summary -> twins(summary).get(0).equals(summary))
                .toList();
    }

    /** None, unless it is clearly more even than some other. */
    Optional<Summary> mostEven() {
        List<Summary> all = comparable();
        return all.stream()
                .min(BY_GAP)
                .filter(best -> all.stream().anyMatch(other -> isLessEven(other, best, all.size())));
    }

    Optional<Summary> leastEven() {
        return comparable().stream().max(BY_GAP);
    }

    List<String> findings() {
        Words words = first().words();
        List<String> lines = new ArrayList<>();
        for (Summary summary : summaries) {
            List<Summary> twins = twins(summary);
            if (twins.size() > 1 && twins.get(0).equals(summary)) {
                lines.add(
                        words.say("sweep.same", twins.stream().map(this::label).toList()));
            }
        }
        if (comparable().size() > 1) {
            lines.addAll(mostEven().map(this::verdict).orElse(List.of(words.say("sweep.noise"))));
        } else if (lines.isEmpty()
                && first().results().independentGames() < first().results().games()) {
            return Findings.of(first());
        }
        return lines.stream().map(first()::among).toList();
    }

    private List<Summary> twins(Summary summary) {
        return summaries.stream()
                .filter(other -> other.results().isSameAs(summary.results()))
                .toList();
    }

    private static boolean isLessEven(Summary other, Summary best, int settings) {
        Estimate more = Noise.difference(other.gap(), best.gap());
        return more.value() > 0
                && Noise.isReal(
                        more,
                        (settings - 1) * Noise.pairs(other.results().seats().size()));
    }

    private List<String> verdict(Summary best) {
        Words words = best.words();
        List<Summary> all = comparable();
        List<String> close = all.stream()
                .filter(other -> !other.equals(best) && !isLessEven(other, best, all.size()))
                .map(this::label)
                .toList();
        return List.of(
                words.say("sweep.even", label(best), best.figure(best.gap().value()))
                        + (FollowUp.isWeak(best) ? " " + check(best) : ""),
                words.say(close.isEmpty() ? "sweep.clear" : "sweep.close", close));
    }

    /** Whether better bots too find it more even than the least even. */
    private String check(Summary best) {
        Summary worst = leastEven().orElseThrow();
        Summary even =
                best.followUp().stronger().filter(Findings::hasEnoughGames).orElse(null);
        Summary uneven =
                worst.followUp().stronger().filter(Findings::hasEnoughGames).orElse(null);
        Words words = best.words();
        if (even == null || uneven == null) {
            return words.say("findings.check.none");
        }
        String verdict = isLessEven(uneven, even, 2) ? "held" : isLessEven(even, uneven, 2) ? "reversed" : "unknown";
        return words.say(
                "findings.check." + verdict,
                even.simulation().bots().get(0),
                even.results().games() + uneven.results().games(),
                words.say("sweep.has-gap", label(best), even.figure(even.gap().value())),
                words.say(
                        "sweep.has-gap",
                        label(worst),
                        uneven.figure(uneven.gap().value())));
    }
}
