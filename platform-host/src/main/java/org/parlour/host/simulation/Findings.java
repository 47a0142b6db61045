package org.parlour.host.simulation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.parlour.engine.simulation.Estimate;
import org.parlour.engine.simulation.Results;
import org.parlour.engine.simulation.Tallies;
import org.parlour.engine.text.Words;

/** What a simulation shows, in plain sentences. */
final class Findings {
    /** With fewer, the intervals themselves cannot be trusted. */
    static final int FEWEST_GAMES = 20;

    private static final int MOST_COUNTS = 5;
    private static final int MOST_KINDS = 8;

    private final Summary summary;
    private final Results results;
    private final Words words;
    private final List<String> sentences = new ArrayList<>();

    private Findings(Summary summary) {
        this.summary = summary;
        this.results = summary.results();
        this.words = summary.words();
    }

    static List<String> of(Summary summary) {
        if (summary.results().lengths().count() < FEWEST_GAMES) {
            return List.of(summary.words().say("findings.few"));
        }
        Findings findings = new Findings(summary);
        findings.seatsAndBots();
        if (summary.hasWins()) {
            findings.tags();
            findings.counts();
        }
        findings.moves();
        return findings.sentences;
    }

    private void seatsAndBots() {
        if (results.seats().size() > 1) {
            compare(summary.figures(summary.seats()), "findings.seats", "");
            if (Set.copyOf(summary.simulation().bots()).size() > 1) {
                compare(summary.figures(summary.bots()), "findings.bots", "");
            } else if (results.choices().widths().max() > 1) {
                sentences.add(words.say("findings.skill"));
            }
        }
    }

    private void tags() {
        results.tallies().tags().forEach((name, values) -> {
            Map<String, Estimate> shares = new LinkedHashMap<>();
            values.forEach((value, tag) -> shares.put(value, tag.share()));
            if (shares.size() > 1) {
                compare(shares, "findings.tag", name);
            }
        });
    }

    private void compare(Map<String, Estimate> figures, String key, String name) {
        Comparator<Map.Entry<String, Estimate>> order =
                Comparator.comparingDouble(entry -> entry.getValue().value());
        sentences.add(
                Noise.separates(List.copyOf(figures.values()))
                        ? words.say(
                                key,
                                name,
                                describe(Collections.max(figures.entrySet(), order)),
                                describe(Collections.min(figures.entrySet(), order)))
                        : words.say(key + ".even", name));
    }

    private String describe(Map.Entry<String, Estimate> figure) {
        return words.say(
                summary.hasWins() ? "findings.wins" : "findings.scores",
                figure.getKey(),
                summary.figure(figure.getValue().value()));
    }

    private void counts() {
        Map<String, Tallies.Count> counts = results.tallies().counts();
        counts.entrySet().stream()
                .filter(count -> summary.hasWinnersAndOthers() && Noise.isReal(lead(count.getValue()), counts.size()))
                .sorted(Comparator.comparingDouble(
                        count -> -Math.abs(lead(count.getValue()).value())
                                / Math.abs(count.getValue().mean().value())))
                .limit(MOST_COUNTS)
                .forEach(count -> sentences.add(words.say(
                        "findings.count",
                        count.getKey(),
                        Summary.number(count.getValue().winners().value()),
                        Summary.number(count.getValue().others().value()))));
    }

    private static Estimate lead(Tallies.Count count) {
        return Noise.difference(count.winners(), count.others());
    }

    private void moves() {
        List<String> neverTaken = summary.kinds().entrySet().stream()
                .filter(kind -> kind.getValue().taken() == 0 && kind.getValue().open() >= FEWEST_GAMES)
                .map(Map.Entry::getKey)
                .limit(MOST_KINDS)
                .toList();
        if (!neverTaken.isEmpty()) {
            sentences.add(words.say("findings.shunned", neverTaken));
        }
    }
}
