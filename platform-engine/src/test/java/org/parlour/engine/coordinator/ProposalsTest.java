package org.parlour.engine.coordinator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.engine.coordinator.FakeHost.ANN;
import static org.parlour.engine.coordinator.FakeHost.BOB;
import static org.parlour.engine.coordinator.FakeHost.CY;
import static org.parlour.engine.coordinator.FakeHost.timer;

import org.junit.jupiter.api.Test;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.Placing;

class ProposalsTest {
    private static final Loop GAME = Loop.of("play", "roll", "win", "pass");
    private static final Action TAKE_BACK = new Action.Propose(Proposal.Kind.TAKE_BACK, null);
    private static final Action END = new Action.Propose(Proposal.Kind.END, null);
    private static final Action REPLACE_ANN = new Action.Propose(Proposal.Kind.REPLACE, " ann");

    private FakeHost host = new FakeHost(GAME, timer(0), "Ann", "Bob", "Cy");

    @Test
    void theLastConsentCarriesATakeBackOut() {
        String first = host.decision(ANN);
        host.play(ANN, "play");
        host.play(BOB, "roll");
        host.act(ANN, TAKE_BACK);
        assertThat(open().undoesChance()).isTrue();

        host.answer(CY, true);
        assertThat(open().waitingFor()).isEqualTo(Seats.of(BOB));
        host.answer(BOB, true);

        assertThat(host.steps()).isEmpty();
        assertThat(host.tableLog()).containsExactly("Ann takes a move back");
        host.assertRejects(new Command.Play(ANN, first, "play"), Rejection.Kind.STALE);
    }

    @Test
    void oneRefusalDropsItUntilTheNextStep() {
        host.act(BOB, END);
        host.answer(CY, false);
        host.assertRejects(BOB, END, Rejection.Kind.STALE);
        host.play(ANN, "play");

        host.act(BOB, END);
        host.answer(ANN, true);
        host.answer(CY, true);

        assertThat(host.steps()).containsExactly("Ann play", "Bob /end");
        assertThat(host.coordinator.state().outcome())
                .extracting(Placing::result)
                .containsOnly(Outcome.Result.DRAW);
    }

    @Test
    void itLapsesWhenAPersonMoves() {
        host.act(BOB, END);
        Action late = new Action.Answer(open().id(), true);

        host.play(ANN, "play");

        host.assertRejects(CY, late, Rejection.Kind.STALE);
    }

    @Test
    void botsConsentAtOnce() {
        host = new FakeHost(GAME, timer(0), "Ann", ":random");
        host.play(ANN, "roll");
        host.pass(1000);

        host.act(ANN, TAKE_BACK);

        assertThat(host.steps()).isEmpty();
    }

    @Test
    void botsWaitForAProposalForLessThanAMinute() {
        host = new FakeHost(GAME, timer(0), ":random", "Bob", "Cy");
        host.act(BOB, END);

        host.pass(50_000);
        assertThat(host.steps()).isEmpty();
        host.pass(10_000);
        assertThat(host.steps()).hasSize(1);
    }

    @Test
    void nobodyIsAskedAboutAStepThatConcernsNobodyElse() {
        host = new FakeHost(Loop.of("think", "roll"), timer(0), "Ann", "Bob");
        host.play(ANN, "think");

        host.act(ANN, TAKE_BACK);

        assertThat(host.steps()).isEmpty();
    }

    @Test
    void aRequestWithTheSameIdIsCarriedOutOnce() {
        host = new FakeHost(GAME, timer(0), "Ann");
        host.play(ANN, "play");
        host.play(ANN, "pass");
        Command request = new Command.Request(ANN, TAKE_BACK, "7");

        host.send(request);
        host.send(request);

        assertThat(host.steps()).containsExactly("Ann play");
    }

    @Test
    void onlyAnAbsentPersonWhoMustDecideIsReplacedAndTheAbsentAreNotAsked() {
        host.pass(89_000);
        host.assertRejects(BOB, REPLACE_ANN, Rejection.Kind.STALE);
        host.pass(11_000);
        host.send(new Command.Visit(BOB));
        host.assertRejects(BOB, new Action.Propose(Proposal.Kind.REPLACE, "Cy"), Rejection.Kind.STALE);

        host.act(BOB, REPLACE_ANN);
        host.pass(1000);
        host.act(ANN, new Action.Return());

        assertThat(host.steps()).containsExactly("Ann play");
        assertThat(host.tableLog()).containsExactly("Ann is away, so a bot plays on", "Ann is back");
    }

    @Test
    void comingBackInTimeDropsTheProposal() {
        host.pass(100_000);
        host.send(new Command.Visit(CY));
        host.act(BOB, REPLACE_ANN);

        host.send(new Command.Visit(ANN));

        assertThat(host.coordinator.proposals().open(host.time())).isEmpty();
    }

    @Test
    void anOutageStartsAbsenceAfresh() {
        host.pass(80_000);
        host.outage(600_000);
        host.pass(80_000);

        host.assertRejects(BOB, REPLACE_ANN, Rejection.Kind.STALE);
    }

    @Test
    void underATimerItMustHaveRunOutOnThem() {
        host = new FakeHost(GAME, timer(200), "Ann", "Bob");
        host.pass(150_000);
        host.assertRejects(BOB, REPLACE_ANN, Rejection.Kind.STALE);
        host.pass(50_000);
        host.play(BOB, "play");

        host.act(BOB, REPLACE_ANN);

        assertThat(host.coordinator.state().seating().wasReplaced(ANN)).isTrue();
    }

    @Test
    void somebodyWhoWasReplacedMustConsentToATakeBack() {
        host = new FakeHost(GAME, timer(0), "Bob", "Ann");
        host.play(Seat.FIRST, "play");
        host.pass(100_000);
        host.act(Seat.FIRST, REPLACE_ANN);

        host.act(Seat.FIRST, TAKE_BACK);

        assertThat(open().waitingFor()).isEqualTo(Seats.of(Seat.of(1)));
    }

    private Proposals.Open open() {
        return host.coordinator.proposals().open(host.time()).orElseThrow();
    }
}
