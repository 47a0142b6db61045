package org.parlour.engine.coordinator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.parlour.engine.coordinator.FakeHost.ANN;
import static org.parlour.engine.coordinator.FakeHost.BOB;
import static org.parlour.engine.coordinator.FakeHost.CY;
import static org.parlour.engine.coordinator.FakeHost.auto;
import static org.parlour.engine.coordinator.FakeHost.timer;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.parlour.api.Outcome;
import org.parlour.api.Seats;
import org.parlour.engine.Action;
import org.parlour.engine.Chance;
import org.parlour.engine.Placing;
import org.parlour.engine.Step;
import org.parlour.engine.text.InputException;

class CoordinatorTest {
    private static final Loop GAME = Loop.of("play", "win", "pass");

    @Test
    void guestsTakeTheOpenSeatsInOrderUnderNamesThatNobodyHas() {
        FakeHost host = new FakeHost(GAME, timer(0), "", ":random", "Bot 1", "");

        assertThatThrownBy(() -> host.send(new Command.Join("bot 2", "a", null)))
                .hasMessage("bot 2: already existing player");
        host.send(new Command.Join(" Bot 3 ", "a", null));
        host.assertRejects(new Command.Play(ANN, "0.0", "play"), Rejection.Kind.WAITING);
        host.send(new Command.Join("Dee", "b", null));

        assertThat(host.coordinator.match().players()).containsExactly("Bot 3", "Bot 2", "Bot 1", "Dee");
        host.assertRejects(new Command.Join("Eve", "c", null), Rejection.Kind.FULL);
    }

    @Test
    void aMoveSentAgainChangesNothingAndAnotherIsStale() {
        FakeHost host = new FakeHost(GAME, timer(0), "Ann", "Bob");
        String first = host.decision(ANN);
        host.play(ANN, "play");
        host.play(BOB, "play");

        assertThat(host.send(new Command.Play(ANN, first, " PLAY"))).isEmpty();
        host.assertRejects(new Command.Play(ANN, first, "pass"), Rejection.Kind.STALE);
        host.assertRejects(new Command.Play(BOB, first, "play"), Rejection.Kind.STALE);
        host.assertRejects(new Command.Play(ANN, host.decision(ANN), "fly"), Rejection.Kind.ILLEGAL);
    }

    @Test
    void aMoveSentAgainInAnotherSpellingChangesNothingAfterARestartToo() {
        Loop game = Loop.of("think", "pass");
        FakeHost host = new FakeHost(game, timer(0), "Ann", "Bob");
        host.play(ANN, "pass");
        String decision = host.decision(BOB);
        host.play(BOB, "think");
        String next = host.decision(BOB);
        host.play(BOB, "p/t");
        Coordinator restarted = new Coordinator(host.coordinator.state(), game, Chance.seeded(1));
        while (restarted.catchUp()) {}

        assertThat(host.send(new Command.Play(BOB, decision, "t/p"))).isEmpty();
        assertThat(restarted.handle(new Command.Play(BOB, next, "p/t"), host.time()))
                .isEmpty();
        host.assertRejects(new Command.Play(BOB, decision, "p/p"), Rejection.Kind.STALE);
        assertThat(host.steps()).containsExactly("Ann pass", "Bob think", "Bob pass");
    }

    @Test
    void aSeatThatIsHandedToABotGoesOnUnderItsName() {
        FakeHost host = new FakeHost(GAME, timer(0), "Ann", "Bob");
        String decision = host.decision(ANN);

        host.send(new Command.Request(ANN, new Action.Leave("random"), null));

        assertThat(host.send(new Command.Request(ANN, new Action.Leave("random"), null)))
                .isEmpty();
        host.assertRejects(new Command.Play(ANN, decision, "pass"), Rejection.Kind.STALE);
        host.pass(700);
        assertThat(host.steps()).containsExactly("Ann play");
    }

    @Test
    void theOutcomeIsInTheJournalAndThenNothingIsDue() {
        FakeHost host = new FakeHost(GAME, timer(5), "Ann", "Bob");

        assertThat(host.play(ANN, "win"))
                .endsWith(new Entry.Finished(List.of(
                        new Placing("Ann", 1, Outcome.Result.WIN, null),
                        new Placing("Bob", 2, Outcome.Result.LOSS, null))));

        assertThat(host.effects()).isEmpty();
        assertThat(host.send(new Command.Attend(Seats.NONE))).isEmpty();
        host.assertRejects(new Command.Request(BOB, new Action.Leave("random"), null), Rejection.Kind.STALE);
    }

    @Test
    void undoGoesBackPastBotsAndMakesEveryEarlierDecisionStale() {
        FakeHost host = new FakeHost(GAME, auto(0), "Ann", ":random", "Cy");
        String first = host.decision(ANN);
        host.play(ANN, "play");
        host.pass(700);
        assertThat(host.coordinator.decision(CY)).isPresent();

        host.send(new Command.Undo());

        assertThat(host.steps()).isEmpty();
        host.assertRejects(new Command.Play(ANN, first, "play"), Rejection.Kind.STALE);
        host.assertRejects(new Command.Undo(), Rejection.Kind.STALE);
        host.play(ANN, "play");
        host.assertRejects(new Command.Play(ANN, first, "play"), Rejection.Kind.STALE);
    }

    @Test
    void rulesThatReplayAMatchDifferentlyAreFoundOut() {
        FakeHost host = new FakeHost(GAME, timer(0), "Ann", "Bob");
        host.play(ANN, "play");
        Coordinator other = new Coordinator(host.coordinator.state(), GAME, Chance.seeded(1));
        host.coordinator.state().apply(new Entry.Played(new Step("Bob", "play", List.of(), Step.By.PLAYER), 7, 0), 0);

        assertThat(other.catchUp()).isTrue();
        assertThatThrownBy(other::catchUp).isInstanceOf(InputException.class).hasMessageStartingWith("Step 2: ");
        assertThatThrownBy(() -> new Coordinator(host.coordinator.state(), GAME.withSecrets(), Chance.seeded(1)))
                .hasMessageStartingWith("Setup: ");
    }

    @Test
    void aRequestThatHadNothingToDoDoesNothingWhenItIsSentAgain() {
        FakeHost host = new FakeHost(GAME, timer(0), "Ann", "Bob");
        Command back = new Command.Request(ANN, new Action.Return(), "1");
        host.send(back);
        host.act(ANN, new Action.Leave("random"));

        assertThat(host.send(back)).isEmpty();
    }

    @Test
    void aPersonForWhomABotPlayedOnIsNoBotInTheRecord() {
        FakeHost host = new FakeHost(GAME, timer(0), "Ann", "Bob", "Cy", ":random");
        host.act(ANN, new Action.Leave("random"));
        host.act(BOB, new Action.Resign());

        assertThat(host.record().bots()).containsOnlyKeys("Bot 1");
    }
}
