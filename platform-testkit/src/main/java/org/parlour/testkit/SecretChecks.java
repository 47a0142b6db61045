package org.parlour.testkit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.parlour.api.Dice;
import org.parlour.api.Game;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.engine.Chance;
import org.parlour.engine.step.StepRecorder;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Checks that views and resampling agree. Nothing that a seat is shown may change when its unknowns are dealt
 * again, and nothing that it cannot know may survive.
 */
final class SecretChecks {
    /** Fair resampling keeps a secret in both twins so many times running with a chance below 4^-20. */
    private static final int SAMPLES = 20;

    private static final int LOOKAHEAD = 8;

    private final Game game;
    private final Findings findings;
    private final SplittableRandom random;
    private final Dice dice;
    private boolean resamplingChangedSomething;

    SecretChecks(Game game, Findings findings, SplittableRandom random) {
        this.game = game;
        this.findings = findings;
        this.random = random;
        this.dice = Chance.seeded(random.nextLong());
    }

    /** Looks for leaks to the seat, or to a spectator, who knows no more than any seat. */
    void checkSample(MatchUnderTest match, Seat seat, Map<Seats, ViewSnapshot> snapshots, List<String> mistakes) {
        if (!game.info().hasSecrets() || match.phase().isOver()) {
            return;
        }
        MatchUnderTest sample = match.sample(seat, dice);
        snapshots.forEach((viewer, snapshot) -> {
            if (viewer.equals(Seats.of(seat)) || viewer.isEmpty()) {
                compare(
                        match,
                        seat,
                        viewer,
                        snapshot.json(),
                        ViewSnapshot.of(sample, viewer, findings).json());
            }
        });
        for (String typed : mistakes) {
            String guessed = refusal(sample, seat, typed);
            String real = refusal(match, seat, typed);
            if (!real.equals(guessed)) {
                findings.add("leak.refusal", MatchConfig.name(seat), typed, real, guessed);
            }
        }
        resamplingChangedSomething = resamplingChangedSomething || differs(match.copy(), sample.copy());
        sample.playAhead(LOOKAHEAD, dice);
    }

    private void compare(MatchUnderTest match, Seat seat, Seats viewer, ObjectNode shown, ObjectNode sampled) {
        if (shown.equals(sampled)) {
            return;
        }
        JsonNode real = ViewSnapshot.spelled(shown, match.words);
        JsonNode guessed = ViewSnapshot.spelled(sampled, match.words);
        ViewSnapshot.differences(real, guessed).stream().findFirst().ifPresent(place -> {
            findings.enter(match.history);
            Object who = viewer.isEmpty() ? Text.of("spectator") : MatchConfig.name(seat);
            findings.add(
                    "leak." + place.getMatchingProperty(),
                    who,
                    MatchConfig.name(seat),
                    ViewSnapshot.contrast(real, guessed, place));
        });
    }

    private static String refusal(MatchUnderTest match, Seat seat, String typed) {
        return match.state().refusal(seat, typed).map(match.words::say).orElse("");
    }

    /** A secret that no view shows, as in a game for one, still shows in how the match goes on. */
    private boolean differs(MatchUnderTest match, MatchUnderTest sample) {
        long seed = random.nextLong();
        boolean differs = !everything(match).equals(everything(sample));
        match.playAhead(LOOKAHEAD, Chance.seeded(seed));
        sample.playAhead(LOOKAHEAD, Chance.seeded(seed));
        return differs || !everything(match).equals(everything(sample));
    }

    /** Deals twice, with one chance outcome changed. */
    void compareDeals(MatchConfig config) {
        long seed = random.nextLong();
        MatchUnderTest one = MatchUnderTest.start(game, config, new StepRecorder(Chance.seeded(seed), true), findings);
        int outcomes = one.history.recorder(0).chance().size();
        if (outcomes > 0) {
            compareTwins(one, MatchUnderTest.start(game, config, nudged(seed, outcomes), findings), config.seats());
        }
    }

    /** Plays the next step twice, with one chance outcome changed or with another move. */
    void compareNextSteps(MatchUnderTest match) {
        Seat seat = dice.pick(match.acting(), MatchConfig::name);
        long seed = random.nextLong();
        MatchUnderTest one = match.copy();
        Move move = dice.pick(one.moves(seat), Move::text);
        StepRecorder recorder = new StepRecorder(Chance.seeded(seed), true);
        one.play(seat, move, recorder);
        MatchUnderTest other = match.copy();
        if (!recorder.chance().isEmpty() && random.nextBoolean()) {
            other.play(seat, move, nudged(seed, recorder.chance().size()));
            compareTwins(one, other, match.config.seats());
        } else {
            other.play(seat, dice.pick(other.moves(seat), Move::text), new StepRecorder(Chance.seeded(seed), true));
            compareTwins(one, other, match.config.seats().without(seat));
        }
    }

    private StepRecorder nudged(long seed, int outcomes) {
        Dice seeded = Chance.seeded(seed);
        int[] untilNudge = {random.nextInt(outcomes)};
        Dice nudged = (count, name) -> {
            int outcome = seeded.pick(count, name);
            return untilNudge[0]-- == 0 ? random.nextInt(count) : outcome;
        };
        return new StepRecorder(nudged, true);
    }

    /** If a seat cannot tell two positions apart, its samples of them must be alike: no difference may always survive. */
    private void compareTwins(MatchUnderTest one, MatchUnderTest other, Seats observers) {
        if (observers.isEmpty() || one.phase().isOver()) {
            return;
        }
        Seat seat = dice.pick(observers.toList(), MatchConfig::name);
        Seats viewer = Seats.of(seat);
        if (!latestLines(one, viewer).equals(latestLines(other, viewer))
                || ViewSnapshot.of(one, viewer, findings)
                        .contrast(ViewSnapshot.of(other, viewer, findings).json(), one.words)
                        .isPresent()) {
            return;
        }
        Seats all = one.config.seats();
        JsonNode first = view(one, all);
        JsonNode second = view(other, all);
        List<JsonPointer> kept = ViewSnapshot.differences(first, second);
        for (int count = 0; count < SAMPLES && !kept.isEmpty(); count++) {
            JsonNode fromFirst = view(one.sample(seat, dice), all);
            JsonNode fromSecond = view(other.sample(seat, dice), all);
            kept.removeIf(place -> !fromFirst.at(place).equals(first.at(place))
                    || !fromSecond.at(place).equals(second.at(place)));
        }
        if (!kept.isEmpty()) {
            findings.enter(one.history);
            String kind = game.info().hasSecrets() ? "resample.keeps" : "secrets.undeclared";
            findings.add(kind, MatchConfig.name(seat), ViewSnapshot.contrast(first, second, kept.get(0)));
        }
    }

    private static List<String> latestLines(MatchUnderTest match, Seats viewer) {
        return match.said(match.history.recorder(match.history.size()), viewer);
    }

    private JsonNode view(MatchUnderTest match, Seats viewer) {
        return ViewSnapshot.spelled(ViewSnapshot.write(match.state().view(viewer), match.words, findings), match.words);
    }

    private List<JsonNode> everything(MatchUnderTest match) {
        List<JsonNode> snapshots = new ArrayList<>(List.of(view(match, match.config.seats())));
        match.config
                .seats()
                .forEach(seat -> snapshots.add(ViewSnapshot.spelled(
                        ViewSnapshot.of(match, Seats.of(seat), findings).json(), match.words)));
        return snapshots;
    }

    void conclude() {
        if (game.info().hasSecrets() && !resamplingChangedSomething && findings.isEmpty()) {
            findings.add("resample.idle");
        }
    }
}
