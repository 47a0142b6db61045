package org.parlour.engine.coordinator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.engine.coordinator.FakeHost.ANN;
import static org.parlour.engine.coordinator.FakeHost.BOB;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.parlour.api.Outcome;
import org.parlour.engine.Placing;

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
    }

    @Test
    void theyStandStillThroughAnOutageAndATakeBackLeavesThem() {
        host.play(ANN, "play");
        host.pass(5000);
        host.outage(3_600_000);
        host.act(ANN, new Action.Propose(Proposal.Kind.TAKE_BACK, null));
        host.answer(BOB, true);

        assertThat(clocks()).containsExactly(63_000L, 55_000L);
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
    void aCoverHoldsTheTimerOnceAndNotForEver() {
        host = new FakeHost(GAME.withSecrets(), FakeHost.timer(5), "Ann", "Bob");
        host.act(ANN, new Action.Cover(true));
        host.act(BOB, new Action.Cover(true));
        host.pass(60_000);

        host.act(ANN, new Action.Cover(false));
        host.act(ANN, new Action.Cover(true));

        assertThat(host.millisLeft(ANN)).isEqualTo(5000);
        assertThat(host.millisLeft(BOB)).isEqualTo(65_000);
    }

    private List<Long> clocks() {
        return host.coordinator.clocks().millisLeft(host.time());
    }
}
