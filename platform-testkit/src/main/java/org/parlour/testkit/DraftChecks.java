package org.parlour.testkit;

import java.util.List;
import java.util.Optional;
import org.parlour.api.Dice;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.engine.input.Limit;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.step.MoveParts;
import org.parlour.engine.step.StepRecorder;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.NullNode;
import tools.jackson.databind.node.ObjectNode;

/** Checks that a part of a draft shows its seat nothing new, and that a timer can finish the draft. */
record DraftChecks(Findings findings, Dice dice) {
    private static final int SAMPLES = 4;

    void check(MatchUnderTest match, Seat seat) {
        List<Move> parts =
                match.someMoves(seat, dice).stream().filter(Move::isDraftPart).toList();
        if (parts.isEmpty()) {
            return;
        }
        Move part = dice.pick(parts, Move::text);
        MoveParts<Move> move = new MoveParts<>(match.state(), seat);
        move.add(part);
        move.finish();
        if (!move.isComplete()) {
            throw findings.fatal("draft.endless", Spelling.echo(move.text()), Limit.MOVE_TEXT.most());
        }
        JsonNode real = preview(match.copy(), seat, part);
        for (int count = 0; count < SAMPLES && match.game.info().hasSecrets(); count++) {
            Optional<Text> contrast = ViewSnapshot.contrast(real, preview(match.sample(seat, dice), seat, part));
            findings.enter(match.history);
            contrast.ifPresent(
                    how -> findings.add("draft.reveals", MatchConfig.name(seat), Spelling.echo(part.text()), how));
        }
    }

    private JsonNode preview(MatchUnderTest match, Seat seat, Move part) {
        StepRecorder recorder = new StepRecorder(dice, true);
        match.find(seat, part.text()).ifPresent(own -> match.play(seat, own, recorder));
        if (match.drafter().isEmpty()) {
            return NullNode.getInstance();
        }
        ObjectNode json = ViewSnapshot.spelled(
                ViewSnapshot.of(match, Seats.of(seat), findings).json(), match.words);
        match.said(recorder, Seats.of(seat)).forEach(json.putArray("log")::add);
        return json;
    }
}
