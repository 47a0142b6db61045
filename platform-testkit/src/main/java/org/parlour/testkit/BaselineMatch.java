package org.parlour.testkit;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.parlour.api.Dice;
import org.parlour.api.Game;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Text;
import org.parlour.engine.Chance;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Step;
import org.parlour.engine.step.StepRecorder;
import org.parlour.engine.text.InputException;
import tools.jackson.databind.node.ObjectNode;

/**
 * A match that was played undisturbed, to compare replays with.
 *
 * @param stepSnapshots one after the setup, and one after each step
 */
record BaselineMatch(StepHistory history, List<ObjectNode> stepSnapshots) {
    /**
     * Replays the match, and adds a fault of the kind at the first step that comes out differently.
     *
     * @param atEachStep is given each position, and gives the match to go on with
     * @return whether it came out the same
     */
    boolean replays(
            Game game, boolean heard, UnaryOperator<MatchUnderTest> atEachStep, String kind, Findings findings) {
        MatchRecord record = history.partByPart();
        MatchUnderTest match = start(game, record, heard, findings);
        for (int step = 0; ; step++) {
            ObjectNode expected = stepSnapshots.get(step);
            ObjectNode actual = StepSnapshot.of(match, findings);
            Optional<Text> contrast = heard
                    ? ViewSnapshot.contrast(expected, actual)
                    : ViewSnapshot.contrast(StepSnapshot.withoutLog(expected), StepSnapshot.withoutLog(actual));
            if (contrast.isPresent()) {
                findings.add(kind, contrast.get());
                return false;
            }
            match = atEachStep.apply(match);
            if (step == record.steps().size()) {
                return true;
            }
            if (!play(match, record.steps().get(step), heard)) {
                findings.add(
                        kind, Text.of("contrast.move", record.steps().get(step).move()));
                return false;
            }
        }
    }

    static MatchUnderTest start(Game game, MatchRecord record, boolean heard, Findings findings) {
        MatchConfig config = new MatchConfig(record.players().size(), record.options());
        return MatchUnderTest.start(game, config, recorder(record.chance(), heard), findings);
    }

    /** Plays a recorded step, or gives false if it is not legal. */
    static boolean play(MatchUnderTest match, Step step, boolean heard) {
        Seat seat = Seat.of(match.config.names().indexOf(step.player()));
        Optional<Move> move = match.asked().contains(seat) ? match.find(seat, step.move()) : Optional.empty();
        move.ifPresent(legal -> match.play(seat, legal, recorder(step.chance(), heard)));
        return move.isPresent();
    }

    /** Where the recorded outcome is impossible these dice give another, which shows as a difference. */
    private static StepRecorder recorder(List<String> outcomes, boolean heard) {
        Dice scripted = Chance.scripted(outcomes, (count, name) -> 0);
        Dice lenient = (count, name) -> {
            try {
                return scripted.pick(count, name);
            } catch (InputException impossible) {
                return 0;
            }
        };
        return new StepRecorder(lenient, heard);
    }
}
