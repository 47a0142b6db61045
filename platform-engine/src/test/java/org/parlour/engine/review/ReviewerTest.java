package org.parlour.engine.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.parlour.engine.bots.TreeGame.ask;
import static org.parlour.engine.bots.TreeGame.move;
import static org.parlour.engine.bots.TreeGame.roll;
import static org.parlour.engine.bots.TreeGame.won;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.parlour.api.Game;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.bots.Bots;
import org.parlour.engine.bots.Hint;
import org.parlour.engine.bots.TreeGame;
import org.parlour.engine.playout.Deadline;

class ReviewerTest {
    private static final TreeGame.Position BOB_DECIDES = ask(1, move("take", won(1)), move("leave", won(0)));
    private static final Game DUEL = TreeGame.open(2, ask(0, move("win", won(0)), move("dither", BOB_DECIDES)));

    /** A long shot wins on a six, and a safe throw on anything else. */
    private static final Game THROW = TreeGame.open(
            2,
            ask(
                    0,
                    roll("long", dice -> won(dice.roll(6) == 6 ? 0 : 1)),
                    roll("safe", dice -> won(dice.roll(6) == 6 ? 1 : 0))));

    /** The prize is behind the left door three times in four, and nobody sees where. */
    private static final Game DOORS = TreeGame.secret(2, dice -> {
        int left = dice.roll(4) == 4 ? 1 : 0;
        return ask(0, move("left", won(left)), move("right", won(1 - left)));
    });

    @Test
    void aWinThatIsThrownAwayIsAMistakeAndTheGraphShowsIt() {
        Review review = review(played(DUEL, 1, "dither", "take"));

        assertThat(review.chances()).containsExactly(List.of(1.0, 0.0), List.of(0.0, 1.0), List.of(0.0, 1.0));
        assertThat(review.mistakes())
                .containsExactly(new Review.Mistake(1, Seat.FIRST, Move.of("dither"), Move.of("win"), 1));
        assertThat(review.luck()).isEmpty();
    }

    @Test
    void aBadBetThatWinsIsStillAMistakeAndItsWinIsLuck() {
        Review review = review(playedUntil(THROW, "long", 0));

        assertThat(review.mistakes()).singleElement().satisfies(mistake -> {
            assertThat(mistake.better().text()).isEqualTo("safe");
            assertThat(mistake.lost()).isCloseTo(4.0 / 6, within(0.15));
        });
        assertThat(review.luck().get(0).change()).isCloseTo(5.0 / 6, within(0.15));
    }

    @Test
    void aGoodBetThatLosesIsOnlyBadLuck() {
        Review review = review(playedUntil(THROW, "safe", 1));

        assertThat(review.mistakes()).isEmpty();
        assertThat(review.luck().get(0).change()).isCloseTo(-5.0 / 6, within(0.15));
    }

    @Test
    void aDecisionIsJudgedOnWhatItsSeatKnew() {
        assertThat(review(playedUntil(DOORS, "left", 1)).mistakes()).isEmpty();
        assertThat(review(playedUntil(DOORS, "right", 0)).mistakes())
                .extracting(mistake -> mistake.better().text())
                .containsExactly("left");
    }

    @Test
    void aResignationEndsTheGraph() {
        Match match = played(DUEL, 1);
        match.resign(Seat.FIRST);

        assertThat(review(match).chances()).containsExactly(List.of(1.0, 0.0), List.of(0.0, 1.0));
    }

    @Test
    void withNoTimeLeftEveryStepStillHasItsChances() {
        Match match = played(DUEL, 1, "dither", "leave");
        Reviewer reviewer = new Reviewer(DUEL, match.record(), Bots.builtIn(), Deadline.after(Duration.ZERO), 1);
        reviewer.work();

        assertThat(reviewer.progress()).isEqualTo(1);
        assertThat(reviewer.result().chances()).hasSize(3).endsWith(List.of(1.0, 0.0));
    }

    @Test
    void aHintSaysHowSureItIs() {
        Game even = TreeGame.open(2, ask(0, move("this", BOB_DECIDES), move("that", BOB_DECIDES)));

        assertThat(hint(THROW)).isEqualTo(new Hint(Move.of("safe"), Optional.of(Move.of("long")), Hint.Certainty.SURE));
        assertThat(hint(even).certainty()).isEqualTo(Hint.Certainty.CLOSE);
    }

    private static Hint hint(Game game) {
        return Hint.ask(Bots.builtIn(), played(game, 1), Seat.FIRST, Chance.seeded(1), Runnable::run)
                .join()
                .orElseThrow();
    }

    private static Match playedUntil(Game game, String move, int winner) {
        return IntStream.range(0, 100)
                .mapToObj(seed -> played(game, seed, move))
                .filter(match -> match.phase().outcome().equals(Optional.of(Outcome.win(Seat.of(winner)))))
                .findFirst()
                .orElseThrow();
    }

    private static Match played(Game game, long seed, String... moves) {
        Match match =
                Match.of(game).players("Ann", "Bob").dice(Chance.seeded(seed)).start();
        for (String move : moves) {
            assertThat(match.play(match.phase().acting().first(), move)).isEmpty();
        }
        return match;
    }

    private static Review review(Match match) {
        Reviewer reviewer = new Reviewer(match.game(), match.record(), Bots.builtIn(), 1);
        reviewer.work();
        return reviewer.result();
    }
}
