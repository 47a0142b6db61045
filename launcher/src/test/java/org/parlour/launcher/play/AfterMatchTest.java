package org.parlour.launcher.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Step;

class AfterMatchTest {
    @Test
    void undoGoesBackPastTheMovesOfABotThatPlayedOnForOneWhoResigned() {
        assertThat(undone("Ann /resign", "Bob roll", "Bot roll", "Ann roll")).containsExactly("Ann /resign");
    }

    @Test
    void undoTakesBackAResignationThatLeftOnlyBots() {
        assertThat(undone("Ann roll", "Ann /resign", "Ann /end")).containsExactly("Ann roll");
    }

    private static List<String> undone(String... moves) {
        List<Step> steps = Stream.of(moves)
                .map(move -> move.split(" ", -1))
                .map(words -> new Step(words[0], words[1], List.of(), Step.By.PLAYER))
                .toList();
        MatchRecord record = new MatchRecord(
                "race",
                1,
                List.of("Ann", "Bob", "Bot"),
                Map.of("Bot", "easy"),
                Map.of(),
                List.of(),
                steps,
                List.of(),
                List.of());
        return AfterMatch.undone(record).steps().stream()
                .map(step -> step.player() + " " + step.move())
                .toList();
    }
}
