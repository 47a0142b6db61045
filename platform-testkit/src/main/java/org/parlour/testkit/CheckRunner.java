package org.parlour.testkit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.parlour.api.Dice;
import org.parlour.api.Game;
import org.parlour.api.SetupException;
import org.parlour.engine.Chance;
import org.parlour.engine.Settings;
import org.parlour.engine.input.Limit;
import org.parlour.engine.step.StepRecorder;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Message;
import org.parlour.engine.text.Words;
import tools.jackson.databind.node.ObjectNode;

/**
 * Plays each match four times: at random, as a replay, as a replay that nobody hears, and as a replay that stops here
 * and there to inspect the position. So a difference between two of them has only one thing to blame.
 */
final class CheckRunner {
    /** A phase that has been inspected n times is next inspected with a chance of this over n, so rare ones get their due. */
    private static final int INSPECTION_WEIGHT = 6;

    private static final int STEPS_SHOWN_OF_ENDLESS_MATCH = 200;
    private static final int MOST_BASELINES = 40;

    private final Game game;
    private final Findings findings;
    private final SplittableRandom random;
    private final Dice dice;
    private final Explorer explorer;
    private final ScriptChecks scriptChecks;
    private final Map<String, Integer> inspections = new HashMap<>();
    private final List<BaselineMatch> baselines = new ArrayList<>();

    CheckRunner(Game game, Findings findings, SplittableRandom random) {
        this.game = game;
        this.findings = findings;
        this.random = random;
        this.dice = Chance.seeded(random.nextLong());
        this.explorer = new Explorer(random, dice);
        this.scriptChecks = new ScriptChecks(findings);
    }

    /** Some of the matches that were played. */
    List<BaselineMatch> baselines() {
        return baselines;
    }

    void run(Map<String, String> options, int enoughMatches, long enoughSteps) {
        findings.identify(game.info().id());
        PositionChecks positionChecks = new PositionChecks(game, findings, random);
        List<MatchConfig> configs = configs(options, positionChecks.text);
        for (int round = 0; round < Math.max(configs.size(), enoughMatches) && !configs.isEmpty(); round++) {
            boolean isEnough = round >= configs.size() && findings.hasPlayed(enoughMatches, enoughSteps);
            // After these, other matches would only be slow, or show the same fault in other words.
            boolean isHopeless = Stream.of("endless", "step.long", "field").anyMatch(findings::has);
            if (isEnough || isHopeless || Thread.currentThread().isInterrupted()) {
                break;
            }
            try {
                checkMatch(
                        configs.get(round % configs.size()),
                        configs.get(random.nextInt(configs.size())),
                        positionChecks);
            } catch (Findings.Abandoned reported) {
                // The other matches may show other faults.
            } catch (Throwable e) {
                findings.threw(e);
            }
        }
        positionChecks.secrets.conclude();
        positionChecks.text.conclude();
    }

    /** Those that the game accepts, with every option spelled out. A game may refuse some, but not all. */
    private List<MatchConfig> configs(Map<String, String> options, TextChecks text) {
        Set<MatchConfig> accepted = new LinkedHashSet<>();
        List<Message> refusals = new ArrayList<>();
        for (MatchConfig chosen : MatchConfig.all(game.info(), options)) {
            try {
                MatchConfig config = new MatchConfig(
                        chosen.players(),
                        Settings.of(game, chosen.players(), chosen.options()).options());
                scriptChecks.checkStart(
                        MatchUnderTest.start(game, config, new StepRecorder(dice, true), findings), dice);
                accepted.add(config);
            } catch (Findings.Abandoned reported) {
                return List.of();
            } catch (InputException e) {
                refusals.add(e);
            } catch (SetupException e) {
                text.check(e.reason());
                refusals.add(Words.of(game).message(e.reason()));
            } catch (Throwable e) {
                findings.threw(e);
            }
        }
        if (accepted.isEmpty() && !refusals.isEmpty()) {
            findings.add("setup.refused", refusals.get(0));
        }
        return List.copyOf(accepted);
    }

    private void checkMatch(MatchConfig config, MatchConfig neighbour, PositionChecks positionChecks) {
        BaselineMatch baseline = playAtRandom(config, positionChecks);
        // A server runs many matches at once, so one that starts meanwhile must change nothing.
        UnaryOperator<MatchUnderTest> besideAnother = match -> {
            if (match.history.size() == 0) {
                MatchUnderTest.start(game, neighbour, new StepRecorder(dice, true), findings)
                        .playAhead(3, dice);
            }
            return match;
        };
        UnaryOperator<MatchUnderTest> inspecting =
                match -> shouldInspect(match) ? positionChecks.inspect(match) : match;
        if (!findings.has("replay.differs")
                && baseline.replays(game, true, besideAnother, "replay.differs", findings)
                && baseline.replays(game, false, UnaryOperator.identity(), "replay.unheard", findings)
                && baseline.replays(game, true, inspecting, "copy.diverges", findings)) {
            positionChecks.secrets.compareDeals(config);
            if (baselines.size() < MOST_BASELINES) {
                baselines.add(baseline);
            }
        }
    }

    private BaselineMatch playAtRandom(MatchConfig config, PositionChecks positionChecks) {
        MatchUnderTest match = MatchUnderTest.start(game, config, new StepRecorder(dice, true), findings);
        List<ObjectNode> stepSnapshots = new ArrayList<>();
        try {
            do {
                if (Limit.STEPS.isExceededBy(match.history.size())) {
                    String phase = match.phase().name();
                    findings.enter(match.history.upTo(STEPS_SHOWN_OF_ENDLESS_MATCH));
                    throw findings.fatal("endless", Limit.STEPS.most(), phase);
                }
                positionChecks.checkQuickly(match);
                stepSnapshots.add(StepSnapshot.of(match, findings));
            } while (scriptChecks.watch(match, () -> explorer.play(match)));
        } finally {
            findings.count(match.history);
        }
        for (int step = 0; step < stepSnapshots.size(); step++) {
            ViewSnapshot.contrast(
                            StepSnapshot.logOf(stepSnapshots.get(step)),
                            StepSnapshot.log(match.history.recorder(step), match))
                    .ifPresent(contrast -> findings.add("log.changes", contrast));
        }
        return new BaselineMatch(match.history, stepSnapshots);
    }

    private boolean shouldInspect(MatchUnderTest match) {
        String phase = match.phase().name();
        boolean inspects = random.nextInt(1 + inspections.getOrDefault(phase, 0)) < INSPECTION_WEIGHT;
        if (inspects) {
            inspections.merge(phase, 1, Integer::sum);
        }
        return inspects;
    }
}
