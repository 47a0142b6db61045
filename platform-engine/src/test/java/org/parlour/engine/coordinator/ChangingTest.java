package org.parlour.engine.coordinator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.parlour.engine.coordinator.FakeHost.ANN;
import static org.parlour.engine.coordinator.FakeHost.BOB;
import static org.parlour.engine.coordinator.FakeHost.CY;
import static org.parlour.engine.coordinator.FakeHost.timer;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.parlour.api.Context;
import org.parlour.api.Dice;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Move;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Setup;
import org.parlour.api.State;
import org.parlour.api.View;
import org.parlour.engine.Action;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.ProposalKind;

/** Changing a secret pick while others are still choosing. */
class ChangingTest {
    private static final Action CHANGE = new Action.Change();
    private static final Action TAKE_BACK = new Action.Propose(ProposalKind.TAKE_BACK, null);

    /** All pick at once, for ever. */
    private record Picks() implements Game {
        @Override
        public Info info() {
            return Info.of("picks", 2, 4).withSecrets();
        }

        @Override
        public State<Move> start(Setup setup, Context context) {
            return new Round(Seats.all(setup.players()), Seats.all(setup.players()));
        }
    }

    private record Blank() implements View {}

    private static final class Round implements State<Move> {
        private final Seats all;
        private Seats asked;

        Round(Seats all, Seats asked) {
            this.all = all;
            this.asked = asked;
        }

        @Override
        public Phase phase() {
            return Phase.of("pick", asked);
        }

        @Override
        public List<Move> moves(Seat seat) {
            return List.of(Move.of("rock"), Move.of("paper"));
        }

        @Override
        public void play(Seat seat, Move move, Context context) {
            asked = asked.size() == 1 ? all : asked.without(seat);
        }

        @Override
        public State<Move> copy() {
            return new Round(all, asked);
        }

        @Override
        public State<Move> resample(Seat seat, Dice dice) {
            return copy();
        }

        @Override
        public View view(Seats viewer) {
            return new Blank();
        }
    }

    private FakeHost host = table(timer(30).withClock(100, 10));

    @Test
    void theOthersKeepTheirPicksDecisionsTimersAndClocksAndTheChangerGainsNoTime() {
        List.of(ANN, BOB, CY).forEach(seat -> host.play(seat, "rock"));
        host.pass(5000);
        host.play(ANN, "rock");
        host.pass(3000);
        Command bobs = new Command.Play(BOB, host.decision(BOB), "paper");
        host.send(bobs);
        host.pass(2000);
        String cys = host.decision(CY);

        host.act(ANN, CHANGE);
        host.pass(1000);

        assertThat(host.steps()).hasSize(4).endsWith("Bob paper");
        assertThat(host.send(bobs)).isEmpty();
        assertThat(host.decision(CY)).isEqualTo(cys);
        assertThat(List.of(host.millisLeft(ANN), host.millisLeft(CY))).containsExactly(24_000L, 19_000L);
        assertThat(host.coordinator.clocks().millisLeft(host.time())).containsExactly(104_000L, 112_000L, 99_000L);
        assertThat(host.tableLog()).containsExactly("Ann is choosing again");
        assertThat(host.record().checks()).doesNotContain("");
        assertThat(Match.replay(new Picks(), host.record(), Chance.seeded(0)).steps())
                .hasSize(4);
    }

    @Test
    void aLateRetryOfTheFirstPickPlaysNothingAndOneOfTheSecondIsARepeat() {
        Command first = new Command.Play(ANN, host.decision(ANN), "rock");
        host.send(first);
        host.act(ANN, CHANGE);
        host.assertRejects(first, Rejection.Kind.STALE);

        Command second = new Command.Play(ANN, host.decision(ANN), "paper");
        host.send(second);
        host.play(BOB, "rock");
        host.play(CY, "rock");

        host.assertRejects(first, Rejection.Kind.STALE);
        assertThat(host.send(second)).isEmpty();
        assertThat(host.steps()).containsExactly("Ann paper", "Bob rock", "Cy rock");
    }

    @Test
    void aPickCanBeChangedFiveTimesAndOnlyWhileOthersAreChoosing() {
        host.assertRejects(ANN, CHANGE, Rejection.Kind.STALE);
        for (int change = 0; change < 5; change++) {
            host.play(ANN, "rock");
            host.act(ANN, CHANGE);
        }
        host.play(ANN, "rock");
        assertThatThrownBy(() -> host.act(ANN, CHANGE)).hasMessage("A pick can be changed 5 times at most");

        host.play(BOB, "rock");
        host.play(CY, "rock");
        assertThat(host.coordinator.mayChange(BOB, host.time())).isFalse();
        host.play(ANN, "rock");
        assertThat(host.coordinator.mayChange(ANN, host.time())).isTrue();
    }

    @Test
    void aPickThatTheTimerOrAStandInMadeStands() {
        host = table(timer(30));
        host.act(BOB, new Action.Leave("random"));
        host.act(CY, new Action.Cover(true));
        host.pass(30_000);
        host.act(BOB, new Action.Return());

        assertThat(host.steps()).containsExactly("Bob rock", "Ann rock TIMEOUT");
        host.assertRejects(ANN, CHANGE, Rejection.Kind.STALE);
        host.assertRejects(BOB, CHANGE, Rejection.Kind.STALE);
    }

    @Test
    void changingDoesNotRenewTheTimeThatACoverHoldsTheTimer() {
        host = table(timer(300));
        host.act(ANN, new Action.Cover(true));
        host.pass(100_000);
        host.act(ANN, new Action.Cover(false));
        host.play(ANN, "rock");

        host.act(ANN, CHANGE);
        host.act(ANN, new Action.Cover(true));

        assertThat(host.millisLeft(ANN)).isEqualTo(310_000);
    }

    @Test
    void aTakeBackOfSuchAPickIsAChange() {
        host.play(ANN, "rock");
        host.play(BOB, "paper");

        host.act(ANN, TAKE_BACK);

        assertThat(host.steps()).containsExactly("Bob paper");
        assertThat(host.coordinator.proposals().open(host.time())).isEmpty();
    }

    @Test
    void anUndoAgainstBotsIsOneTooAndTheirThoughtsStillCount() {
        host = new FakeHost(new Picks(), timer(0), "Ann", ":random");
        AskBot ask = (AskBot) host.effects().get(0);
        host.play(ANN, "rock");

        host.send(new Command.Undo());
        host.send(new Command.BotAnswer(ask, "paper"));
        host.pass(2000);

        assertThat(host.steps()).containsExactly("Bot 1 paper");
    }

    @Test
    void aProposalLapsesAsItDoesOnAMove() {
        host.play(ANN, "rock");
        host.act(BOB, new Action.Propose(ProposalKind.END, null));

        host.act(ANN, CHANGE);

        assertThat(host.coordinator.proposals().open(host.time())).isEmpty();
    }

    private static FakeHost table(Pace pace) {
        return new FakeHost(new Picks(), pace, "Ann", "Bob", "Cy");
    }
}
