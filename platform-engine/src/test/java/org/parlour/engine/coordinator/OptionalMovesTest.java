package org.parlour.engine.coordinator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.parlour.engine.coordinator.FakeHost.ANN;
import static org.parlour.engine.coordinator.FakeHost.BOB;
import static org.parlour.engine.coordinator.FakeHost.CY;
import static org.parlour.engine.coordinator.FakeHost.timer;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.Action;
import org.parlour.engine.ProposalKind;

/** Moves that nobody waits for. */
class OptionalMovesTest {
    private static final Action TAKE_BACK = new Action.Propose(ProposalKind.TAKE_BACK, null);

    private FakeHost host = new FakeHost(Snap.heldBy(BOB, CY), timer(0), "Ann", "Bob", "Cy", "Dee");

    @Test
    void theFirstWinsAndThoseWhoCrossedWithItAreToldWho() {
        Command anns = new Command.Play(ANN, host.decision(ANN), "play");
        Command bobs = new Command.Play(BOB, host.decision(BOB), "snap");
        Command cys = new Command.Play(CY, host.decision(CY), "snap");

        host.send(cys);

        assertThat(host.send(cys)).isEmpty();
        for (Command late : List.of(anns, bobs)) {
            assertThatThrownBy(() -> host.send(late)).isInstanceOfSatisfying(Rejection.class, rejection -> {
                assertThat(rejection.first()).contains("Cy");
                assertThat(rejection).hasMessage("Cy was first, so your move was not played");
                assertThat(rejection.in(Locale.CHINESE)).startsWith("Cy抢先");
            });
        }
        Command again = new Command.Play(BOB, host.decision(BOB), "snap");
        host.play(ANN, "play");
        assertThatThrownBy(() -> host.send(again)).hasMessageStartingWith("Ann was first");
        assertThat(host.steps()).containsExactly("Cy snap", "Ann play");
    }

    @Test
    void soIsOneWhoseQuestionAnotherHasSettled() {
        host = new FakeHost(Loop.of("play", "win").withSecrets(), timer(0), "Ann", "Bob", "Cy");
        Command late = new Command.Play(CY, host.decision(CY), "play");
        host.play(ANN, "play");
        host.play(BOB, "win");

        assertThatThrownBy(() -> host.send(late)).hasMessageStartingWith("Bob was first");
    }

    @Test
    void aSeatWithNoMovesHasNoDecisionAndGetsTheUsualRefusal() {
        Seat dee = Seat.of(3);

        assertThat(host.coordinator.decision(dee)).isEmpty();
        assertThatThrownBy(() -> host.send(new Command.Play(dee, "3.0", "snap")))
                .hasMessageStartingWith("That decision is not open");
    }

    @Test
    void itHasNoTimerNoClockNoIncrementAndNoAutomaticMove() {
        host = new FakeHost(Snap.heldBy(BOB), FakeHost.auto(30).withClock(100, 10), "Ann", "Bob");
        host.play(ANN, "think");
        host.pass(20_000);
        assertThat(host.effects()).extracting(Effect::seat).containsOnly(ANN);

        host.play(BOB, "snap");

        assertThat(host.coordinator.clocks().millisLeft(host.time())).containsExactly(90_000L, 100_000L);
        assertThat(host.coordinator.clocks().running()).isEqualTo(Seats.of(ANN));
    }

    @Test
    void somebodyWhoIsAwayIsNotReplacedForIt() {
        host.pass(200_000);
        host.send(new Command.Attend(Seats.of(ANN)));

        host.assertRejects(ANN, new Action.Propose(ProposalKind.REPLACE, "Bob"), Rejection.Kind.STALE);
    }

    @Test
    void aBotIsAskedOnceForEachStepAndMayLetTheChanceGoBy() {
        host = new FakeHost(Snap.heldBy(BOB), timer(0), "Ann", ":random", ":random");
        AskBot ask = (AskBot) host.effects().get(0);
        assertThat(host.effects()).hasSize(1);

        assertThat(host.send(new Command.BotAnswer(ask, null))).isEmpty();
        assertThat(host.effects()).isEmpty();

        host.play(ANN, "think");
        host.pass(1799);
        assertThat(host.steps()).containsExactly("Ann think");
        host.pass(1101);
        assertThat(host.steps()).startsWith("Ann think", "Bot 1 snap");
    }

    @Test
    void aHostThatLoadsTheMatchLaterDoesNotGiveTheBotAnotherChance() {
        host = new FakeHost(Snap.heldBy(BOB), timer(0), "Ann", ":random");
        host.now += 60_000;

        assertThat(host.effects()).isEmpty();
    }

    @Test
    void aBotOrAnAutomaticMoveLeavesThreeSecondsWhoeverCanUseThem() {
        for (boolean secrets : List.of(true, false)) {
            List<Long> pauses = new ArrayList<>();
            for (Seats holders : List.of(Seats.NONE, Seats.of(BOB))) {
                host = new FakeHost(new Snap(holders, secrets), timer(0), ":random", "Bob");
                pauses.add(host.pause());
            }
            assertThat(pauses.get(0)).isEqualTo(pauses.get(1)).isBetween(3000L, 3400L);

            host = new FakeHost(new Snap(Seats.of(BOB), secrets), FakeHost.auto(0), "Ann", "Bob");
            host.play(BOB, "offer");
            assertThat(host.pause()).isGreaterThanOrEqualTo(3000);
        }
    }

    @Test
    void hurryingCutsThePeoplesSecondsButNotABotsChanceAndShowsNothing() {
        host = new FakeHost(new Snap(Seats.of(BOB), false), timer(0), ":random", "Bob");
        host.send(new Command.Hurry(ANN));
        assertThat(host.pause()).isZero();

        List<Optional<Long>> due = new ArrayList<>();
        for (Seats holders : List.of(Seats.NONE, Seats.of(CY))) {
            host = new FakeHost(new Snap(holders, true), timer(0), ":random", "Bob", ":random");
            host.send(new Command.Hurry(ANN));
            due.add(host.effects().stream()
                    .filter(effect -> effect.seat().equals(ANN))
                    .map(Effect::at)
                    .findAny());
        }
        assertThat(due.get(0)).isPresent().isEqualTo(due.get(1));
        assertThat(host.effects()).extracting(Effect::seat).containsExactly(CY, ANN);
    }

    @Test
    void anyBotMayBeTheQuickest() {
        List<Seat> first = new ArrayList<>();
        for (int seed = 0; seed < 20; seed++) {
            host = new FakeHost(Snap.heldBy(BOB, CY), timer(0).withSeed(seed * 100L), ":random", ":random", ":random");
            first.add(host.effects().get(0).seat());
        }

        assertThat(first).containsOnly(BOB, CY);
    }

    @Test
    void botsThatAlwaysInterruptStillLetEveryTurnBePlayed() {
        host = new FakeHost(Snap.heldBy(BOB, CY), timer(0), "Ann", ":random", ":random");
        host.pass(600_000);
        assertThat(host.steps()).hasSize(6);

        host = new FakeHost(Snap.heldBy(BOB), timer(0), "Ann", ":random");
        for (int offers = 0; offers < 3; offers++) {
            host.send(new Command.BotAnswer((AskBot) host.effects().get(0), "offer"));
            host.pass(3000);
            host.play(ANN, "decline");
        }
        assertThat(host.effects()).isEmpty();
        host.play(ANN, "think");
        assertThat(host.effects()).hasSize(1);
    }

    @Test
    void aTakeBackNeedsConsentIfAnotherMightHaveMovedOrWasInterrupted() {
        host.play(ANN, "think");
        host.act(ANN, TAKE_BACK);
        assertThat(host.steps()).containsExactly("Ann think");

        host.play(BOB, "snap");
        host.act(BOB, TAKE_BACK);
        assertThat(host.coordinator.proposals().open(host.time()).orElseThrow().undoes())
                .containsExactly(2);
    }

    @Test
    void takingAnInterruptionBackGivesNobodyTime() {
        host = new FakeHost(Snap.heldBy(BOB), timer(30).withClock(100, 10), "Ann", "Bob");
        host.play(ANN, "think");
        host.pass(20_000);
        host.play(BOB, "snap");
        host.pass(4000);

        host.act(BOB, TAKE_BACK);
        host.answer(ANN, true);

        assertThat(host.millisLeft(ANN)).isEqualTo(6000);
        assertThat(host.coordinator.clocks().millisLeft(host.time())).containsExactly(86_000L, 100_000L);
    }
}
