package org.parlour.testkit;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.parlour.api.Dice;
import org.parlour.api.Game;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.Chance;
import org.parlour.engine.step.Line;
import tools.jackson.databind.node.ObjectNode;

/** Looks at positions: a glance at every one, and a costly inspection of some. */
final class Inspector {
    private static final int SHORT_LOOKAHEAD = 6;
    private static final int LONG_LOOKAHEAD = 200;

    final TextChecks text;
    final SecretChecks secrets;
    private final MoveChecks moves;
    private final SceneChecks scenes;
    private final Findings findings;
    private final SplittableRandom random;
    private final Dice dice;

    Inspector(Game game, Findings findings, SplittableRandom random) {
        this.findings = findings;
        this.random = random;
        this.dice = Chance.seeded(random.nextLong());
        this.text = new TextChecks(game, findings);
        this.moves = new MoveChecks(findings, text, random);
        this.scenes = new SceneChecks(game, findings, text);
        this.secrets = new SecretChecks(game, findings, random);
    }

    void glance(Playout match) {
        for (Line line : match.trail.recorder(match.trail.size()).lines()) {
            text.check(line.secret());
            text.check(line.others());
        }
        text.check(match.phase().prompt());
        match.acting().forEach(seat -> moves.check(match, seat));
        match.phase().outcome().ifPresent(outcome -> checkScores(outcome, match.lineup));
    }

    /** Inspects a position and uses it up, giving a copy to go on with. */
    Playout inspect(Playout match) {
        List<Seat> acting = match.acting();
        Seat seat = dice.pick(
                acting.isEmpty() || random.nextBoolean() ? match.lineup.seats().toList() : acting, Lineup::name);
        Map<Seats, Sight> sights = new LinkedHashMap<>();
        for (Seats viewer : List.of(Seats.of(seat), random.nextBoolean() ? Seats.NONE : match.lineup.seats())) {
            Sight sight = Sight.of(match, viewer, findings);
            scenes.check(match, viewer, sight.view());
            sights.put(viewer, sight);
        }
        List<String> typed = acting.contains(seat) ? moves.refused(match, seat) : List.of();
        Playout copy = faithfulCopy(match, sights);
        secrets.checkSample(match, seat, sights, typed);
        if (!acting.isEmpty()) {
            secrets.compareNextSteps(match);
        }
        match.playAhead(random.nextInt(10) == 0 ? LONG_LOOKAHEAD : SHORT_LOOKAHEAD, dice);
        requireSame(copy, sights, "copy.shared");
        for (Sight sight : sights.values()) {
            ObjectNode now = sight.json().deepCopy().setAll(Sight.write(sight.view(), match.words, findings));
            sight.contrast(now, match.words).ifPresent(contrast -> findings.add("view.changes", contrast));
        }
        return copy;
    }

    private Playout faithfulCopy(Playout match, Map<Seats, Sight> sights) {
        Playout copy = match.copy();
        requireSame(copy, sights, "copy.differs");
        for (Seat seat : match.acting()) {
            if (!match.moves(seat).equals(copy.moves(seat))) {
                throw findings.fatal(
                        "moves.equals", match.moves(seat).get(0).getClass().getName());
            }
        }
        return copy;
    }

    private void requireSame(Playout match, Map<Seats, Sight> sights, String kind) {
        sights.forEach((viewer, sight) -> sight.contrast(
                        Sight.of(match, viewer, findings).json(), match.words)
                .ifPresent(contrast -> {
                    throw findings.fatal(kind, contrast);
                }));
    }

    private void checkScores(Outcome outcome, Lineup lineup) {
        try {
            for (Seat seat : lineup.seats()) {
                outcome.rank(seat);
                outcome.score(seat);
            }
        } catch (IndexOutOfBoundsException e) {
            findings.add("outcome.scores", outcome.toString(), lineup.players());
        }
    }
}
