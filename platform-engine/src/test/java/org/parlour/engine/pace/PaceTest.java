package org.parlour.engine.pace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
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
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.Step.By;
import org.parlour.engine.pace.Pace.Plan;

class PaceTest {
    private static final Info OPEN = Info.of("stuck", 1, 1);
    private static final Phase TURN = Phase.turn(Seat.FIRST);
    private static final Move PASS = Move.of("pass");
    private static final Move PLAY = Move.of("play");
    private static final Pace AUTO = new Pace(Optional.empty(), true);

    private final Dice jitter = Chance.seeded(1);

    /** A game that stays at one decision, whose default move is its last. */
    private record Stuck(Info info, Phase phase, List<Move> moves) implements Game, State<Move>, View {
        @Override
        public State<Move> start(Setup setup, Context context) {
            return this;
        }

        @Override
        public List<Move> moves(Seat seat) {
            return moves;
        }

        @Override
        public Move timeoutMove(Seat seat) {
            return moves.get(moves.size() - 1);
        }

        @Override
        public void play(Seat seat, Move move, Context context) {}

        @Override
        public State<Move> copy() {
            return this;
        }

        @Override
        public View view(Seats viewer) {
            return this;
        }
    }

    private static Match match(Info info, Phase phase, Move... moves) {
        return Match.of(new Stuck(info, phase, List.of(moves))).players("Ann").start();
    }

    private Optional<Plan> plan(Pace pace, Match match) {
        return pace.plan(match, Seat.FIRST, jitter);
    }

    private static Pace timed(int seconds) {
        return new Pace(Optional.of(Pace.timer(seconds)), true);
    }

    @Test
    void aLoneMoveIsPlayedAfterAGlanceUnlessItIsARollOrAutoIsOff() {
        assertThat(plan(AUTO, match(OPEN, TURN, PASS))).contains(new Plan(Duration.ofMillis(700), PASS, By.AUTO));
        assertThat(plan(AUTO, match(OPEN, Phase.roll(Seat.FIRST), PASS))).isEmpty();
        assertThat(plan(new Pace(Optional.empty(), false), match(OPEN, TURN, PASS)))
                .isEmpty();
    }

    @Test
    void aRealChoiceWaitsUntilTheTimerEndsAndThenGetsTheDefaultMove() {
        assertThat(plan(AUTO, match(OPEN, TURN, PLAY, PASS))).isEmpty();
        assertThat(plan(timed(30), match(OPEN, TURN, PLAY, PASS)))
                .contains(new Plan(Duration.ofSeconds(30), PASS, By.TIMEOUT));
    }

    @Test
    void withSecretsALoneMoveTakesAsLongAsAPersonMight() {
        Match match = match(OPEN.withSecrets(), TURN, PASS);

        List<Long> pauses = Stream.generate(
                        () -> plan(AUTO, match).orElseThrow().after().toMillis())
                .limit(200)
                .toList();

        assertThat(pauses)
                .allMatch(millis -> millis >= 1300)
                .anyMatch(millis -> millis < 1500)
                .anyMatch(millis -> millis > 6000);
    }

    @Test
    void withSecretsAndAShortTimerALoneMoveTimesOutLikeAnyOther() {
        assertThat(plan(timed(1), match(OPEN.withSecrets(), TURN, PASS)))
                .isEqualTo(plan(timed(1), match(OPEN.withSecrets(), TURN, PLAY, PASS)));
    }

    @Test
    void aBotsPauseSaysNothingOfItsHand() {
        assertThat(Pace.botPause(match(OPEN.withSecrets(), TURN, PASS), Chance.seeded(2)))
                .isEqualTo(Pace.botPause(match(OPEN.withSecrets(), TURN, PLAY, PASS), Chance.seeded(2)))
                .isGreaterThan(Duration.ofSeconds(1));
    }

    @Test
    void aTimerIsFromOneSecondToThirtyDays() {
        assertThat(Pace.timer(2_592_000)).isEqualTo(Duration.ofDays(30));
        assertThatThrownBy(() -> Pace.timer(0)).hasMessageContaining("at least 1");
        assertThatThrownBy(() -> Pace.timer(2_592_001)).hasMessageContaining("2,592,000");
    }

    @Test
    void aSeemingThoughtIsMostlyShortAndNeverLong() {
        Match match = match(OPEN.withSecrets(), TURN, PASS);

        List<Long> pauses = Stream.generate(
                        () -> plan(AUTO, match).orElseThrow().after().toMillis())
                .limit(200)
                .sorted()
                .toList();

        assertThat(pauses.get(100)).isLessThan(3000);
        assertThat(pauses.get(199)).isLessThanOrEqualTo(7300);
    }
}
