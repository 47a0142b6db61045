package org.parlour.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.parlour.api.Context;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Move;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Setup;
import org.parlour.api.State;
import org.parlour.api.View;

class RewindTest {
    private final Checksum game = new Checksum();
    private final Match match =
            Match.of(game).players("Ann", "Bob").dice(Chance.seeded(1)).start();

    @Test
    void steppingBackThroughAWholeMatchReplaysAFewStepsEachTime() {
        play(5000);
        game.plays = 0;

        for (int step = 4999; step >= 0; step--) {
            match.rewindTo(step);
        }

        assertThat(game.plays / 5000).isLessThan(50);
    }

    @Test
    void copiesAreFewAndMadeOnlyByRewinding() {
        play(50_000);
        assertThat(game.copies).isZero();

        match.rewindTo(49_999);
        assertThat(game.copies).isBetween(1, 20);
    }

    @Test
    void afterAnyRewindsAndNewStepsTheMatchIsWhatItsRecordGives() {
        SplittableRandom random = new SplittableRandom(1);
        for (int round = 0; round < 200; round++) {
            play(random.nextInt(200));
            match.rewindTo(Math.max(0, match.steps().size() - random.nextInt(190)));

            assertMatchesItsRecord();
        }
    }

    @Test
    void askingWhatWasPlayedLeavesTheMatchAloneAndReplaysItWholeOnlyOnce() {
        play(5000);
        assertThat(match.wasPlayedAt(4999, "pass")).isFalse();
        game.plays = 0;

        assertThat(match.wasPlayedAt(4998, "pass")).isFalse();
        assertThat(match.wasPlayedAt(3, "ROLL")).isTrue();

        assertThat(game.plays).isLessThan(100);
        assertMatchesItsRecord();
    }

    @Test
    void aGameThatCannotCopyItsStateCanBeRewound() {
        game.canCopy = false;
        play(300);

        match.rewindTo(299);
        match.rewindTo(200);

        assertThat(match.steps()).hasSize(200);
        assertMatchesItsRecord();
    }

    private void play(int steps) {
        for (int step = 0; step < steps; step++) {
            match.play(match.phase().acting().first(), "roll");
        }
    }

    private void assertMatchesItsRecord() {
        Match replayed = Match.replay(game, match.record(), Chance.seeded(1));
        Seat acting = replayed.phase().acting().first();
        assertThat(match.view(Seats.NONE)).isEqualTo(replayed.view(Seats.NONE));
        assertThat(match.phase().acting()).isEqualTo(replayed.phase().acting());
        assertThat(match.askedAt(acting)).isEqualTo(replayed.askedAt(acting));
    }

    /** An endless game whose view depends on every roll so far. It counts the calls to its rules. */
    private static final class Checksum implements Game {
        int plays;
        int copies;
        boolean canCopy = true;

        record Sum(long value) implements View {}

        @Override
        public Info info() {
            return Info.of("checksum", 2, 2);
        }

        @Override
        public State<Move> start(Setup setup, Context context) {
            return new Rolls(0);
        }

        private final class Rolls implements State<Move> {
            private long sum;

            Rolls(long sum) {
                this.sum = sum;
            }

            @Override
            public Phase phase() {
                return Phase.turn(Seat.of((int) (sum & 1)));
            }

            @Override
            public List<Move> moves(Seat seat) {
                return List.of(Move.of("roll"));
            }

            @Override
            public void play(Seat seat, Move move, Context context) {
                plays++;
                sum = 31 * sum + context.roll(6);
            }

            @Override
            public Rolls copy() {
                if (!canCopy) {
                    throw new UnsupportedOperationException();
                }
                copies++;
                return new Rolls(sum);
            }

            @Override
            public View view(Seats viewer) {
                return new Sum(sum);
            }
        }
    }
}
