package org.parlour.engine.coordinator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.parlour.engine.coordinator.FakeHost.ANN;
import static org.parlour.engine.coordinator.FakeHost.BOB;
import static org.parlour.engine.coordinator.FakeHost.timer;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.parlour.api.Seats;
import org.parlour.engine.Action;
import org.parlour.engine.Match;
import org.parlour.engine.ProposalKind;
import org.parlour.engine.Step;

/** A table at one of its limits can still be ended, and still loads. */
class FullTableTest {
    private static final Loop GAME = Loop.of("play", "pass");
    private static final Action END = new Action.Propose(ProposalKind.END, null);

    private final FakeHost host = new FakeHost(GAME, timer(0), "Ann", "Bob", "");

    @Test
    void aFullJournalRefusesWhatCouldGoOnForEverAndNamesItsLimit() {
        fillJournal();

        assertThatThrownBy(() -> host.act(ANN, new Action.DrawLots(true)))
                .hasMessageContaining("20,000 (parlour.limit.journal)");
        host.act(ANN, new Action.Start());
        host.play(ANN, "play");
        for (Action more : List.of(
                new Action.Say("hi", false),
                new Action.Leave("random"),
                new Action.Propose(ProposalKind.TAKE_BACK, null))) {
            host.assertRejects(ANN, more, Rejection.Kind.LARGE);
        }
        host.assertRejects(new Command.Request(ANN, new Action.Return(), "idle"), Rejection.Kind.LARGE);
        assertThat(host.coordinator.proposals().possible(ANN, host.time()))
                .extracting(Proposal::kind)
                .containsExactly(ProposalKind.END);
    }

    @Test
    void nobodyCanUseUpAnothersWayToEndIt() {
        fillJournal();
        host.act(ANN, new Action.Start());
        for (int offer = 0; offer < 100; offer++) {
            host.act(ANN, END);
            host.answer(BOB, false);
            host.play(offer % 2 == 0 ? ANN : BOB, "play");
        }
        host.assertRejects(ANN, END, Rejection.Kind.LARGE);

        host.act(BOB, END);
        host.answer(ANN, true);

        assertThat(host.outcome()).containsExactly("Ann 1 DRAW", "Bob 1 DRAW");
    }

    @Test
    void theMovesThatAreTakenBackCount() {
        FakeHost solo = new FakeHost(GAME, timer(0), "Ann");
        Action takeBack = new Action.Propose(ProposalKind.TAKE_BACK, null);
        for (int count = 0; count < 10_000; count++) {
            solo.play(ANN, "play");
            solo.act(ANN, takeBack);
        }
        solo.play(ANN, "play");

        solo.assertRejects(ANN, takeBack, Rejection.Kind.LARGE);
    }

    @Test
    void atItsLimitOfStepsAMatchStandsStillUntilAPersonEndsIt() {
        FakeHost endless = new FakeHost(GAME, Pace.UNTIMED.withClock(60, 0), "Ann", "Bob");
        for (int step = 0; step < 100_000; step++) {
            endless.play(step % 2 == 0 ? ANN : BOB, "play");
        }

        assertThat(endless.effects()).isEmpty();
        assertThat(endless.coordinator.standstill().orElseThrow().in(Locale.ENGLISH))
                .contains("parlour.limit.steps");
        endless.pass(100_000);
        endless.act(BOB, END);
        assertThat(endless.reason()).isEqualTo("Bob ended the match, with nobody else there to ask");
    }

    @Test
    void withOnlyBotsItIsSuspendedButARecordThatGoesFurtherIsRefusedByTheLimit() {
        Match longer = Match.of(GAME).players("Bot 1").start();
        for (int count = 0; count < 100_001; count++) {
            longer.replay(new Step("Bot 1", "play", List.of(), Step.By.PLAYER));
        }
        Command next = new Command.Replay(longer.record());
        FakeHost bots = new FakeHost(GAME, timer(0), ":random");
        for (int count = 0; count < 100_000; count++) {
            bots.send(next);
        }

        assertThatThrownBy(() -> bots.send(next)).hasMessageContaining("parlour.limit.steps");
        assertThat(bots.send(new Command.Attend(Seats.NONE))).containsExactly(new Entry.Suspended(Suspension.ENDLESS));
    }

    @Test
    void aJournalFromBeforeALimitWasLoweredStillLoads() {
        FakeHost stored = new FakeHost(GAME, timer(0), "Ann");
        Match longer = Match.of(GAME).players("Ann").start();
        Step step = new Step("Ann", "play", List.of(), Step.By.PLAYER);
        for (int count = 0; count < 100_001; count++) {
            longer.replay(step);
            stored.coordinator.state().apply(new Entry.Played(step, longer.digest(), 0), 0);
        }

        while (stored.coordinator.catchUp()) {}

        assertThat(stored.coordinator.match().steps().size()).isEqualTo(100_001);
        assertThat(stored.act(ANN, new Action.Resign())).last().isInstanceOf(Entry.Finished.class);
    }

    @Test
    void chatAndRequestIdsCountTowardsAMatchsMemory() {
        long before = host.coordinator.state().bytes();

        host.send(new Command.Request(ANN, new Action.Say("字".repeat(500), false), "i".repeat(100)));

        assertThat(host.coordinator.state().bytes() - before).isGreaterThan(2 * 600);
    }

    private void fillJournal() {
        for (int count = 0; count < 20_000; count++) {
            host.act(ANN, new Action.DrawLots(count % 2 == 0));
        }
    }
}
