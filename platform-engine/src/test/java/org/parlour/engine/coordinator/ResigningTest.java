package org.parlour.engine.coordinator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.engine.coordinator.FakeHost.ANN;
import static org.parlour.engine.coordinator.FakeHost.BOB;
import static org.parlour.engine.coordinator.FakeHost.CY;
import static org.parlour.engine.coordinator.FakeHost.timer;

import org.junit.jupiter.api.Test;
import org.parlour.api.Outcome;
import org.parlour.api.Seats;
import org.parlour.engine.Action;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Placing;
import org.parlour.engine.ProposalKind;

class ResigningTest {
    private static final Loop GAME = Loop.of("win", "pass");
    private static final Action RESIGN = new Action.Resign();

    @Test
    void theLastSeatLeftWinsAndWhoeverStayedLongerRanksHigher() {
        FakeHost host = new FakeHost(GAME, timer(0), "Ann", "Bob", "Cy");

        host.act(BOB, RESIGN);
        host.act(BOB, RESIGN);
        host.act(CY, RESIGN);

        assertThat(host.outcome()).containsExactly("Ann 1 WIN", "Bob 3 LOSS", "Cy 2 LOSS");
        assertThat(host.reason()).isEqualTo("Bob, Cy resigned");
    }

    @Test
    void aLonePlayerLoses() {
        FakeHost host = new FakeHost(GAME, timer(0), "Ann");

        host.act(ANN, RESIGN);

        assertThat(host.coordinator.state().outcome())
                .extracting(Placing::result)
                .containsExactly(Outcome.Result.LOSS);
    }

    @Test
    void aBotPlaysOnAndIfItWinsTheBestOfTheOthersDo() {
        FakeHost host = new FakeHost(GAME, timer(0), "Ann", "Bob", "Cy");
        host.act(ANN, RESIGN);
        host.assertRejects(ANN, new Action.Return(), Rejection.Kind.STALE);

        host.pass(1000);

        assertThat(host.steps()).containsExactly("Ann /resign", "Ann win");
        assertThat(host.outcome()).containsExactly("Ann 3 LOSS", "Bob 1 WIN", "Cy 1 WIN");
        assertThat(host.reason()).isEqualTo("Ann resigned");
    }

    @Test
    void theGamesOwnReasonIsFollowedByWhoHadResigned() {
        FakeHost host = new FakeHost(Loop.of("mate"), timer(0), "Ann", "Bob", "Cy");
        host.act(CY, RESIGN);
        host.play(ANN, "mate");

        assertThat(host.reason()).isEqualTo("Checkmate. Cy resigned");
    }

    @Test
    void botsAreNotLeftToPlayAlone() {
        FakeHost host = new FakeHost(GAME, timer(0), "Ann", ":random", ":random");

        host.act(ANN, RESIGN);

        assertThat(host.steps()).containsExactly("Ann /resign", "Ann /end");
        assertThat(host.outcome()).containsExactly("Ann 3 LOSS", "Bot 1 1 DRAW", "Bot 2 1 DRAW");
        assertThat(host.reason()).isEqualTo("Ann resigned. Only bots were left");
    }

    @Test
    void theEndingTellsAResignationFromAFallenClock() {
        FakeHost host = new FakeHost(GAME, Pace.UNTIMED.withClock(5, 0), "Ann", "Bob", "Cy");
        host.act(CY, RESIGN);
        host.pass(5000);

        assertThat(host.reason()).isEqualTo("Cy resigned. Ann ran out of time");
        assertThat(host.coordinator.state().outOfTime()).isEqualTo(Seats.of(ANN));
    }

    @Test
    void aCooperativeGameIsNotWonByBeingLeftAlone() {
        FakeHost host = new FakeHost(new Loop(GAME.info().cooperative(), false, GAME.moves()), timer(0), "Ann", "Bob");

        host.act(BOB, RESIGN);

        assertThat(host.coordinator.decision(ANN)).isPresent();
    }

    @Test
    void aTakeBackLeavesAResignationStandingAndTheRecordReplays() {
        FakeHost host = new FakeHost(GAME, timer(0), "Ann", "Bob", "Cy");
        host.play(ANN, "pass");
        host.act(CY, RESIGN);
        host.act(ANN, new Action.Propose(ProposalKind.TAKE_BACK, null));
        assertThat(host.coordinator.proposals().open(host.time()).orElseThrow().undoes())
                .containsExactly(1);
        host.answer(BOB, true);
        assertThat(host.tableLog()).containsExactly("Ann takes a move back");
        host.play(ANN, "win");

        MatchRecord record = host.coordinator.state().record(2);

        assertThat(host.steps()).containsExactly("Cy /resign", "Ann win");
        assertThat(Placing.of(Match.replay(GAME, record, Chance.seeded(0))))
                .hasSize(3)
                .isEqualTo(record.outcome());
    }

    @Test
    void nobodyResignsByTypingAMove() {
        FakeHost host = new FakeHost(GAME, timer(0), "Ann", "Bob");

        host.assertRejects(new Command.Play(ANN, host.decision(ANN), "/end"), Rejection.Kind.ILLEGAL);
        host.assertRejects(new Command.Play(ANN, host.decision(ANN), "/resign"), Rejection.Kind.ILLEGAL);
    }
}
