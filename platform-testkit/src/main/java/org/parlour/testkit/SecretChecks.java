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
import org.parlour.engine.step.Recorder;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Holds views and resampling against each other. Nothing that a seat is shown may change when its unknowns are dealt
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
    void checkSample(Playout match, Seat seat, Map<Seats, Sight> sights, List<String> mistakes) {
        if (!game.info().hasSecrets() || match.phase().isOver()) {
            return;
        }
        Playout sample = match.sample(seat, dice);
        sights.forEach((viewer, sight) -> {
            if (viewer.equals(Seats.of(seat)) || viewer.isEmpty()) {
                compare(
                        match,
                        seat,
                        viewer,
                        sight.json(),
                        Sight.of(sample, viewer, findings).json());
            }
        });
        for (String typed : mistakes) {
            String guessed = refusal(sample, seat, typed);
            String real = refusal(match, seat, typed);
            if (!real.equals(guessed)) {
                findings.add("leak.refusal", Lineup.name(seat), typed, real, guessed);
            }
        }
        resamplingChangedSomething = resamplingChangedSomething || differs(match.copy(), sample.copy());
        sample.playAhead(LOOKAHEAD, dice);
    }

    private void compare(Playout match, Seat seat, Seats viewer, ObjectNode shown, ObjectNode sampled) {
        if (shown.equals(sampled)) {
            return;
        }
        JsonNode real = Sight.spelled(shown, match.words);
        JsonNode guessed = Sight.spelled(sampled, match.words);
        Sight.differences(real, guessed).stream().findFirst().ifPresent(place -> {
            findings.enter(match.trail);
            Object who = viewer.isEmpty() ? Text.of("spectator") : Lineup.name(seat);
            findings.add(
                    "leak." + place.getMatchingProperty(),
                    who,
                    Lineup.name(seat),
                    Sight.contrast(real, guessed, place));
        });
    }

    private static String refusal(Playout match, Seat seat, String typed) {
        return match.state().refusal(seat, typed).map(match.words::say).orElse("");
    }

    /** A secret that no view shows, as in a game for one, still shows in how the match goes on. */
    private boolean differs(Playout match, Playout sample) {
        long seed = random.nextLong();
        boolean differs = !everything(match).equals(everything(sample));
        match.playAhead(LOOKAHEAD, Chance.seeded(seed));
        sample.playAhead(LOOKAHEAD, Chance.seeded(seed));
        return differs || !everything(match).equals(everything(sample));
    }

    /** Deals twice, with one chance outcome changed. */
    void compareDeals(Lineup lineup) {
        long seed = random.nextLong();
        Playout one = Playout.start(game, lineup, new Recorder(Chance.seeded(seed), true), findings);
        int outcomes = one.trail.recorder(0).chance().size();
        if (outcomes > 0) {
            compareTwins(one, Playout.start(game, lineup, nudged(seed, outcomes), findings), lineup.seats());
        }
    }

    /** Plays the next step twice, with one chance outcome changed or with another move. */
    void compareNextSteps(Playout match) {
        Seat seat = dice.pick(match.acting(), Lineup::name);
        long seed = random.nextLong();
        Playout one = match.copy();
        Move move = dice.pick(one.moves(seat), Move::text);
        Recorder recorder = new Recorder(Chance.seeded(seed), true);
        one.play(seat, move, recorder);
        Playout other = match.copy();
        if (!recorder.chance().isEmpty() && random.nextBoolean()) {
            other.play(seat, move, nudged(seed, recorder.chance().size()));
            compareTwins(one, other, match.lineup.seats());
        } else {
            other.play(seat, dice.pick(other.moves(seat), Move::text), new Recorder(Chance.seeded(seed), true));
            compareTwins(one, other, match.lineup.seats().without(seat));
        }
    }

    private Recorder nudged(long seed, int outcomes) {
        Dice seeded = Chance.seeded(seed);
        int[] untilNudge = {random.nextInt(outcomes)};
        Dice nudged = (count, name) -> {
            int outcome = seeded.pick(count, name);
            return untilNudge[0]-- == 0 ? random.nextInt(count) : outcome;
        };
        return new Recorder(nudged, true);
    }

    /** If a seat cannot tell two positions apart, its samples of them must be alike: no difference may always survive. */
    private void compareTwins(Playout one, Playout other, Seats observers) {
        if (observers.isEmpty() || one.phase().isOver()) {
            return;
        }
        Seat seat = dice.pick(observers.toList(), Lineup::name);
        Seats viewer = Seats.of(seat);
        if (!latestLines(one, viewer).equals(latestLines(other, viewer))
                || Sight.of(one, viewer, findings)
                        .contrast(Sight.of(other, viewer, findings).json(), one.words)
                        .isPresent()) {
            return;
        }
        Seats all = one.lineup.seats();
        JsonNode first = view(one, all);
        JsonNode second = view(other, all);
        List<JsonPointer> kept = Sight.differences(first, second);
        for (int count = 0; count < SAMPLES && !kept.isEmpty(); count++) {
            JsonNode fromFirst = view(one.sample(seat, dice), all);
            JsonNode fromSecond = view(other.sample(seat, dice), all);
            kept.removeIf(place -> !fromFirst.at(place).equals(first.at(place))
                    || !fromSecond.at(place).equals(second.at(place)));
        }
        if (!kept.isEmpty()) {
            findings.enter(one.trail);
            String kind = game.info().hasSecrets() ? "resample.keeps" : "secrets.undeclared";
            findings.add(kind, Lineup.name(seat), Sight.contrast(first, second, kept.get(0)));
        }
    }

    private static List<String> latestLines(Playout match, Seats viewer) {
        return match.said(match.trail.recorder(match.trail.size()), viewer);
    }

    private JsonNode view(Playout match, Seats viewer) {
        return Sight.spelled(Sight.write(match.state().view(viewer), match.words, findings), match.words);
    }

    private List<JsonNode> everything(Playout match) {
        List<JsonNode> sights = new ArrayList<>(List.of(view(match, match.lineup.seats())));
        match.lineup
                .seats()
                .forEach(seat -> sights.add(
                        Sight.spelled(Sight.of(match, Seats.of(seat), findings).json(), match.words)));
        return sights;
    }

    void conclude() {
        if (game.info().hasSecrets() && !resamplingChangedSomething && findings.isEmpty()) {
            findings.add("resample.idle");
        }
    }
}
