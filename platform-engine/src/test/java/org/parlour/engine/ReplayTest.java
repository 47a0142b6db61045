package org.parlour.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.parlour.api.Seat;
import org.parlour.engine.Step.By;
import org.parlour.engine.text.InputException;

class ReplayTest {
    private static Step step(String player, String move, String... chance) {
        return new Step(player, move, List.of(chance), By.PLAYER);
    }

    private static Match replay(int rules, List<String> setup, Step... steps) {
        MatchRecord record =
                new MatchRecord("bids", rules, List.of("Ann", "Bob"), Map.of(), Map.of(), setup, List.of(steps));
        return Match.replay(new Bids(), record, Chance.seeded(1));
    }

    private static Match replay(Step... steps) {
        return replay(2, List.of("1"), steps);
    }

    @Test
    void aRecordPlaysTheSameMatchWithAnyDice() {
        Roster roster = new Roster();
        roster.add("Ann");
        roster.addBot("mcts:5");
        Match match = Match.of(new Bids()).players(roster).start();
        match.play(Seat.of(1), "gamble");
        match.play(Seat.FIRST, "gamble", By.TIMEOUT);

        Match again = Match.replay(new Bids(), match.record(), Chance.secure());

        assertThat(again.record()).isEqualTo(match.record());
        assertThat(again.view(again.seats())).isEqualTo(match.view(match.seats()));
        assertThat(again.events(again.seats())).isEqualTo(match.events(match.seats()));
        assertThat(again.bot(Seat.of(1))).contains("mcts:5");
    }

    @Test
    void theGameIsToldTheRecordsRulesAndKeepsThem() {
        Match match = replay(1, List.of("4"));

        assertThat(((Bids.BidsView) match.view(match.seats())).rules()).isEqualTo(1);
        assertThat(match.record().rules()).isEqualTo(1);
        assertThatThrownBy(() -> replay(3, List.of("4"))).hasMessageContaining("does not know version 3");
    }

    @Test
    void aBrokenStepIsRefusedByNumberAndCause() {
        Step first = step("ann", "GAMBLE", " 2");

        assertThatThrownBy(() -> replay(first, step("Bob", "fold"))).hasMessageStartingWith("Step 2: \"fold\" is not");
        assertThatThrownBy(() -> replay(first, first)).hasMessageStartingWith("Step 2: It is not Ann's decision");
        assertThatThrownBy(() -> replay(step("Anne", "gamble")))
                .hasMessageStartingWith("Step 1: Nobody called \"Anne\" is playing. Did you mean \"Ann\"?");
        assertThatThrownBy(() -> replay(step("Bob", "gamble"))).hasMessage("Step 1: Chance outcome 1 is missing");
        assertThatThrownBy(() -> replay(step("Bob", "gamble", "7")))
                .hasMessage("Step 1: The chance outcome \"7\" is impossible here. Possible: 1, 2, 3, 4, 5, 6");
        assertThatThrownBy(() -> replay(step("Bob", "gamble", "1", "2")))
                .hasMessage("Step 1: The chance outcome \"2\" is left over");
    }

    @Test
    void theSetupsOutcomesAreCheckedToo() {
        assertThatThrownBy(() -> replay(2, List.of())).hasMessage("Setup: Chance outcome 1 is missing");
        assertThatThrownBy(() -> replay(2, List.of("1", "1")))
                .isInstanceOfSatisfying(
                        InputException.class,
                        e -> assertThat(e.in(Locale.CHINESE)).isEqualTo("开局：多出了随机结果“1”"));
    }

    @Test
    void aRefusedStepChangesNothing() {
        Match match = replay();

        assertThatThrownBy(() -> match.replay(step("Bob", "gamble", "6", "6"))).isInstanceOf(InputException.class);

        assertThat(match.view(match.seats())).isEqualTo(new Bids.BidsView(1, 2, List.of(0, 0)));
        assertThat(match.phase().acting()).isEqualTo(match.seats());
    }
}
