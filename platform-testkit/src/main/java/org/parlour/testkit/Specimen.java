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
import org.parlour.engine.step.Recorder;
import org.parlour.engine.text.InputException;
import tools.jackson.databind.node.ObjectNode;

/**
 * A match that was played undisturbed, to hold replays against.
 *
 * @param moments one after the setup, and one after each step
 */
record Specimen(Trail trail, List<ObjectNode> moments) {
    /**
     * Replays the match, and adds a fault of the kind at the first step that comes out differently.
     *
     * @param meddle is given each position, and gives the match to go on with
     * @return whether it came out the same
     */
    boolean replays(Game game, boolean heard, UnaryOperator<Playout> meddle, String kind, Findings findings) {
        MatchRecord record = trail.record();
        Playout match = start(game, record, heard, findings);
        for (int step = 0; ; step++) {
            ObjectNode expected = moments.get(step);
            ObjectNode actual = Moment.of(match, findings);
            Optional<Text> contrast = heard
                    ? Sight.contrast(expected, actual)
                    : Sight.contrast(Moment.withoutLog(expected), Moment.withoutLog(actual));
            if (contrast.isPresent()) {
                findings.add(kind, contrast.get());
                return false;
            }
            match = meddle.apply(match);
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

    static Playout start(Game game, MatchRecord record, boolean heard, Findings findings) {
        Lineup lineup = new Lineup(record.players().size(), record.options());
        return Playout.start(game, lineup, recorder(record.chance(), heard), findings);
    }

    /** Plays a recorded step, or gives false if it is not legal. */
    static boolean play(Playout match, Step step, boolean heard) {
        Seat seat = Seat.of(match.lineup.names().indexOf(step.player()));
        Optional<Move> move = match.acting().contains(seat)
                ? match.moves(seat).stream()
                        .filter(each -> each.text().equals(step.move()))
                        .findFirst()
                : Optional.empty();
        move.ifPresent(legal -> match.play(seat, legal, recorder(step.chance(), heard)));
        return move.isPresent();
    }

    /** Where the recorded outcome is impossible these dice give another, which shows as a difference. */
    private static Recorder recorder(List<String> outcomes, boolean heard) {
        Dice scripted = Chance.scripted(outcomes, (count, name) -> 0);
        Dice lenient = (count, name) -> {
            try {
                return scripted.pick(count, name);
            } catch (InputException impossible) {
                return 0;
            }
        };
        return new Recorder(lenient, heard);
    }
}
