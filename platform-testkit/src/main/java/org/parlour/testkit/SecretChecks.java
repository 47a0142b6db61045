package org.parlour.testkit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.parlour.api.Dice;
import org.parlour.api.Game;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.api.internal.script.Scripted;
import org.parlour.api.script.ScriptedGame;
import org.parlour.engine.Chance;
import org.parlour.engine.step.StepRecorder;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Checks that views and resampling agree. Nothing that a seat is shown may change when its unknowns are dealt again,
 * and nothing that it cannot know may survive.
 *
 * <p>The second is checked on <i>twins</i>: two matches that differ in one chance outcome or one move.
 */
final class SecretChecks {
    /** Fair resampling keeps a secret in both twins so many times running with a chance below 4^-20. */
    private static final int SAMPLES = 20;

    private static final int LOOKAHEAD = 8;

    /** A secret in a value may not matter until the scoring. */
    private static final int SCRIPT_LOOKAHEAD = 300;

    private final Game game;
    private final Findings findings;
    private final SplittableRandom random;
    private final Dice dice;
    private boolean resamplingChangedSomething;

    /** The calls that led to the answer or the chance outcome in which the latest twins differ. */
    private Supplier<StackTraceElement[]> parting = () -> new StackTraceElement[0];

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
                    ViewSnapshot.contrast(real, guessed, place),
                    match.state() instanceof Scripted scripted ? placeOfView(scripted) : "");
        });
    }

    private String placeOfView(Scripted scripted) {
        return findings.place(new StackTraceElement[] {
            new StackTraceElement(scripted.script().getClass().getName(), "view", null, -1)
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
        Seat seat = match.anyMover(dice);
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
            if (match.state() instanceof Scripted scripted) {
                parting = scripted::whereAsked;
            }
            compareTwins(one, other, match.config.seats().without(seat));
        }
    }

    private StepRecorder nudged(long seed, int outcomes) {
        Dice seeded = Chance.seeded(seed);
        int[] untilNudge = {random.nextInt(outcomes)};
        Dice nudged = (count, name) -> {
            int outcome = seeded.pick(count, name);
            if (untilNudge[0]-- != 0) {
                return outcome;
            }
            parting = new Throwable()::getStackTrace;
            return random.nextInt(count);
        };
        return new StepRecorder(nudged, true);
    }

    /** If a seat cannot tell two positions apart, its samples of them must be alike: no difference may always survive. */
    private void compareTwins(MatchUnderTest one, MatchUnderTest other, Seats observers) {
        if (observers.isEmpty()
                || one.phase().isOver()
                || one.drafter().or(other::drafter).isPresent()) {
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
        if (one.state() instanceof Scripted) {
            compareSamples(one, other, seat);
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

    /** A script's sample is made only of the dice and of what its zones let the seat know, so twins give equal ones. */
    private void compareSamples(MatchUnderTest one, MatchUnderTest other, Seat seat) {
        if (one.history.record().equals(other.history.record())) {
            return;
        }
        long seed = random.nextLong();
        ViewSnapshot.contrast(future(one, seat, seed), future(other, seat, seed))
                .ifPresent(contrast -> {
                    findings.enter(one.history);
                    findings.add("secret.outside", MatchConfig.name(seat), findings.place(parting.get()), contrast);
                });
    }

    /** What is shown in a sample, what is told as it is played on, and where that ends. */
    private JsonNode future(MatchUnderTest match, Seat seat, long seed) {
        Dice seeded = Chance.seeded(seed);
        MatchUnderTest sample = match.sample(seat, seeded);
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        json.putArray("now").addAll(everything(sample));
        ArrayNode steps = json.putArray("steps");
        while (steps.size() < SCRIPT_LOOKAHEAD && !sample.phase().isOver()) {
            StepRecorder recorder = new StepRecorder(seeded, true);
            sample.playAtRandom(seeded, recorder);
            steps.add(StepSnapshot.log(recorder, sample));
        }
        json.putArray("then").addAll(everything(sample));
        return json.put("outcome", sample.phase().outcome().toString());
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
        boolean mustResample = game.info().hasSecrets() && !(game instanceof ScriptedGame);
        if (mustResample && !resamplingChangedSomething && findings.isEmpty()) {
            findings.add("resample.idle");
        }
    }
}
