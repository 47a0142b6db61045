package org.parlour.engine.coordinator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.parlour.engine.coordinator.FakeHost.ANN;
import static org.parlour.engine.coordinator.FakeHost.BOB;
import static org.parlour.engine.coordinator.FakeHost.CY;
import static org.parlour.engine.coordinator.FakeHost.timer;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.parlour.api.Info;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.engine.Action;
import org.parlour.engine.Chance;
import org.parlour.engine.ProposalKind;

class TeamsTest {
    private static final Loop GAME =
            new Loop(Info.of("loop", 4, 8).teams(2).withTeamChat(), false, List.of(Move.of("play")));

    private FakeHost host = room("Ann", "", "", "", "", "");

    @Test
    void aGuestPicksATeamAndABotMakesWay() {
        host = room("Ann", "", ":random", "", "", "");
        join("Bob", 0);
        join("Cy", 0);

        assertThat(teams()).containsExactly("Ann Cy Bob", "Bot 1 - -");
        assertThatThrownBy(() -> join("Dee", 0)).hasMessage("There is no room in Team 1");
        assertThatThrownBy(() -> join("Dee", 2)).hasMessageContaining("from 0 to 1");
        assertThat(teams()).containsExactly("Ann Cy Bob", "Bot 1 - -");
    }

    @Test
    void aGameWithoutTeamsSaysSo() {
        host = new FakeHost(Loop.of("play"), timer(0), "Ann", "");

        assertThatThrownBy(() -> join("Bob", 0)).hasMessage("This game has no teams");
        host.assertRejects(ANN, new Action.Say("psst", true), Rejection.Kind.ILLEGAL);
    }

    @Test
    void anyoneMovesToAnOpenOrABotsSeatButOnlyAHostMovesOthersOrIntoAFullTeam() {
        host = room("Ann", "", ":random", "");
        join("Bob", 1);
        host.act(seat("Bob"), new Action.MoveToTeam(null, 0));
        assertThat(teams()).containsExactly("Ann Bob", "Bot 1 -");

        host = room("Ann", "", "", "");
        join("Bob", 0);
        join("Cy", 1);
        host.assertRejects(seat("Cy"), new Action.MoveToTeam(null, 0), Rejection.Kind.FULL);
        host.assertRejects(seat("Cy"), new Action.MoveToTeam("Bob", 1), Rejection.Kind.FORBIDDEN);
        assertThat(host.act(seat("Cy"), new Action.MoveToTeam(null, 1))).isEmpty();
        host.act(ANN, new Action.MoveToTeam("Cy", 0));
        assertThat(teams()).containsExactly("Ann Cy", "Bob -");

        join("Dee", 1);
        assertThat(host.coordinator.match().players()).containsExactly("Ann", "Bob", "Cy", "Dee");
        host.assertRejects(ANN, new Action.MoveToTeam(null, 1), Rejection.Kind.STALE);
    }

    @Test
    void removingASeatMovesOpenSeatsAndBotsBeforePeople() {
        host = room("Ann", "", "Bob", "Cy", "", "Dee", "", "Eve");
        host.act(ANN, new Action.RemoveSeat(new Action.Target(null, 4L)));
        assertThat(teams()).containsExactly("Ann Bob - -", "Cy Dee Eve");

        host = room("Ann", ":random", "", "Cy", "Bob", "Dee");
        host.act(ANN, new Action.RemoveSeat(new Action.Target(null, null)));
        assertThat(teams()).containsExactly("Ann Bob Bot 1", "Cy Dee");
    }

    @Test
    void startingEarlyKeepsTheTeamsAsFarAsTheyAreEven() {
        for (List<String> row : List.of(
                List.of("Ann,,Bob,Cy,,Dee", "Ann Bob", "Cy Dee"),
                List.of("Ann,,Bob,,,", "Ann Bob", "Bot 1 Bot 2"),
                List.of("Ann,,,Bob,,Cy", "Ann Bot 1", "Bob Cy"),
                List.of("Ann,Dee,Bob,,Cy,", "Ann Bob", "Dee Cy"))) {
            host = room(row.get(0).split(",", -1));

            host.act(ANN, new Action.Start());

            assertThat(teams()).isEqualTo(row.subList(1, 3));
        }
    }

    @Test
    void aRematchKeepsTeamMatesTogether() {
        assertThat(rematchOf("Ann", "Bob", "Cy", "Dee")).containsExactly("Bob Dee", "Cy Ann");
        assertThat(rematchOf("Ann", "Bob", "Cy", "Dee", "Eve")).containsExactly("Cy Eve Ann", "Dee Bob");
    }

    @Test
    void aLineToATeamIsReadOnlyByThoseWhoWereInItThenAndStillAre() {
        host = room("Ann", "Bob", "Cy", "Dee", "", "");
        host.act(ANN, new Action.Say("hello", false));
        host.act(ANN, new Action.Say("psst", true));
        assertThat(chat("Cy")).containsExactly("hello", "psst");
        assertThat(chat("Bob")).containsExactly("hello");

        host.act(BOB, new Action.MoveToTeam(null, 0));
        host.act(CY, new Action.MoveToTeam(null, 1));
        host.act(ANN, new Action.Say("again", true));

        assertThat(chat("Ann")).containsExactly("hello", "psst", "again");
        assertThat(chat("Bob")).containsExactly("hello", "again");
        assertThat(chat("Cy")).containsExactly("hello");
    }

    @Test
    void anotherTeamsLinesPushNoneOfMineOut() {
        host = room("Ann", "Bob", "Cy", "Dee");
        host.act(ANN, new Action.Say("hello", false));
        for (int line = 0; line < 60; line++) {
            host.pass(5000);
            host.act(ANN, new Action.Say("psst", true));
        }

        assertThat(chat("Bob")).containsExactly("hello");
        assertThat(host.coordinator.state().chat().lines(CY)).hasSize(50);
        assertThat(host.coordinator.state().chat().count(CY)).isEqualTo(61);
    }

    @Test
    void aTeamPlaysOnUntilAllItsPeopleHaveResigned() {
        host = room("Ann", "Bob", "Cy", "Dee");
        host.act(ANN, new Action.Resign());
        assertThat(host.coordinator.state().isOver()).isFalse();

        host.act(CY, new Action.Resign());

        assertThat(host.outcome()).containsExactly("Ann 4 LOSS", "Bob 1 WIN", "Cy 3 LOSS", "Dee 1 WIN");
    }

    @Test
    void aBotDoesNotKeepItsTeamInTheMatch() {
        host = room("Ann", "Bob", ":random", ":random");

        host.act(ANN, new Action.Resign());

        assertThat(host.outcome()).containsExactly("Ann 4 LOSS", "Bob 1 WIN", "Bot 1 3 LOSS", "Bot 2 1 WIN");
        assertThat(host.reason()).isEqualTo("Ann resigned");
    }

    @Test
    void teamMatesWhoseClocksFallTogetherLose() {
        host = new FakeHost(GAME.withSecrets(), Pace.UNTIMED.withClock(60, 0), "Ann", ":random", "Cy", ":random");

        host.pass(100_000);

        assertThat(host.outcome()).containsExactly("Ann 4 LOSS", "Bot 1 1 WIN", "Cy 3 LOSS", "Bot 2 1 WIN");
    }

    @Test
    void aBotLetsAPersonOfItsTeamAnswerFirst() {
        host = new FakeHost(GAME.withSecrets(), timer(0), ":random", ":random", "Cy", ":random");
        assertThat(host.coordinator.next()).isEqualTo(BOB);
        host.pass(60_000);
        assertThat(host.steps()).containsExactlyInAnyOrder("Bot 2 play", "Bot 3 play");

        host.play(CY, "play");

        assertThat(host.effects()).extracting(Effect::seat).containsExactly(ANN);
    }

    @Test
    void onlyARivalCanGiveTime() {
        host = new FakeHost(GAME, Pace.UNTIMED.withClock(60, 0), "Ann", "Bob", "Cy", "Dee");

        host.assertRejects(ANN, new Action.GiveTime("Cy"), Rejection.Kind.STALE);
        assertThat(host.act(ANN, new Action.GiveTime("Bob"))).isNotEmpty();
    }

    private static FakeHost room(String... seats) {
        return new FakeHost(GAME, timer(0), seats);
    }

    private void join(String name, long team) {
        host.send(new Command.Join(name, "hash of " + name, null, team));
    }

    private Seat seat(String name) {
        return host.coordinator.match().seat(name);
    }

    private List<String> chat(String name) {
        Chat chat = host.coordinator.state().chat();
        assertThat(chat.count(seat(name))).isEqualTo(chat.lines(seat(name)).size());
        return chat.lines(seat(name)).stream().map(Chat.Line::text).toList();
    }

    private List<String> rematchOf(String... people) {
        host = room(people);
        for (int index = 0; index < people.length; index++) {
            host.act(Seat.of(index), new Action.Propose(ProposalKind.END, null));
        }
        List<Occupant> seats = Rematches.seats(host.coordinator.state(), GAME.info());
        assertThat(Rematches.deal(GAME, host.record(), Chance.seeded(0)).players())
                .isEqualTo(seats.stream().map(Occupant::name).toList());
        return teams(seats);
    }

    private List<String> teams() {
        return teams(host.coordinator.state().seating().seats());
    }

    private static List<String> teams(List<Occupant> seats) {
        return GAME.info().seatsOfTeams(seats.size()).stream()
                .map(team -> team.toList().stream()
                        .map(seat -> Objects.toString(seats.get(seat.index()).name(), "-"))
                        .collect(Collectors.joining(" ")))
                .toList();
    }
}
