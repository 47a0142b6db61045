package org.parlour.engine.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.parlour.engine.bots.TreeGame.ask;
import static org.parlour.engine.bots.TreeGame.move;
import static org.parlour.engine.bots.TreeGame.won;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.parlour.api.Context;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Seat;
import org.parlour.engine.Match;
import org.parlour.engine.bots.TreeGame;

class TalliesTest {
    /** The first seat is the thief, rolls a die for coins, and wins with a 5 or 6. The two guards count nothing. */
    private static final Game THEFT = tagging((context, die) -> {
        context.tag(Seat.FIRST, "role", "thief");
        context.tag(Seat.of(1), "role", "guard");
        context.tag(Seat.of(2), "role", "guard");
        context.count(Seat.FIRST, "coins", die - 1);
        context.count(Seat.FIRST, "coins", 1);
    });

    private final Simulation simulation = Simulation.of(THEFT, 1, "random", "random", "random");

    @Test
    void figuresAreThoseThatCanBeWorkedOut() {
        Tallies tallies = simulation.play(0, 30_000).tallies();
        Map<String, Tallies.Tag> roles = tallies.tags().get("role");
        Tallies.Count coins = tallies.counts().get("coins");

        assertThat(roles.get("thief").seats()).isEqualTo(30_000);
        assertThat(roles.get("guard").seats()).isEqualTo(60_000);
        assertThat(roles.get("guard").wins() + roles.get("thief").wins()).isEqualTo(30_000);
        assertHolds(roles.get("thief").share(), 1.0 / 3);
        assertHolds(coins.mean(), 3.5 / 3);
        assertHolds(coins.winners(), 11.0 / 6);
        assertHolds(coins.others(), 10.0 / 12);
    }

    @Test
    void nineteenIntervalsInTwentyHoldTheTruth() {
        long holding = LongStream.range(0, 400)
                .mapToObj(run -> simulation
                        .play(200 + 100 * run, 300 + 100 * run)
                        .tallies()
                        .tags()
                        .get("role")
                        .get("thief")
                        .share())
                .filter(share -> share.low() <= 1.0 / 3 && 1.0 / 3 <= share.high())
                .count();

        assertThat(holding).isBetween(365L, 393L);
    }

    @Test
    void kindsOfMoveAreCountedWhenOpenAndWhenTaken() {
        Choices choices = simulation.play(0, 1_000).choices();

        assertThat(choices.widths().count()).isEqualTo(Choices.GAMES);
        assertThat(choices.widths().mean().value()).isEqualTo(4);
        assertThat(choices.kinds()).containsOnlyKeys("buy rope", "wait", "B2");
        assertThat(choices.kinds().values()).extracting(Choices.Kind::open).containsOnly(200L);
        assertThat(choices.kinds().get("buy rope").taken()).isBetween(75L, 125L);
    }

    @Test
    void aForcedMoveIsNoPreference() {
        Game forced = TreeGame.open(2, ask(0, move("pay toll", ask(1, move("left", won(0)), move("right", won(1))))));

        assertThat(Simulation.of(forced, 1, "random", "random")
                        .play(0, 50)
                        .choices()
                        .kinds())
                .containsOnlyKeys("left", "right");
    }

    @Test
    void withTooManyValuesTheSameOnesAreKeptHoweverTheGamesAreSplit() {
        Simulation many = Simulation.of(
                tagging((context, die) -> context.tag(Seat.FIRST, "lot", "lot " + context.roll(2_000))),
                1,
                "random",
                "random",
                "random");

        Tallies whole = many.play(0, 3_000).tallies();

        assertThat(whole.tags().get("lot")).hasSize(500);
        assertThat(many.play(1_000, 3_000).plus(many.play(0, 1_000)).tallies().tags())
                .isEqualTo(whole.tags());
        assertThat(whole.overflow().orElseThrow().in(Locale.ENGLISH)).contains("parlour.limit.tags");
    }

    @Test
    void resultsCanBeSentToAnotherMachine() throws IOException, ClassNotFoundException {
        Results results = simulation.play(0, 50);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(results);
        }

        assertThat(new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject())
                .usingRecursiveComparison()
                .isEqualTo(results);
    }

    @Test
    void noPlayerHearsOfThem() {
        Match match = Match.of(THEFT).players("Ann", "Bob", "Cy").start();

        assertThat(match.events(match.seats())).isEmpty();
    }

    private static void assertHolds(Estimate estimate, double exact) {
        double width = estimate.high() - estimate.low();
        assertThat(width).isLessThan(0.07);
        assertThat(estimate.value()).isCloseTo(exact, within(width));
    }

    private static Game tagging(BiConsumer<Context, Integer> tag) {
        return new TreeGame(Info.of("tree", 3, 3), dice -> {
            int die = dice.roll(6);
            tag.accept((Context) dice, die);
            TreeGame.Position end = won(die > 4 ? 0 : 1);
            return ask(0, move("buy rope", end), move("buy rope cheaply", end), move("wait", end), move("B2", end));
        });
    }
}
