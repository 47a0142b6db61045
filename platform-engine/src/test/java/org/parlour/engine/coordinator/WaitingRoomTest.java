package org.parlour.engine.coordinator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.engine.coordinator.FakeHost.ANN;
import static org.parlour.engine.coordinator.FakeHost.BOB;
import static org.parlour.engine.coordinator.FakeHost.timer;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WaitingRoomTest {
    private final FakeHost host = new FakeHost(Loop.of("play"), timer(0), "Ann", "", "", "");

    @BeforeEach
    void bobJoins() {
        host.send(new Command.Join("Bob", "bob", null));
    }

    @Test
    void theHostSeatsABotAndRemovesTheLastOpenSeatWhichStartsTheMatch() {
        host.act(ANN, new Action.SeatBot(null, "random"));
        host.act(ANN, new Action.RemoveSeat(null));

        assertThat(host.coordinator.match().players()).containsExactly("Ann", "Bob", "Bot 1");
        assertThat(host.coordinator.decision(ANN)).isPresent();
        host.assertRejects(ANN, new Action.FreeSeat("Bob"), Rejection.Kind.STALE);
    }

    @Test
    void aJoinThatIsSentAgainKeepsItsSeatAndAFreedSeatIsOpen() {
        assertThat(host.send(new Command.Join("Bob", "bob", null))).isEmpty();

        host.act(ANN, new Action.FreeSeat("BOB"));

        assertThat(host.coordinator.state().seating().occupant(BOB)).isEqualTo(Occupant.NOBODY);
    }

    @Test
    void aGuestMayStartOnlyOnceTheHostIsAbsentAndCannotUnseatThem() {
        host.assertRejects(BOB, new Action.Start(), Rejection.Kind.FORBIDDEN);
        host.pass(100_000);
        host.send(new Command.Visit(BOB));
        host.assertRejects(BOB, new Action.FreeSeat("Ann"), Rejection.Kind.FORBIDDEN);

        host.act(BOB, new Action.Start());

        assertThat(host.coordinator.match().players()).containsExactly("Ann", "Bob");
    }

    @Test
    void seatsAreDrawnByLotWhenTheLastIsTaken() {
        host.act(ANN, new Action.DrawLots(true));
        host.send(new Command.Join("Cy", "cy", null));
        host.send(new Command.Join("Dee", "dee", null));

        List<String> asTheyCame = List.of("Ann", "Bob", "Cy", "Dee");
        assertThat(host.coordinator.match().players())
                .hasSameElementsAs(asTheyCame)
                .isNotEqualTo(asTheyCame);
    }
}
