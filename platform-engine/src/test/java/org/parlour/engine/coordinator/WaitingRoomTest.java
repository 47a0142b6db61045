package org.parlour.engine.coordinator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.engine.coordinator.FakeHost.ANN;
import static org.parlour.engine.coordinator.FakeHost.BOB;
import static org.parlour.engine.coordinator.FakeHost.timer;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Move;
import org.parlour.api.Option;
import org.parlour.api.Seats;
import org.parlour.engine.Action;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;

class WaitingRoomTest {
    private static final Action.Target LAST_OPEN = new Action.Target(null, null);

    private final FakeHost host = new FakeHost(Loop.of("play"), timer(0), "Ann", "", "", "");

    @BeforeEach
    void bobJoins() {
        host.send(new Command.Join("Bob", "bob", null));
    }

    @Test
    void theHostSeatsABotAndRemovesTheLastOpenSeatWhichStartsTheMatch() {
        host.act(ANN, new Action.SeatBot(LAST_OPEN, "random"));
        host.act(ANN, new Action.RemoveSeat(LAST_OPEN));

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
        host.send(new Command.Attend(Seats.of(BOB)));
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

    @Test
    void aHostWhoHasHandedTheSeatToABotIsStillAHost() {
        host.act(ANN, new Action.Leave("random"));
        host.assertRejects(BOB, new Action.FreeSeat("Ann"), Rejection.Kind.FORBIDDEN);

        host.pass(100_000);
        host.send(new Command.Attend(Seats.of(BOB)));
        host.assertRejects(BOB, new Action.RemoveSeat(new Action.Target("Ann", null)), Rejection.Kind.FORBIDDEN);
    }

    @Test
    void aNewGuestOfTheSameNameHasSentNothingYet() {
        Command hello = new Command.Request(BOB, new Action.Say("hello", false), "1");
        host.send(hello);
        host.act(ANN, new Action.FreeSeat("Bob"));
        host.send(new Command.Join("Bob", "another bob", null));
        host.send(hello);
        host.send(hello);

        assertThat(host.coordinator.state().chat().count(BOB)).isEqualTo(2);
    }

    @Test
    void aGuestWhoLosesTheSeatToTheHostCannotComeBackWithTheOldInvitation() {
        for (Action unseat : List.of(
                new Action.FreeSeat("Bob"),
                new Action.RemoveSeat(new Action.Target("Bob", null)),
                new Action.SeatBot(new Action.Target("Bob", null), "random"))) {
            FakeHost room = new FakeHost(
                    Loop.of("play"),
                    timer(0),
                    new Admission("old", false, List.of(), Map.of(), "en"),
                    "Ann",
                    "",
                    "",
                    "");
            Command join = new Command.Join("Bob", "bob", "old");
            room.send(join);
            room.act(BOB, new Action.FreeSeat("Bob"));
            room.send(join);

            room.act(ANN, unseat);

            room.assertRejects(join, Rejection.Kind.FORBIDDEN);
            String invitation = room.coordinator.state().seating().invitation().orElseThrow();
            assertThat(room.send(new Command.Join("Cy", "cy", invitation))).isNotEmpty();
        }
    }

    @Test
    void whenTheSeatsChangeAnOptionStaysAsTheGameFirstTookIt() {
        Game game = new Loop(
                Info.of("loop", 1, 4).options(Option.text("town", (text, setup) -> text, setup -> "ely")),
                false,
                List.of(Move.of("play")));
        Admission typed = new Admission(null, false, List.of(), Map.of(" Town", "St Ives"), "en");
        List<Occupant> seats = List.of(new Occupant("Ann", null, "ann"), Occupant.NOBODY);
        Match dealt =
                Match.of(game).players("Ann", "Bob").option("town", "st ives").start();
        Coordinator room = new Coordinator(
                new MatchState(Entry.Created.of(dealt, timer(0), typed, seats), 0), game, Chance.seeded(1));

        room.handle(new Command.Request(ANN, new Action.Start(), null), Time.at(0));

        assertThat(room.state().terms().options()).containsEntry("town", "st ives");
    }

    @Test
    void aSeatsIndexMeansThatVerySeatWhileItIsOpenOrKept() {
        FakeHost room = new FakeHost(
                Loop.of("play"),
                timer(0),
                new Admission(null, false, List.of("Cy"), Map.of(), "en"),
                "Ann",
                "",
                "Cy",
                "");

        room.act(ANN, new Action.SeatBot(new Action.Target(null, 1L), "random"));
        for (long index : new long[] {-1, 0, 1, 4, (1L << 32) + 3}) {
            room.assertRejects(ANN, new Action.RemoveSeat(new Action.Target(null, index)), Rejection.Kind.STALE);
        }
        room.act(ANN, new Action.RemoveSeat(new Action.Target(null, 2L)));

        assertThat(room.coordinator.state().seating().seats())
                .extracting(Occupant::name)
                .containsExactly("Ann", "Bot 1", null);
    }
}
