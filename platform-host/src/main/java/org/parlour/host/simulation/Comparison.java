package org.parlour.host.simulation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.parlour.engine.simulation.Simulation;
import org.parlour.engine.simulation.Sweep;
import org.parlour.engine.text.Words;

/** The settings of a sweep, side by side. A setting is even if its best seat does little better than its worst. */
record Comparison(Sweep sweep, List<Summary> summaries, int wanted) {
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

    /** Those with enough games, and more than one seat. */
    List<Summary> comparable() {
        return summaries.stream()
                .filter(summary -> summary.results().lengths().count() >= Findings.FEWEST_GAMES
                        && summary.results().seats().size() > 1)
                .toList();
    }

    Optional<Summary> mostEven() {
        return comparable().stream()
                .min(Comparator.comparingDouble(summary -> summary.gap().value()));
    }

    List<String> findings() {
        return mostEven().map(this::verdict).orElse(List.of());
    }

    private List<String> verdict(Summary best) {
        Words words = best.words();
        List<Summary> others =
                comparable().stream().filter(other -> !other.equals(best)).toList();
        List<String> close = others.stream()
                .filter(other -> !Noise.isReal(
                        Noise.difference(other.gap(), best.gap()),
                        others.size() * Noise.pairs(other.results().seats().size())))
                .map(this::label)
                .toList();
        List<String> lines = new ArrayList<>(List.of(
                words.say("sweep.even", label(best), best.figure(best.gap().value()))));
        if (!others.isEmpty()) {
            lines.add(words.say(
                    close.isEmpty() ? "sweep.clear" : close.size() == others.size() ? "sweep.noise" : "sweep.close",
                    close));
        }
        return lines;
    }
}
