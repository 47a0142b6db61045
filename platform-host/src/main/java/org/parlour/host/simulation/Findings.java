package org.parlour.host.simulation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.parlour.engine.simulation.Arc;
import org.parlour.engine.simulation.Choices;
import org.parlour.engine.simulation.Estimate;
import org.parlour.engine.simulation.Results;
import org.parlour.engine.text.Words;

/** What a simulation shows, in plain sentences that each say whose play they describe. */
final class Findings {
    /** With fewer, the intervals themselves cannot be trusted. */
    static final int FEWEST_GAMES = 20;

    private static final int MOST_KINDS = 8;

    /** A kind whose worth is within so much of 0 makes no difference that a designer would mind. */
    private static final double NEGLIGIBLE = 0.02;

    /** A leader runs away who wins so often from half way. */
    private static final double RUNAWAY = 0.85;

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
        Results results = summary.results();
        if (results.independentGames() < results.games()) {
            return List.of(summary.among(
                    summary.words().say("findings.repeats", results.games(), results.independentGames())));
        } else if (!hasEnoughGames(summary)) {
            return List.of(summary.words().say("findings.few"));
        }
        Findings findings = new Findings(summary);
        findings.worth();
        findings.arc();
        findings.skill();
        findings.seatsAndTags();
        findings.moves();
        return findings.sentences;
    }

    static boolean hasEnoughGames(Summary summary) {
        return summary.results().lengths().count() >= FEWEST_GAMES
                && summary.results().independentGames() == summary.results().games();
    }

    /** Whether any seat, or any value of a tag, does better than chance explains. */
    static boolean hasClaims(Summary summary) {
        return hasEnoughGames(summary)
                && (Claim.in(summary, Findings::seats).isPresent()
                        || tags(summary).stream()
                                .anyMatch(tag -> Claim.in(summary, each -> each.shares(tag))
                                        .isPresent()));
    }

    private static Map<String, Estimate> seats(Summary summary) {
        return summary.figures(summary.seats());
    }

    private static List<String> tags(Summary summary) {
        return summary.results().tallies().tags().keySet().stream()
                .filter(tag -> summary.hasWins() && summary.shares(tag).size() > 1)
                .toList();
    }

    private void worth() {
        List<Map.Entry<String, Estimate>> kinds =
                summary.hasWins() || results.seats().size() > 1 ? summary.worth() : List.of();
        Predicate<Estimate> isReal = change -> Noise.isReal(change, kinds.size());
        kinds("findings.worth.needed", kinds, change -> change.value() < 0 && isReal.test(change));
        kinds("findings.worth.harmful", kinds, change -> change.value() > 0 && isReal.test(change));
        List<String> idle = kinds.stream()
                .filter(kind -> !isReal.test(kind.getValue())
                        && kind.getValue().low() > -NEGLIGIBLE
                        && kind.getValue().high() < NEGLIGIBLE)
                .map(Map.Entry::getKey)
                .filter(kind -> timesOpen(kind) >= FEWEST_GAMES)
                .sorted(Comparator.comparingLong(kind -> -timesOpen(kind)))
                .toList();
        list("findings.worth.idle", idle);
    }

    /** A kind that is seldom open makes little difference, however good it is. */
    private long timesOpen(String kind) {
        Choices.Kind counts = summary.kinds().get(kind);
        return counts == null ? 0 : counts.open();
    }

    private void kinds(String key, List<Map.Entry<String, Estimate>> kinds, Predicate<Estimate> wanted) {
        list(
                key,
                kinds.stream()
                        .filter(kind -> wanted.test(kind.getValue()))
                        .sorted(Comparator.comparingDouble(
                                kind -> -Math.abs(kind.getValue().value())))
                        .map(kind -> words.say(
                                "findings.worth.kind",
                                kind.getKey(),
                                Summary.format(
                                        "%.1f", 100 * Math.abs(kind.getValue().value()))))
                        .toList());
    }

    private void arc() {
        Arc arc = results.arc();
        if (arc.decided().count() < FEWEST_GAMES) {
            return;
        }
        add(words.say(
                "findings.arc",
                Math.round(arc.decided().mean().value()),
                Summary.format("%.1f", arc.leadChanges().mean().value()),
                arc.decided().count()));
        arc.leaderWins()
                .get(arc.leaderWins().size() / 2)
                .ifPresent(wins -> add(words.say(
                        wins.value() >= RUNAWAY && wins.low() > summary.fairShare()
                                ? "findings.runaway"
                                : wins.high() < RUNAWAY ? "findings.comeback" : "findings.halfway",
                        summary.share(wins))));
    }

    private void skill() {
        if (results.seats().size() < 2) {
            return;
        } else if (!summary.hasChoices()) {
            add(words.say("findings.luck"));
        } else if (!summary.hasOneKindOfBot()) {
            compare(each -> each.figures(each.bots()), "findings.bots", "", false);
        }
        summary.followUp().amongRandom().filter(Findings::hasEnoughGames).ifPresent(run -> {
            Estimate wins = run.results().share(run.results().bots().get(0).wins());
            double fair = summary.fairShare();
            long skill = Math.round(100 * Math.max(0, wins.value() - fair) / (1 - fair));
            sentences.add(words.say(
                    wins.low() > fair ? "findings.skill" : "findings.skill.none",
                    run.simulation().bots().get(0),
                    run.share(wins),
                    summary.percent(fair),
                    skill,
                    100 - skill));
        });
    }

    private void seatsAndTags() {
        if (results.seats().size() > 1) {
            compare(Findings::seats, "findings.seats", "", FollowUp.isWeak(summary));
        }
        tags(summary).forEach(tag -> compare(each -> each.shares(tag), "findings.tag", tag, FollowUp.isWeak(summary)));
    }

    private void compare(
            Function<Summary, Map<String, Estimate>> figures, String key, String name, boolean needsCheck) {
        add(Claim.in(summary, figures)
                .map(claim -> words.say(
                                key,
                                name,
                                claim.describe(claim.best(), summary),
                                claim.describe(claim.worst(), summary))
                        + (needsCheck ? " " + claim.check(summary.followUp().stronger(), words) : ""))
                .orElse(words.say(key + ".even", name)));
    }

    private void moves() {
        list(
                "findings.shunned",
                summary.kinds().entrySet().stream()
                        .filter(kind ->
                                kind.getValue().taken() == 0 && kind.getValue().open() >= FEWEST_GAMES)
                        .map(Map.Entry::getKey)
                        .toList());
    }

    private void list(String key, List<String> kinds) {
        List<String> shown = new ArrayList<>(kinds.subList(0, Math.min(MOST_KINDS, kinds.size())));
        if (kinds.size() > MOST_KINDS) {
            shown.add(words.say("findings.more", kinds.size() - MOST_KINDS));
        }
        if (!shown.isEmpty()) {
            add(words.say(key, shown));
        }
    }

    private void add(String finding) {
        sentences.add(summary.among(finding));
    }
}
