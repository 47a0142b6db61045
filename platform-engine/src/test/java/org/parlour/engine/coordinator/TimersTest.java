package org.parlour.engine.coordinator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.parlour.engine.coordinator.FakeHost.ANN;
import static org.parlour.engine.coordinator.FakeHost.BOB;
import static org.parlour.engine.coordinator.FakeHost.timer;

import org.junit.jupiter.api.Test;
import org.parlour.api.Seats;
import org.parlour.engine.Action;
import org.parlour.engine.ProposalKind;

class TimersTest {
    private static final Loop TURNS = Loop.of("play", "pass");

    @Test
    void whenTheTimerEndsTheDefaultMoveIsPlayed() {
        FakeHost host = new FakeHost(TURNS, timer(5), "Ann", "Bob");

        host.pass(4999);
        assertThat(host.steps()).isEmpty();
        host.pass(1);

        assertThat(host.steps()).containsExactly("Ann pass TIMEOUT");
        assertThat(host.millisLeft(BOB)).isEqualTo(5000);
    }

    @Test
    void anAlarmThatIsEarlyOrNoLongerNeededDoesNothing() {
        FakeHost host = new FakeHost(TURNS, timer(5), "Ann", "Bob");
        Alarm alarm = (Alarm) host.effects().get(0);

        assertThat(host.send(alarm)).isEmpty();
        host.now += 4000;
        host.play(ANN, "play");
        host.play(BOB, "play");
        host.now += 1000;

        assertThat(host.send(alarm)).isEmpty();
    }

    @Test
    void noTimeRunsUntilTheLastSeatIsTaken() {
        FakeHost host = new FakeHost(TURNS, timer(2), "Ann", "");

        host.pass(10_000);
        host.send(new Command.Join("Bob", "hash", null));

        assertThat(host.steps()).isEmpty();
        assertThat(host.millisLeft(ANN)).isEqualTo(2000);
    }

    @Test
    void anotherSeatsAnswerOrAHandOverDoesNotRestartATimer() {
        FakeHost host = new FakeHost(TURNS.withSecrets(), timer(9), "Ann", "Bob");

        host.pass(4000);
        host.play(ANN, "play");
        host.send(new Command.Request(ANN, new Action.Leave("random"), null));

        assertThat(host.millisLeft(BOB)).isEqualTo(5000);
    }

    @Test
    void aSeatThatIsShownItsDecisionLateHasItsWholeTimeAndOthersKeepTheirs() {
        FakeHost host = new FakeHost(TURNS.withSecrets(), timer(9), "Ann", "Bob");

        host.pass(4000);
        host.send(new Command.Call(BOB));

        assertThat(host.millisLeft(ANN)).isEqualTo(5000);
        assertThat(host.millisLeft(BOB)).isEqualTo(9000);
        assertThat(host.coordinator.deadline(Seats.NONE, host.time())).hasValue(host.now + 5000);
    }

    @Test
    void aTimerStandsStillThroughAnOutageAndLeavesTimeToComeBack() {
        FakeHost host = new FakeHost(TURNS, timer(3600), "Ann", "Bob");

        host.pass(10_000);
        host.outage(86_400_000);
        assertThat(host.millisLeft(ANN)).isEqualTo(3_590_000);
        host.pass(3_589_000);
        host.outage(5000);

        assertThat(host.millisLeft(ANN)).isEqualTo(60_000);
    }

    @Test
    void timersStopWhenEveryoneHasMissedTwoDecisionsUntilSomebodyLooks() {
        FakeHost host = new FakeHost(TURNS, timer(1), "Ann", "Bob", "Cy", ":random");

        host.pass(60_000);
        assertThat(host.steps()).filteredOn(step -> step.endsWith("TIMEOUT")).hasSize(6);
        assertThat(host.effects()).isEmpty();

        assertThat(host.send(new Command.Attend(Seats.NONE))).containsExactly(new Entry.Resumed());
        assertThat(host.millisLeft(ANN)).isEqualTo(1000);
    }

    @Test
    void somebodyWhoWatchesKeepsThemRunning() {
        FakeHost host = new FakeHost(TURNS, timer(1), "Ann", "Bob");

        for (int look = 0; look < 5; look++) {
            host.pass(3000);
            assertThat(host.send(new Command.Attend(Seats.NONE))).isEmpty();
        }

        assertThat(host.steps()).hasSize(15);
    }

    @Test
    void aMoveRestartsTimersThatHadStopped() {
        FakeHost host = new FakeHost(TURNS.withSecrets(), timer(1), "Ann", "Bob");
        host.pass(60_000);

        host.play(ANN, "play");

        assertThat(host.millisLeft(BOB)).isEqualTo(1000);
    }

    @Test
    void aTimerIsFromOneSecondToThirtyDays() {
        assertThat(Pace.UNTIMED.withTimer(2_592_000).timer()).isEqualTo(2_592_000);
        assertThatThrownBy(() -> Pace.UNTIMED.withTimer(0)).hasMessageContaining("at least 1");
        assertThatThrownBy(() -> Pace.UNTIMED.withTimer(2_592_001)).hasMessageContaining("2,592,000");
    }

    @Test
    void takingMovesBackNeverWindsATimerUp() {
        FakeHost host = new FakeHost(Loop.of("think", "pass"), timer(5), "Ann", "Bob");
        Action takeBack = new Action.Propose(ProposalKind.TAKE_BACK, null);
        host.pass(1000);
        host.play(ANN, "think");
        host.pass(2000);
        host.act(ANN, takeBack);
        assertThat(host.millisLeft(ANN)).isEqualTo(2000);

        host.send(new Command.Call(ANN));
        assertThat(host.millisLeft(ANN)).isEqualTo(2000);

        host.play(ANN, "think");
        host.pass(2000);
        host.assertRejects(ANN, takeBack, Rejection.Kind.STALE);
    }

    @Test
    void theWaitForConsentIsNotChargedToATakeBack() {
        FakeHost host = new FakeHost(TURNS, timer(5), "Ann", "Bob");
        host.pass(1000);
        host.play(ANN, "play");
        host.act(ANN, new Action.Propose(ProposalKind.TAKE_BACK, null));
        host.pass(4500);
        host.answer(BOB, true);

        assertThat(host.millisLeft(ANN)).isEqualTo(4000);
    }

    @Test
    void whoeverTakesTheSeatBackAfterTheTimerHasEndedIsTooLate() {
        FakeHost host = new FakeHost(TURNS, timer(5), "Ann", "Bob");
        host.botsAnswer = false;
        host.act(ANN, new Action.Leave("hard:9000"));
        host.pass(8000);
        host.act(ANN, new Action.Return());

        assertThat(host.steps()).containsExactly("Ann pass TIMEOUT");
    }
}
