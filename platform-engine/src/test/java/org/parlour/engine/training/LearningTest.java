package org.parlour.engine.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Outcome;
import org.parlour.api.Player;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.View;
import org.parlour.api.script.Counter;
import org.parlour.api.script.Script;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.bots.Bots;
import org.parlour.engine.features.Vocabulary;
import org.parlour.engine.model.Guidance;
import org.parlour.engine.model.Model;
import org.parlour.engine.model.Trained;
import org.parlour.engine.text.InputException;
import org.parlour.engine.thinking.Effort;
import org.parlour.engine.thinking.SearchPlayer;
import org.parlour.engine.training.Lessons.Good;
import org.parlour.engine.training.Lessons.Prices;

/** What the bots make of a model. */
@Timeout(120)
class LearningTest {
    private static final Game MARKET = Lessons.market(6);
    private static final byte[] MODEL = Lessons.learn(MARKET, 20_000, Guidance.PLAYOUTS);
    private static final int DEALS = 100;

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void quickLearnsToReadTheTableWithAnyNumberOfSeats(int players) {
        assertThat(dearestSales(MARKET, with(MODEL), "random", players)).isLessThan(50);
        assertThat(dearestSales(MARKET, with(MODEL), "quick", players)).isGreaterThan(90);
    }

    @Test
    void aStateWrittenByHandIsLearntFromItsView() {
        Game stall = new Lessons.Stall();
        Bots bots = Bots.builtIn().withModel("stall", "", Lessons.learn(stall, 20_000, Guidance.PLAYOUTS));

        assertThat(dearestSales(stall, bots, "quick", 1)).isGreaterThan(90);
    }

    @Test
    void easyMostlyPlaysWellAndNormalAlways() {
        assertThat(dearestSales(MARKET, with(MODEL), "easy", 2)).isBetween(55, 90);
        assertThat(dearestSales(MARKET, with(MODEL), "normal", 2)).isGreaterThan(90);
    }

    @Test
    void aSeedLearnsTheSameModel() {
        assertThat(Lessons.learn(MARKET, 2_000, Guidance.PRIORS))
                .isEqualTo(Lessons.learn(MARKET, 2_000, Guidance.PRIORS));
    }

    @Test
    void aModelFromBeforeASmallChangeStillHelps() {
        Game changed = Lessons.game(MARKET.info().rules(2), setup -> new Lessons.Market(setup, 8) {
            {
                counter("tax", 3);
                value(true);
            }
        });

        assertThat(with(MODEL).warnings(changed)).isEmpty();
        assertThat(dearestSales(changed, with(MODEL), "quick", 2))
                .isGreaterThan(dearestSales(changed, with(MODEL), "random", 2) + 20);
        assertThat(Training.isUpToDate(MARKET, with(MODEL))).isTrue();
        assertThat(Training.isUpToDate(changed, with(MODEL))).isFalse();
        assertThat(Training.isUpToDate(Lessons.market(7), with(MODEL))).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"market", "trades"})
    void aModelForOtherRulesIsNamedAndLeftAside(String id) {
        Game other = Lessons.game(Info.of(id, 2, 2), Lessons.Trades::new);
        Bots bots = Bots.builtIn().withModel(id, "old.model", MODEL);

        assertThat(bots.warnings(other))
                .singleElement()
                .extracting(warning -> warning.in(Locale.ENGLISH))
                .asString()
                .contains("old.model", "other rules");
        assertThatThrownBy(() -> bots.player(other, "quick")).hasMessageContaining("parlour train " + id);
    }

    @Test
    void aModelThatHasLearntNothingYetIsStillForItsOwnRules() {
        assertThat(with(Lessons.learn(MARKET, 1, Guidance.PRIORS)).warnings(MARKET))
                .isEmpty();
    }

    static Stream<byte[]> damaged() {
        byte[] flipped = MODEL.clone();
        flipped[MODEL.length / 2] ^= 1;
        byte[] badSum = MODEL.clone();
        badSum[MODEL.length - 6] ^= 1;
        return Stream.of(new byte[0], new byte[] {'h', 'i'}, Arrays.copyOf(MODEL, MODEL.length - 1), flipped, badSum);
    }

    @ParameterizedTest
    @MethodSource("damaged")
    void aDamagedModelIsNamedAndTheLevelsPlayWithoutIt(byte[] file) {
        Bots bots = with(file);

        assertThat(bots.warnings(MARKET))
                .singleElement()
                .extracting(warning -> warning.in(Locale.ENGLISH))
                .asString()
                .contains("market.model", "damaged");
        assertThat(choice(start(MARKET, 2, 0), bots.player(MARKET, "normal"), 0))
                .startsWith("sell ");
    }

    @Test
    void quickIsOfferedOnlyWithAModel() {
        assertThat(with(MODEL).ids(MARKET)).contains("quick");
        assertThat(Bots.builtIn().ids(MARKET)).doesNotContain("quick");
        assertThatThrownBy(() -> Bots.builtIn().player(MARKET, "quick"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("parlour train market");
    }

    @Test
    void aBotLearnsWhenToMoveOutOfTurn() {
        Game game = Lessons.game(Info.of("grab", 2, 2), setup -> new Script(setup) {
            final Counter prize = counter("prize", 0);

            @Override
            protected void setUp() {
                prize.set(roll(2) == 1 ? 5 : -5);
            }

            @Override
            protected void step() {
                ask(Seat.FIRST, "wait")
                        .option("wait", () -> end(Outcome.highest(0, 0)))
                        .meanwhile(
                                Seats.of(Seat.of(1)),
                                (seat, own) -> own.option("grab", () -> end(Outcome.highest(0, prize.get()))))
                        .choose();
            }

            @Override
            protected View view(Seats viewer) {
                return new Prices(Map.of(Good.FIGS, prize.get()));
            }
        });
        Bots bots = Bots.builtIn().withModel("grab", "", Lessons.learn(game, 10_000, Guidance.PLAYOUTS));

        for (int seed = 0; seed < 10; seed++) {
            Match match = start(game, 2, seed);
            for (String kind : List.of("quick", "normal")) {
                Optional<?> move =
                        bots.player(game, kind).chooseOrWait(match.decision(Seat.of(1), Chance.seeded(seed)));
                assertThat(move.isPresent()).isEqualTo(prices(match).get(Good.FIGS) > 0);
            }
        }
    }

    /** To play on wins one game in four, and loses the rest by far. */
    @Test
    void aBotDoesNotEndAGameThatItIsLosingOnlyToLoseByLess() {
        Game game = Lessons.game(Info.of("behind", 2, 2), setup -> new Script(setup) {
            @Override
            protected void step() {
                ask(Seat.FIRST, "end")
                        .option("end", () -> end(Outcome.highest(99, 100)))
                        .option("go-on", () -> end(roll(4) == 1 ? Outcome.highest(101, 100) : Outcome.highest(0, 100)))
                        .choose();
            }
        });
        Model blank = Model.blank("behind").withUse(0, Guidance.LEAVES);
        Trained trained = new Trained(blank.withWeights(blank.networks(), 100), game.info(), new Vocabulary());
        Player normal = new SearchPlayer(game.info(), Effort.NORMAL, Optional.of(trained), false);

        assertThat(IntStream.range(0, 20).mapToObj(seed -> choice(start(game, 2, 0), normal, seed)))
                .filteredOn("go-on"::equals)
                .hasSizeGreaterThan(12);
    }

    private static Bots with(byte[] model) {
        return Bots.builtIn().withModel("market", "market.model", model);
    }

    /** In how many of a hundred deals the first move sells a good that none is dearer than. */
    private static int dearestSales(Game game, Bots bots, String kind, int players) {
        Player player = bots.player(game, kind);
        int dearest = 0;
        for (int seed = 0; seed < DEALS; seed++) {
            Match match = start(game, players, seed);
            Good sold = Good.valueOf(
                    choice(match, player, seed).substring("sell ".length()).toUpperCase(Locale.ROOT));
            dearest +=
                    prices(match).get(sold).equals(Collections.max(prices(match).values())) ? 1 : 0;
        }
        return dearest;
    }

    private static Map<Good, Integer> prices(Match match) {
        return ((Prices) match.view(Seats.NONE)).today();
    }

    private static String choice(Match match, Player player, int seed) {
        return player.choose(match.decision(Seat.FIRST, Chance.seeded(-seed - 1)))
                .text();
    }

    private static Match start(Game game, int players, int seed) {
        return Match.of(game)
                .players(Stream.of("Ann", "Bob", "Cy").limit(players).toArray(String[]::new))
                .dice(Chance.seeded(seed))
                .start();
    }
}
