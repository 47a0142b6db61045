package org.parlour.engine.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.script.Script;
import org.parlour.engine.RulesException;
import org.parlour.engine.bots.Bots;

@Timeout(120)
class TrainingTest {
    private static final Info TWO = Info.of("market", 2, 2);

    @Test
    void aStopKeepsTheBestSoFar() {
        AtomicInteger asked = new AtomicInteger();
        List<Training.Progress> rounds = new ArrayList<>();
        Game game = Lessons.market(6);

        Training.Result result =
                training(game, () -> asked.incrementAndGet() > 40_000).run(rounds::add);

        assertThat(result.end()).isEqualTo(Training.End.STOPPED);
        assertThat(rounds).singleElement().matches(Training.Progress::isBest);
        assertThat(Training.isUpToDate(
                        game,
                        Bots.builtIn().withModel("market", "", result.model().orElseThrow())))
                .isTrue();
    }

    @Tag("soak")
    @Test
    void itStopsWhenItNoLongerGains() {
        Training.Result result =
                training(choosing("heads", "tails"), () -> false).run(progress -> {});

        assertThat(result.end()).isEqualTo(Training.End.NO_GAIN);
        assertThat(result.trial().orElseThrow().share().value()).isEqualTo(0.5);
    }

    @Test
    void aGameWithNoChoicesGetsAModelAtOnce() {
        Game game = choosing("roll");

        Training.Result result = training(game, () -> false).run(progress -> {});

        assertThat(result.end()).isEqualTo(Training.End.NO_DECISIONS);
        assertThat(Bots.builtIn()
                        .withModel("market", "", result.model().orElseThrow())
                        .player(game, "quick"))
                .isNotNull();
    }

    @Test
    void aRareFaultCostsOnlyItsGameAndAConstantOneIsThrown() {
        AtomicInteger asked = new AtomicInteger();

        Training.Result result =
                training(throwing(50), () -> asked.incrementAndGet() > 40_000).run(progress -> {});

        assertThat(result.fault()).get().asString().contains("a slip");
        assertThatThrownBy(() -> training(throwing(1), () -> false).run(progress -> {}))
                .isInstanceOf(RulesException.class)
                .hasMessageContaining("a slip");
    }

    @Test
    void theCheckFindsBotsThatDoNoBetterThanRandom() {
        assertThat(verdict(choosing("heads", "tails"))).isEqualTo(BotCheck.Verdict.NO_BETTER);
        assertThat(verdict(choosing("roll"))).isEqualTo(BotCheck.Verdict.FINE);
        assertThat(verdict(Lessons.market(6))).isEqualTo(BotCheck.Verdict.FINE);
    }

    @Test
    void theCheckFindsGamesThatOnlyAFoolWouldEnd() {
        Game game = Lessons.game(TWO, setup -> new Script(setup) {
            @Override
            protected void step() {
                for (Seat seat : seats()) {
                    ask(seat, "stare")
                            .option("stare", () -> {})
                            .option("blink", () -> end(Outcome.win(next(seat))))
                            .choose();
                }
            }
        });

        assertThat(verdict(game)).isEqualTo(BotCheck.Verdict.ENDLESS);
    }

    private static BotCheck.Verdict verdict(Game game) {
        return BotCheck.of(game, Bots.builtIn(), Map.of()).verdict();
    }

    private static Training training(Game game, BooleanSupplier stopped) {
        return new Training(game, Bots.builtIn(), OptionalInt.empty(), Map.of(), Duration.ofMinutes(10), 1, stopped);
    }

    /** Whatever is chosen, a die picks the winner. */
    private static Game choosing(String... words) {
        return Lessons.game(TWO, setup -> new Script(setup) {
            @Override
            protected void step() {
                for (int turn = 0; turn < 2; turn++) {
                    ask(Seat.of(turn % 2), "call").one(List.of(words));
                }
                end(Outcome.win(Seat.of(roll(2) - 1)));
            }
        });
    }

    /** The market, but that one game in so many throws. */
    private static Game throwing(int every) {
        return Lessons.game(TWO, setup -> new Lessons.Market(setup, 6) {
            @Override
            protected void step() {
                super.step();
                if (turns.get() == 1 && roll(every) == 1) {
                    throw new IllegalStateException("a slip");
                }
            }
        });
    }
}
