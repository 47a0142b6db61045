package org.parlour.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.parlour.api.Game;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.Text;
import org.parlour.engine.Step.By;
import org.parlour.engine.text.InputException;

class ReplayTest {
    private static Step step(String player, String move, String... chance) {
        return new Step(player, move, List.of(chance), By.PLAYER);
    }

    private static Match replay(int rules, List<String> setup, Step... steps) {
        MatchRecord record = new MatchRecord(
                "bids", rules, List.of("Ann", "Bob"), Map.of(), Map.of(), setup, List.of(steps), List.of(), List.of());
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

    @Test
    void rulesThatScoreAMoveDifferentlyAreFoundOutAtThatStep() {
        MatchRecord saved = unfinished();
        Game doubled = new Bids(
                line -> line.key().equals("{0} has {1}") && line.args().get(1).equals(2)
                        ? Text.of(line.key(), line.args().get(0), 4)
                        : line);

        assertThatThrownBy(() -> Match.replay(doubled, saved, Chance.seeded(0)))
                .hasMessageStartingWith("Step 3: The installed rules play this differently")
                .hasMessageContaining("--anyway");
        assertThat(Match.replay(doubled, saved.upTo(2), Chance.seeded(0)).steps())
                .hasSize(2);
        assertThat(Match.replay(doubled, saved.unchecked(), Chance.seeded(0)).steps())
                .hasSize(3);
    }

    @Test
    void otherWordsAndNewLinesWithNoNumberAreNoChange() {
        Game reworded = new Bids(line -> new Text("in other words", line.args()).then(Text.of("What a move!")));

        assertThat(Match.replay(reworded, unfinished(), Chance.seeded(0)).record())
                .isEqualTo(unfinished());
    }

    @Test
    void aRecordWithNoChecksIsHeldToItsOutcomeInAnyOrderAndCase() {
        Match match = Match.replay(new Bids(), unfinished(), Chance.seeded(0));
        match.resign(Seat.of(1));
        Placing annWins = new Placing("ANN", 1, Outcome.Result.WIN, null);
        Placing bobLoses = new Placing("bob", 2, Outcome.Result.LOSS, null);
        List<Placing> swapped = List.of(
                new Placing("Bob", 1, Outcome.Result.WIN, null), new Placing("Ann", 2, Outcome.Result.LOSS, null));

        assertThat(withOutcome(match, List.of(bobLoses, annWins)).phase().isOver())
                .isTrue();
        assertThatThrownBy(() -> withOutcome(match, swapped))
                .hasMessageStartingWith("Step 4: The installed rules do not reach the outcome");
        match.rewindTo(3);
        assertThatThrownBy(() -> withOutcome(match, List.of(annWins, bobLoses))).hasMessageStartingWith("Step 3: ");
    }

    @Test
    void aCheckedRecordThatWasCutShortGoesOnWhateverItsOutcomeSays() {
        MatchRecord cut = unfinished();
        List<Placing> stale =
                List.of(new Placing("Ann", 1, Outcome.Result.WIN, 2), new Placing("Bob", 2, Outcome.Result.LOSS, 1));

        Match match = Match.replay(
                new Bids(),
                new MatchRecord(
                        "bids",
                        2,
                        cut.players(),
                        Map.of(),
                        cut.options(),
                        cut.chance(),
                        cut.steps(),
                        stale,
                        cut.checks()),
                Chance.seeded(0));

        assertThat(match.record()).isEqualTo(cut);
    }

    private static MatchRecord unfinished() {
        return replay(step("Ann", "take One"), step("Bob", "take One"), step("Ann", "take One"))
                .record();
    }

    private static Match withOutcome(Match match, List<Placing> outcome) {
        MatchRecord old = new MatchRecord(
                "bids", 2, match.players(), Map.of(), Map.of(), List.of("1"), match.steps(), outcome, List.of());
        return Match.replay(new Bids(), old, Chance.seeded(0));
    }
}
