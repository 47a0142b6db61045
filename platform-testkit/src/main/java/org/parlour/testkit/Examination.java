package org.parlour.testkit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import org.parlour.api.Dice;
import org.parlour.api.Game;
import org.parlour.api.SetupException;
import org.parlour.engine.Chance;
import org.parlour.engine.Settings;
import org.parlour.engine.input.Limit;
import org.parlour.engine.step.Recorder;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Message;
import org.parlour.engine.text.Words;
import tools.jackson.databind.node.ObjectNode;

/**
 * Plays each match four times: at random, as a replay, as a replay that nobody hears, and as a replay that stops here
 * and there to inspect the position. So a difference between two of them has only one thing to blame.
 */
final class Examination {
    /** A phase that has been inspected n times is next inspected with a chance of this over n, so rare ones get their due. */
    private static final int CURIOSITY = 6;

    private static final int STEPS_SHOWN_OF_ENDLESS_MATCH = 200;
    private static final int MOST_SPECIMENS = 40;

    private final Game game;
    private final Findings findings;
    private final SplittableRandom random;
    private final Dice dice;
    private final Map<String, Integer> inspections = new HashMap<>();
    private final List<Specimen> specimens = new ArrayList<>();

    Examination(Game game, Findings findings, SplittableRandom random) {
        this.game = game;
        this.findings = findings;
        this.random = random;
        this.dice = Chance.seeded(random.nextLong());
    }

    /** Some of the matches that were played. */
    List<Specimen> specimens() {
        return specimens;
    }

    void run(Map<String, String> options, int enoughMatches, long enoughSteps) {
        findings.identify(game.info().id());
        Inspector inspector = new Inspector(game, findings, random);
        List<Lineup> lineups = lineups(options, inspector.text);
        for (int round = 0; round < Math.max(lineups.size(), enoughMatches) && !lineups.isEmpty(); round++) {
            boolean isEnough = round >= lineups.size() && findings.hasPlayed(enoughMatches, enoughSteps);
            if (isEnough || findings.has("endless") || Thread.currentThread().isInterrupted()) {
                break;
            }
            try {
                examine(lineups.get(round % lineups.size()), lineups.get(random.nextInt(lineups.size())), inspector);
            } catch (Findings.Abandoned reported) {
                // The other matches may show other faults.
            } catch (RuntimeException | StackOverflowError | AssertionError e) {
                findings.threw(e);
            }
        }
        inspector.secrets.conclude();
    }

    /** Those that the game accepts, with every option spelled out. A game may refuse some, but not all. */
    private List<Lineup> lineups(Map<String, String> options, TextChecks text) {
        Set<Lineup> accepted = new LinkedHashSet<>();
        List<Message> refusals = new ArrayList<>();
        for (Lineup chosen : Lineup.all(game.info(), options)) {
            try {
                Lineup lineup = new Lineup(
                        chosen.players(),
                        Settings.of(game, chosen.players(), chosen.options()).options());
                Playout.start(game, lineup, new Recorder(dice, true), findings);
                accepted.add(lineup);
            } catch (InputException e) {
                refusals.add(e);
            } catch (SetupException e) {
                text.check(e.reason());
                refusals.add(Words.of(game).message(e.reason()));
            } catch (RuntimeException e) {
                findings.threw(e);
            }
        }
        if (accepted.isEmpty() && !refusals.isEmpty()) {
            findings.add("setup.refused", refusals.get(0));
        }
        return List.copyOf(accepted);
    }

    private void examine(Lineup lineup, Lineup neighbour, Inspector inspector) {
        Specimen specimen = playAtRandom(lineup, inspector);
        // A server runs many matches at once, so one that starts meanwhile must change nothing.
        UnaryOperator<Playout> besideAnother = match -> {
            if (match.trail.size() == 0) {
                Playout.start(game, neighbour, new Recorder(dice, true), findings)
                        .playAhead(3, dice);
            }
            return match;
        };
        UnaryOperator<Playout> inspecting = match -> isCuriousAbout(match) ? inspector.inspect(match) : match;
        if (!findings.has("replay.differs")
                && specimen.replays(game, true, besideAnother, "replay.differs", findings)
                && specimen.replays(game, false, UnaryOperator.identity(), "replay.unheard", findings)
                && specimen.replays(game, true, inspecting, "copy.diverges", findings)) {
            inspector.secrets.compareDeals(lineup);
            if (specimens.size() < MOST_SPECIMENS) {
                specimens.add(specimen);
            }
        }
    }

    private Specimen playAtRandom(Lineup lineup, Inspector inspector) {
        Playout match = Playout.start(game, lineup, new Recorder(dice, true), findings);
        List<ObjectNode> moments = new ArrayList<>();
        try {
            do {
                if (Limit.STEPS.isExceededBy(match.trail.size())) {
                    String phase = match.phase().name();
                    findings.enter(match.trail.upTo(STEPS_SHOWN_OF_ENDLESS_MATCH));
                    throw findings.fatal("endless", Limit.STEPS.most(), phase);
                }
                inspector.glance(match);
                moments.add(Moment.of(match, findings));
            } while (match.playAtRandom(dice));
        } finally {
            findings.count(match.trail);
        }
        for (int step = 0; step < moments.size(); step++) {
            Sight.contrast(Moment.logOf(moments.get(step)), Moment.log(match.trail.recorder(step), match))
                    .ifPresent(contrast -> findings.add("log.changes", contrast));
        }
        return new Specimen(match.trail, moments);
    }

    private boolean isCuriousAbout(Playout match) {
        String phase = match.phase().name();
        boolean curious = random.nextInt(1 + inspections.getOrDefault(phase, 0)) < CURIOSITY;
        if (curious) {
            inspections.merge(phase, 1, Integer::sum);
        }
        return curious;
    }
}
