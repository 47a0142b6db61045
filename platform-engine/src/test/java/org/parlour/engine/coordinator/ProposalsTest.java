package org.parlour.engine.coordinator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.engine.coordinator.FakeHost.ANN;
import static org.parlour.engine.coordinator.FakeHost.BOB;
import static org.parlour.engine.coordinator.FakeHost.CY;
import static org.parlour.engine.coordinator.FakeHost.auto;
import static org.parlour.engine.coordinator.FakeHost.timer;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.Action;
import org.parlour.engine.Placing;
import org.parlour.engine.ProposalKind;

class ProposalsTest {
    private static final Loop GAME = Loop.of("play", "roll", "win", "pass");
    private static final Action TAKE_BACK = new Action.Propose(ProposalKind.TAKE_BACK, null);
    private static final Action END = new Action.Propose(ProposalKind.END, null);
    private static final Action REPLACE_ANN = new Action.Propose(ProposalKind.REPLACE, " ann");

    private FakeHost host = new FakeHost(GAME, timer(0), "Ann", "Bob", "Cy");

    @Test
    void theLastConsentCarriesATakeBackOut() {
        String first = host.decision(ANN);
        host.play(ANN, "play");
        host.play(BOB, "roll");
        host.act(ANN, TAKE_BACK);
        assertThat(open().undoesChance()).isTrue();
        assertThat(open().undoes()).containsExactly(1, 2);

        host.answer(CY, true);
        assertThat(open().waitingFor()).isEqualTo(Seats.of(BOB));
        host.answer(BOB, true);

        assertThat(host.steps()).isEmpty();
        assertThat(host.tableLog()).containsExactly("Ann takes a move back, and 1 later move with it");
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
        assertThat(host.tableLog()).containsExactly("Bob's offer to end the match lapses");
    }

    @Test
    void anOfferToEndStandsThroughItsProposersMove() {
        host.act(ANN, END);
        host.answer(CY, true);
        host.play(ANN, "play");
        host.answer(BOB, true);

        assertThat(host.steps()).containsExactly("Ann play", "Ann /end");
        assertThat(host.reason()).isEqualTo("The players agreed to a draw");
    }

    @Test
    void oneThatAnOlderJournalDroppedAtThatMoveStaysDropped() {
        host.coordinator.state().apply(new Entry.Proposed(new Proposal(ProposalKind.END, 0, 0), false), host.now);
        host.play(ANN, "play");

        assertThat(host.coordinator.proposals().open(host.time())).isEmpty();
    }

    @Test
    void aTakeBackLapsesWhenItsProposerMoves() {
        host = new FakeHost(GAME, timer(0), "Ann", "Bob");
        host.play(ANN, "play");
        host.play(BOB, "play");
        host.act(ANN, TAKE_BACK);
        host.play(ANN, "play");

        assertThat(host.tableLog()).containsExactly("Ann's request to take a move back lapses");
    }

    @Test
    void askingForWhatIsProposedIsConsent() {
        host.pass(100_000);
        host.send(new Command.Attend(Seats.of(BOB).with(CY)));
        host.act(BOB, END);
        host.act(BOB, REPLACE_ANN);
        host.act(CY, REPLACE_ANN);
        assertThat(host.tableLog())
                .containsExactly("Bob's offer to end the match lapses", "Ann is away, so a bot plays on");

        host.act(BOB, END);
        host.act(CY, END);
        assertThat(host.steps()).containsExactly("Bob /end");
    }

    @Test
    void leavingIsNoConsent() {
        host = new FakeHost(GAME, timer(0), "Ann", "Bob");
        host.play(ANN, "play");
        host.act(ANN, TAKE_BACK);
        host.act(BOB, new Action.Leave("random"));
        assertThat(open().waitingFor()).isEqualTo(Seats.of(BOB));

        host.answer(BOB, false);
        host.act(BOB, new Action.Return());
        host.act(ANN, END);
        host.act(BOB, new Action.Leave("random"));
        assertThat(host.steps()).containsExactly("Ann play");
        assertThat(host.tableLog()).endsWith("Ann's offer to end the match lapses");
    }

    @Test
    void anEndThatNobodyWasAskedAboutIsNoAgreement() {
        host = new FakeHost(GAME, timer(0), "Ann", "Bob");
        host.act(BOB, new Action.Leave("random"));
        host.act(ANN, END);

        assertThat(host.reason()).isEqualTo("Ann ended the match, with nobody else there to ask");
    }

    @Test
    void withSecretsTheOthersAreAskedEvenAboutAStepThatSeemsToShowNothing() {
        host = new FakeHost(Loop.of("think", "pass").withSecrets(), timer(0), "Ann", "Bob");
        host.play(BOB, "pass");
        host.play(ANN, "think");
        host.act(ANN, TAKE_BACK);

        assertThat(open().waitingFor()).isEqualTo(Seats.of(BOB));
    }

    @Test
    void withSecretsATakeBackDoesNotShowThatAMoveWasAutomatic() {
        host = new FakeHost(Loop.of("grab", "pass").withSecrets(), auto(0), "Ann", "Bob");
        host.play(ANN, "pass");
        host.play(BOB, "grab");
        host.play(BOB, "pass");
        host.play(ANN, "pass");
        host.play(BOB, "grab");
        host.pass(8000);
        assertThat(host.steps()).hasSize(6).endsWith("Ann pass AUTO");

        host.act(ANN, TAKE_BACK);
        assertThat(open().undoes()).containsExactly(6);
        host.answer(BOB, true);
        assertThat(host.tableLog()).containsExactly("Ann takes a move back");

        host.pass(60_000);
        host.act(ANN, TAKE_BACK);
        assertThat(open().undoes()).containsExactly(4, 5);
        host.answer(BOB, false);

        host.play(ANN, "pass");
        host.play(BOB, "grab");
        host.pass(8000);
        assertThat(host.steps()).hasSize(8).endsWith("Ann pass AUTO");
    }

    @Test
    void withNoSecretsOrNobodyToKeepThemFromATakeBackGoesPastAutomaticMoves() {
        host = new FakeHost(Loop.of("grab", "pass").withSecrets(), auto(0), "Ann");
        host.play(ANN, "grab");
        host.pass(8000);
        assertThat(host.steps()).containsExactly("Ann grab", "Ann pass AUTO");
        host.act(ANN, TAKE_BACK);
        assertThat(host.steps()).isEmpty();

        host = new FakeHost(Loop.of("grab", "pass"), auto(0), "Ann", "Bob");
        host.play(ANN, "pass");
        host.play(BOB, "grab");
        host.pass(8000);
        host.act(ANN, TAKE_BACK);
        assertThat(open().undoes()).containsExactly(1, 2, 3);
    }

    @ParameterizedTest
    @CsvSource({
        "think, false",
        "hide 1, false",
        "fetch 9, false",
        "fetch 9;play 9, false",
        "play 1, true",
        "show, true",
        "peek, true",
        "boast, true",
        "name 1, true",
        "glance, true"
    })
    void inAScriptTheOthersAreAskedOnlyIfASecretWasShown(String moves, boolean asked) {
        host = new FakeHost(Showing.GAME, timer(0), "Ann", "Bob");
        for (String move : moves.split(";", -1)) {
            host.play(ANN, move);
        }
        int steps = host.steps().size();
        host.act(ANN, TAKE_BACK);

        assertThat(host.steps()).hasSize(asked ? steps : steps - 1);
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
        host.send(new Command.Attend(Seats.of(BOB)));
        host.assertRejects(BOB, new Action.Propose(ProposalKind.REPLACE, "Cy"), Rejection.Kind.STALE);

        host.act(BOB, REPLACE_ANN);
        host.pass(1000);
        host.act(ANN, new Action.Return());

        assertThat(host.steps()).containsExactly("Ann play");
        assertThat(host.tableLog()).containsExactly("Ann is away, so a bot plays on", "Ann is back");
    }

    @Test
    void comingBackInTimeDropsTheProposal() {
        host.pass(100_000);
        host.send(new Command.Attend(Seats.of(CY)));
        host.act(BOB, REPLACE_ANN);

        host.send(new Command.Attend(Seats.of(ANN)));

        assertThat(host.coordinator.proposals().open(host.time())).isEmpty();
    }

    @Test
    void overDaysNobodyIsAbsentUntilTheyHaveNotComeForAWholeTimer() {
        long day = 86_400_000;
        host = new FakeHost(GAME, timer(2 * 86_400), "Ann", "Bob");

        host.pass(day);
        host.outage(1000);
        host.pass(day - 60_000);
        assertThat(host.coordinator.state().seating().isAbsent(ANN, host.time()))
                .isFalse();
        host.pass(120_000);
        assertThat(host.coordinator.state().seating().isAbsent(ANN, host.time()))
                .isTrue();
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

    @Test
    void oneWhoStaysSettlesAnOfferToEndByReplacingTheAbsentWhoeverMustDecide() {
        for (String[] seats : List.of(new String[] {"Ann", "Bob"}, new String[] {"Bob", "Ann"})) {
            host = new FakeHost(GAME, timer(0), seats);
            Seat bob = host.coordinator.match().seat("Bob");
            host.act(bob, END);
            assertThat(replaceable(bob)).isEmpty();

            onlyTheseStay(Seats.of(bob));
            assertThat(replaceable(bob)).containsExactly("Ann");
            host.act(bob, REPLACE_ANN);

            assertThat(host.tableLog()).containsExactly("Ann is away, so a bot plays on");
            assertThat(host.reason()).isEqualTo("Bob ended the match, with nobody else there to ask");
        }
    }

    @Test
    void withThreePeopleThatWaitsUntilAllWhoArePresentHaveAgreedToEnd() {
        onlyTheseStay(Seats.of(ANN).with(BOB));
        host.act(ANN, END);
        assertThat(replaceable(ANN)).isEmpty();

        host.answer(BOB, true);
        assertThat(List.of(replaceable(ANN), replaceable(BOB))).containsOnly(List.of("Cy"));
        host.act(BOB, replace("Cy"));

        assertThat(host.reason()).isEqualTo("The players agreed to a draw");
    }

    @Test
    void theOfferStandsUntilTheLastOfTheAbsentIsReplaced() {
        onlyTheseStay(Seats.of(ANN));
        host.act(ANN, END);
        assertThat(replaceable(ANN)).containsExactly("Bob", "Cy");

        host.act(ANN, replace("Cy"));
        assertThat(open().waitingFor()).isEqualTo(Seats.of(BOB));
        host.act(ANN, replace("Bob"));

        assertThat(host.steps()).containsExactly("Ann /end AUTO");
    }

    @Test
    void anOfferToEndReplacesNobodyWhoseTimerHasNotRunOutOrWhoHasAClock() {
        host = new FakeHost(GAME, timer(86_400), "Bob", "Ann");
        onlyTheseStay(Seats.of(Seat.FIRST));
        host.act(Seat.FIRST, END);
        host.assertRejects(Seat.FIRST, REPLACE_ANN, Rejection.Kind.STALE);

        host.play(Seat.FIRST, "play");
        host.pass(86_400_000);
        host.act(Seat.FIRST, END);
        host.act(Seat.FIRST, REPLACE_ANN);
        assertThat(host.steps()).containsExactly("Bob play", "Ann pass TIMEOUT", "Bob /end AUTO");

        host = new FakeHost(GAME, Pace.UNTIMED.withClock(600, 0), "Ann", "Bob");
        host.play(ANN, "play");
        onlyTheseStay(Seats.of(BOB));
        host.act(BOB, END);
        host.assertRejects(BOB, REPLACE_ANN, Rejection.Kind.STALE);
    }

    @Test
    void oneWhoHasMadeTheirLastDecisionIsNotReplacedSoALoserMustPlayOn() {
        host = new FakeHost(Loop.of("win"), timer(0), "Ann", "Bob");
        onlyTheseStay(Seats.of(ANN));
        host.act(ANN, END);

        assertThat(replaceable(ANN)).isEmpty();
        host.assertRejects(ANN, replace("Bob"), Rejection.Kind.STALE);
    }

    @Test
    void aTakeBackReplacesNobodySinceTheyWouldStillBeAsked() {
        host = new FakeHost(GAME, timer(0), "Ann", "Bob");
        host.play(ANN, "play");
        host.play(BOB, "play");
        onlyTheseStay(Seats.of(ANN));
        host.act(ANN, TAKE_BACK);

        assertThat(replaceable(ANN)).isEmpty();
    }

    private void onlyTheseStay(Seats present) {
        host.pass(100_000);
        host.send(new Command.Attend(present));
    }

    private List<String> replaceable(Seat asker) {
        return host.coordinator.proposals().possible(asker, host.time()).stream()
                .filter(proposal -> proposal.kind() == ProposalKind.REPLACE)
                .map(proposal -> host.coordinator.match().name(proposal.subject()))
                .toList();
    }

    private static Action replace(String player) {
        return new Action.Propose(ProposalKind.REPLACE, player);
    }

    private Proposals.Open open() {
        return host.coordinator.proposals().open(host.time()).orElseThrow();
    }
}
