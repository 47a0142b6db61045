package org.parlour.testkit;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.parlour.api.Dice;
import org.parlour.api.Evaluable;
import org.parlour.api.Game;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.Chance;
import org.parlour.engine.step.LogLine;
import tools.jackson.databind.node.ObjectNode;

/** Checks positions: every one quickly, and some thoroughly. */
final class PositionChecks {
    private static final int SHORT_LOOKAHEAD = 6;
    private static final int LONG_LOOKAHEAD = 200;

    final TextChecks text;
    final SecretChecks secrets;
    private final MoveChecks moves;
    private final SceneChecks scenes;
    private final DraftChecks drafts;
    private final Findings findings;
    private final SplittableRandom random;
    private final Dice dice;

    PositionChecks(Game game, Findings findings, SplittableRandom random) {
        this.findings = findings;
        this.random = random;
        this.dice = Chance.seeded(random.nextLong());
        this.text = new TextChecks(game, findings);
        this.moves = new MoveChecks(findings, text, random);
        this.scenes = new SceneChecks(game, findings, text);
        this.drafts = new DraftChecks(findings, dice);
        this.secrets = new SecretChecks(game, findings, random);
    }

    void checkQuickly(MatchUnderTest match) {
        for (LogLine line : match.history.recorder(match.history.size()).lines()) {
            text.check(line.secret());
            text.check(line.others());
        }
        text.check(match.phase().prompt());
        match.asked().forEach(seat -> moves.check(match, seat));
        match.phase().outcome().ifPresent(outcome -> checkScores(outcome, match.config));
    }

    /** Inspects a position and uses it up, giving a copy to go on with. */
    MatchUnderTest inspect(MatchUnderTest match) {
        List<Seat> acting = match.acting();
        Seat seat = match.drafter()
                .orElseGet(() -> dice.pick(
                        acting.isEmpty() || random.nextBoolean()
                                ? match.config.seats().toList()
                                : acting,
                        MatchConfig::name));
        Seats another = random.nextBoolean() ? Seats.NONE : match.config.seats();
        Map<Seats, ViewSnapshot> snapshots = new LinkedHashMap<>();
        for (Seats viewer : match.drafter().isPresent() ? List.of(Seats.of(seat)) : List.of(Seats.of(seat), another)) {
            ViewSnapshot snapshot = ViewSnapshot.of(match, viewer, findings);
            scenes.check(match, viewer, snapshot.view());
            snapshots.put(viewer, snapshot);
        }
        List<String> typed = acting.contains(seat) ? moves.refused(match, seat) : List.of();
        if (!acting.isEmpty() && match.state() instanceof Evaluable evaluable) {
            checkProspects(evaluable.evaluate(seat), seat);
        }
        MatchUnderTest copy = faithfulCopy(match, snapshots);
        secrets.checkSample(match, seat, snapshots, typed);
        if (!acting.isEmpty()) {
            secrets.compareNextSteps(match);
            drafts.check(match, match.anyMover(dice));
        }
        match.playAhead(random.nextInt(10) == 0 ? LONG_LOOKAHEAD : SHORT_LOOKAHEAD, dice);
        requireSame(copy, snapshots, "copy.shared");
        for (ViewSnapshot snapshot : snapshots.values()) {
            ObjectNode now =
                    snapshot.json().deepCopy().setAll(ViewSnapshot.write(snapshot.view(), match.words, findings));
            snapshot.contrast(now, match.words).ifPresent(contrast -> findings.add("view.changes", contrast));
        }
        return copy;
    }

    private MatchUnderTest faithfulCopy(MatchUnderTest match, Map<Seats, ViewSnapshot> snapshots) {
        MatchUnderTest copy = match.copy();
        requireSame(copy, snapshots, "copy.differs");
        for (Seat seat : match.asked()) {
            if (!match.moves(seat).equals(copy.moves(seat))) {
                throw findings.fatal(
                        "moves.equals",
                        match.moves(seat).stream()
                                .findFirst()
                                .map(move -> move.getClass().getName())
                                .orElse(""));
            }
        }
        return copy;
    }

    private void requireSame(MatchUnderTest match, Map<Seats, ViewSnapshot> snapshots, String kind) {
        snapshots.forEach((viewer, snapshot) -> snapshot.contrast(
                        ViewSnapshot.of(match, viewer, findings).json(), match.words)
                .ifPresent(contrast -> {
                    throw findings.fatal(kind, contrast);
                }));
    }

    private void checkProspects(double prospects, Seat seat) {
        if (!(prospects >= 0 && prospects <= 1)) {
            findings.add("evaluation", MatchConfig.name(seat), Double.toString(prospects));
        }
    }

    private void checkScores(Outcome outcome, MatchConfig config) {
        text.check(outcome.reason());
        try {
            for (Seat seat : config.seats()) {
                outcome.rank(seat);
                outcome.score(seat);
            }
        } catch (IndexOutOfBoundsException e) {
            findings.add("outcome.scores", outcome.toString(), config.players());
        }
    }
}
