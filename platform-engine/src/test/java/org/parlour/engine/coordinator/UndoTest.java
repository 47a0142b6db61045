package org.parlour.engine.coordinator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.parlour.api.Info;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Step;

class UndoTest {
    @Test
    void undoGoesBackPastTheMovesOfABotThatPlayedOnForOneWhoResigned() {
        assertThat(undone("Ann /resign", "Bob roll", "Bot roll", "Ann roll")).containsExactly("Ann /resign");
    }

    @Test
    void undoTakesBackAResignationThatLeftOnlyBots() {
        assertThat(undone("Ann roll", "Ann /resign", "Ann /end")).containsExactly("Ann roll");
    }

    @Test
    void severalPeopleCannotUndoTheEndOfAGameWithSecrets() {
        Info open = Info.of("race", 3, 3);
        MatchRecord finished = record("Ann roll", "Bob roll");

        assertThat(Undo.isAllowedAfter(open, finished)).isTrue();
        assertThat(Undo.isAllowedAfter(open.withSecrets(), finished)).isFalse();
        assertThat(Undo.isAllowedAfter(open.withSecrets(), finished.withBots(Map.of("Bob", "easy", "Bot", "easy"))))
                .isTrue();
    }

    private static List<String> undone(String... moves) {
        return Undo.beforeLastChoice(record(moves)).steps().stream()
                .map(step -> step.player() + " " + step.move())
                .toList();
    }

    private static MatchRecord record(String... moves) {
        List<Step> steps = Stream.of(moves)
                .map(move -> move.split(" ", -1))
                .map(words -> new Step(words[0], words[1], List.of(), Step.By.PLAYER))
                .toList();
        return new MatchRecord(
                "race",
                1,
                List.of("Ann", "Bob", "Bot"),
                Map.of("Bot", "easy"),
                Map.of(),
                List.of(),
                steps,
                List.of(),
                List.of());
    }
}
