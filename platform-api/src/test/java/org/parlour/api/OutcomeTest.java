package org.parlour.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class OutcomeTest {
    private static List<String> standings(Outcome outcome, int players) {
        return Seats.all(players).toList().stream()
                .map(seat -> outcome.rank(seat)
                        + outcome.result(seat).map(result -> " " + result).orElse(""))
                .toList();
    }

    @Test
    void thoseWhoShareTheHighestScoreAllWin() {
        assertThat(standings(Outcome.highest(5, 9, 9, 1), 4)).containsExactly("3 LOSS", "1 WIN", "1 WIN", "4 LOSS");
    }

    @Test
    void whenAllOfSeveralTieItIsADrawButALonePlayerWins() {
        assertThat(standings(Outcome.highest(4, 4), 2)).containsExactly("1 DRAW", "1 DRAW");
        assertThat(standings(Outcome.highest(4), 1)).containsExactly("1 WIN");
    }

    @Test
    void aGameForPointsHasNoResult() {
        assertThat(standings(Outcome.points(160), 1)).containsExactly("1");
    }

    @Test
    void aWinnerNeedNotHaveTheHighestScore() {
        Outcome outcome = Outcome.win(Seat.of(1)).scores(9, 2, 5);

        assertThat(standings(outcome, 3)).containsExactly("2 LOSS", "1 WIN", "2 LOSS");
        assertThat(outcome.score(Seat.FIRST)).hasValue(9);
        assertThat(Outcome.draw().score(Seat.FIRST)).isEmpty();
    }

    @Test
    void tieBreaksOrderOnlyThoseWhoShareARank() {
        Outcome outcome = Outcome.highest(7, 7, 7, 2).tieBreak(1, 3, 3, 9).tieBreak(9, 0, 1, 9);

        assertThat(Seats.all(4)).map(outcome::rank).containsExactly(3, 2, 1, 4);
        assertThat(Seats.all(4))
                .map(seat -> outcome.result(seat).orElseThrow().name())
                .containsExactly("LOSS", "LOSS", "WIN", "LOSS");
        assertThat(Outcome.highest(1, 1).tieBreak(4, 4).result(Seat.FIRST)).contains(Outcome.Result.DRAW);
    }
}
