package org.parlour.host.simulation;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.parlour.engine.simulation.Estimate;
import org.parlour.engine.text.Words;

/**
 * That one of several seats, or of a tag's values, does better than another.
 *
 * @param figures reads them all from a simulation, by their labels
 */
record Claim(Function<Summary, Map<String, Estimate>> figures, String best, String worst) {
    /** None, if chance explains all their differences. */
    static Optional<Claim> in(Summary summary, Function<Summary, Map<String, Estimate>> figures) {
        Map<String, Estimate> all = figures.apply(summary);
        Comparator<String> order = Comparator.comparingDouble(
                label -> Objects.requireNonNull(all.get(label)).value());
        return all.size() > 1 && Noise.separates(List.copyOf(all.values()))
                ? Optional.of(
                        new Claim(figures, Collections.max(all.keySet(), order), Collections.min(all.keySet(), order)))
                : Optional.empty();
    }

    String describe(String label, Summary summary) {
        return summary.words()
                .say(
                        summary.hasWins() ? "findings.wins" : "findings.scores",
                        label,
                        summary.figure(figure(label, summary).value()));
    }

    /** Whether it held among better bots. It is reversed if its best is now clearly beaten by any other. */
    String check(Optional<Summary> stronger, Words words) {
        Summary run = stronger.filter(Findings::hasEnoughGames)
                .filter(summary -> figures.apply(summary).keySet().containsAll(List.of(best, worst)))
                .orElse(null);
        if (run == null) {
            return words.say("findings.check.none");
        }
        Map<String, Estimate> all = figures.apply(run);
        String leader = Collections.max(
                all.keySet(),
                Comparator.comparingDouble(label -> figure(label, run).value()));
        boolean reversed = Noise.isReal(Noise.difference(figure(leader, run), figure(best, run)), all.size() - 1);
        Estimate lead = Noise.difference(figure(best, run), figure(worst, run));
        String verdict = reversed ? "reversed" : lead.value() > 0 && Noise.isReal(lead, 1) ? "held" : "unknown";
        return words.say(
                "findings.check." + verdict,
                run.simulation().bots().get(0),
                run.results().games(),
                describe(best, run),
                describe(reversed ? leader : worst, run));
    }

    private Estimate figure(String label, Summary summary) {
        return Objects.requireNonNull(figures.apply(summary).get(label));
    }
}
