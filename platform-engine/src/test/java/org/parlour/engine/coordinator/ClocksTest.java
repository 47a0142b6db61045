package org.parlour.engine.coordinator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.engine.coordinator.FakeHost.ANN;
import static org.parlour.engine.coordinator.FakeHost.BOB;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.parlour.api.Outcome;
import org.parlour.engine.Action;
import org.parlour.engine.Match;
import org.parlour.engine.Placing;
import org.parlour.engine.ProposalKind;

class ClocksTest {
    private static final Loop GAME = Loop.of("play", "pass");
    private static final Pace MINUTE = Pace.UNTIMED.withClock(60, 3);

    private FakeHost host = new FakeHost(GAME, MINUTE, "Ann", "Bob");

    @Test
    void theyStartWithTheFirstStepAndEachMoveAddsTheIncrement() {
        host.pass(500_000);
        host.play(ANN, "play");
        host.pass(10_000);
        host.play(BOB, "play");
        host.pass(1000);

        assertThat(clocks()).containsExactly(62_000L, 53_000L);
    }

    @Test
    void aFallenClockResigns() {
        host.play(ANN, "play");

        host.pass(59_999);
        assertThat(host.steps()).hasSize(1);
        host.pass(1);

        assertThat(host.steps()).endsWith("Bob /resign TIMEOUT");
        assertThat(host.outcome()).containsExactly("Ann 1 WIN", "Bob 2 LOSS");
    }

    @Test
    void ifAllFallTogetherItIsADraw() {
        host = new FakeHost(GAME.withSecrets(), MINUTE, ":random", "Bob", "Cy");

        host.pass(70_000);

        assertThat(host.coordinator.state().outcome())
                .extracting(Placing::result)
                .containsOnly(Outcome.Result.DRAW);
        assertThat(host.reason()).isEqualTo("All the clocks ran out together");
    }

    @Test
    void theyStandStillThroughAnOutageAndATakeBackTakesOnlyTheIncrement() {
        host.play(ANN, "play");
        host.pass(5000);
        host.outage(3_600_000);
        host.act(ANN, new Action.Propose(ProposalKind.TAKE_BACK, null));
        host.answer(BOB, true);

        assertThat(clocks()).containsExactly(60_000L, 55_000L);
    }

    @Test
    void timeIsGivenToOthersOnly() {
        host.play(ANN, "play");

        host.act(ANN, new Action.GiveTime("bob"));

        assertThat(clocks()).containsExactly(63_000L, 75_000L);
        assertThat(host.tableLog()).containsExactly("Ann gives Bob 15 more seconds");
        host.assertRejects(BOB, new Action.GiveTime("Bob"), Rejection.Kind.STALE);
    }

    @Test
    void aMoveIsNotTakenBackIfItsIncrementHasBeenSpent() {
        host = new FakeHost(GAME, MINUTE, "Ann");
        host.play(ANN, "play");
        host.pass(61_000);

        host.assertRejects(ANN, new Action.Propose(ProposalKind.TAKE_BACK, null), Rejection.Kind.STALE);
        host.assertRejects(new Command.Undo(), Rejection.Kind.STALE);
    }

    @Test
    void aRecordsStepsEarnNoIncrementAndLoseNoneWhenTakenBack() {
        Match saved = Match.of(GAME).players("Ann", "Bob").start();
        saved.play(ANN, "play");

        host.send(new Command.Replay(saved.record()));
        host.send(new Command.Undo());

        assertThat(clocks()).containsExactly(60_000L, 60_000L);
    }

    @Test
    void timeThatIsGivenBeforeTheFirstMoveIsAdded() {
        host.act(ANN, new Action.GiveTime("Bob"));
        host.pass(500_000);
        host.play(ANN, "play");

        assertThat(clocks()).containsExactly(63_000L, 75_000L);
    }

    @Test
    void aClockRunsOnWhileABotStandsIn() {
        host.botsAnswer = false;
        host.play(ANN, "play");

        for (int turn = 0; turn < 6; turn++) {
            host.act(BOB, new Action.Return());
            host.act(BOB, new Action.Leave("hard:9000"));
            host.pass(10_000);
        }

        assertThat(host.steps()).containsExactly("Ann play", "Bob /resign TIMEOUT");
    }

    @Test
    void aRivalsProposalDoesNotRunAStandInsClockDown() {
        host.play(ANN, "play");
        host.act(BOB, new Action.Leave("random"));
        host.act(ANN, new Action.Propose(ProposalKind.TAKE_BACK, null));
        host.pass(1000);

        assertThat(host.steps()).containsExactly("Ann play", "Bob play");
    }

    @Test
    void aMoveThatBeatsOnlyTheAlarmDoesNotRaiseAFallenClock() {
        host.play(ANN, "play");
        host.now += 60_000;

        host.assertRejects(new Command.Play(BOB, host.decision(BOB), "play"), Rejection.Kind.STALE);
    }

    @Test
    void aClockThatFallsWhenNoRivalCanWinDraws() {
        host = new FakeHost(Loop.of("play", "despair"), MINUTE, "Ann", "Bob");
        host.play(ANN, "despair");
        host.pass(60_000);

        assertThat(host.steps()).endsWith("Bob /end TIMEOUT");
        assertThat(host.outcome()).containsExactly("Ann 1 DRAW", "Bob 1 DRAW");
        assertThat(host.reason()).isEqualTo("Bob ran out of time, but no rival could win");
    }

    @Test
    void aSuspensionStopsClocksAndTimersAndRefundsNothing() {
        host = new FakeHost(GAME, MINUTE.withTimer(30), "Ann", "Bob");
        host.play(ANN, "play");
        host.pass(20_000);

        Suspensions.suspend(host.coordinator.state(), Suspension.MISSING, host.time());
        host.pass(100_000);
        host.outage(5000);
        Suspensions.suspend(host.coordinator.state(), Suspension.FAULTY, host.time());
        host.assertRejects(BOB, new Action.Resign(), Rejection.Kind.STALE);
        host.send(new Command.Open());

        assertThat(clocks()).containsExactly(63_000L, 40_000L);
        assertThat(host.millisLeft(BOB)).isEqualTo(10_000);
    }

    @Test
    void aLateCoverRefundsNothing() {
        host = new FakeHost(GAME.withSecrets(), FakeHost.timer(5), "Ann", "Bob");
        host.pass(4000);
        host.act(ANN, new Action.Cover(true));
        host.pass(500);
        host.act(ANN, new Action.Cover(false));

        assertThat(host.millisLeft(ANN)).isEqualTo(1000);
    }

    @Test
    void coversHoldTheTimerForTwoMinutesInAll() {
        host = new FakeHost(GAME.withSecrets(), FakeHost.timer(5), "Ann", "Bob");
        host.act(ANN, new Action.Cover(true));
        host.act(BOB, new Action.Cover(true));
        host.pass(60_000);

        host.act(ANN, new Action.Cover(false));
        host.act(ANN, new Action.Cover(true));

        assertThat(host.millisLeft(ANN)).isEqualTo(55_000);
        assertThat(host.millisLeft(BOB)).isEqualTo(65_000);
    }

    @Test
    void coveringOverAndOverComesToAnEnd() {
        host = new FakeHost(GAME.withSecrets(), FakeHost.timer(5), "Ann", "Bob");

        for (int cover = 0; cover < 12; cover++) {
            host.act(ANN, new Action.Cover(true));
            host.act(ANN, new Action.Cover(false));
        }
        host.act(ANN, new Action.Cover(true));

        assertThat(host.millisLeft(ANN)).isEqualTo(5000);
    }

    @Test
    void aStandInDoesNotWaitForACover() {
        host = new FakeHost(GAME.withSecrets(), FakeHost.timer(5), "Ann", "Bob");
        host.act(ANN, new Action.Cover(true));

        host.act(ANN, new Action.Leave("random"));

        assertThat(host.coordinator.effects(host.time()))
                .filteredOn(AskBot.class::isInstance)
                .singleElement()
                .matches(question -> question.at() < host.time().now() + 10_000);
    }

    private List<Long> clocks() {
        return host.coordinator.clocks().millisLeft(host.time());
    }
}
