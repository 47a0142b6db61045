package org.parlour.testkit.script;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.parlour.api.Decision;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Setup;
import org.parlour.api.State;
import org.parlour.api.internal.script.Scripted;
import org.parlour.api.script.PerSeat;
import org.parlour.api.script.Script;
import org.parlour.api.script.ScriptedGame;
import org.parlour.api.script.Zone;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.testkit.Scenario;

/** Whoever does not follow suit shows that they have none, which very few deals may fit. */
class TricksTest {
    private static final Game GAME = new ScriptedGame(Info.of("tricks", 4, 4), Tricks::new) {};
    private static final Seat LAST = Seat.of(3);

    /** A card's hundreds are its suit. One step is a whole trick. */
    private static final class Tricks extends Script {
        final Zone<Integer> deck = pile("deck");
        final Zone<Integer> trick = row("trick");
        final PerSeat<Zone<Integer>> hands = perSeat(seat -> hand("hand"));

        Tricks(Setup setup) {
            super(setup);
        }

        @Override
        protected void setUp() {
            deck.add(IntStream.range(0, 52).mapToObj(TricksTest::card).toList());
            hands.forEach(hand -> deck.deal(13, hand));
        }

        @Override
        protected void step() {
            for (Seat seat : seats()) {
                Zone<Integer> hand = hands.of(seat);
                List<Integer> following = hand.where(
                        card -> trick.isEmpty() || card / 100 == trick.cards().get(0) / 100);
                hand.move(ask(seat, "play").one(following.isEmpty() ? hand : following), trick);
            }
            trick.clear();
        }
    }

    @Test
    void aSampleForgetsWhatIsTooUnlikelyToBeDealtAndKeepsTheTrick() {
        Match match =
                eachHoldsOneSuit().play("play 100", "play 200", "play 300").match();

        State<?> sample = match.decision(LAST, Chance.seeded(0)).sample();

        assertThat(sample.view(Seats.of(LAST))).isEqualTo(match.view(Seats.of(LAST)));
        assertThat(sample.copy().view(match.seats()))
                .isEqualTo(sample.view(match.seats()))
                .isNotEqualTo(match.view(match.seats()));
    }

    @Test
    void aSampleHonoursWhatIsLikelyEnough() {
        Scenario game = Scenario.scenario(GAME).players("Ann", "Bob", "Cy", "Dee");
        // Ann has one card of the first suit, Cy eleven and Dee one.
        game.dice(100).dice(IntStream.range(13, 38).mapToObj(TricksTest::card).toArray());
        game.dice(IntStream.range(1, 12).mapToObj(TricksTest::card).toArray()).dice(312, 400, 112);
        Decision<?> decision = game.play("play 100", "play 300").match().decision(Seat.of(2), Chance.seeded(0));

        for (int count = 0; count < 50; count++) {
            Tricks sample = (Tricks) ((Scripted) decision.sample()).script();
            assertThat(sample.hands.of(Seat.of(1)).cards()).doesNotContain(112);
        }
    }

    private static Scenario eachHoldsOneSuit() {
        return Scenario.scenario(GAME)
                .players("Ann", "Bob", "Cy", "Dee")
                .dice(IntStream.range(0, 52).mapToObj(TricksTest::card).toArray());
    }

    private static int card(int index) {
        return 100 * (1 + index / 13) + index % 13;
    }
}
