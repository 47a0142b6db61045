package org.parlour.engine.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.parlour.engine.bots.TreeGame.ask;
import static org.parlour.engine.bots.TreeGame.drawn;
import static org.parlour.engine.bots.TreeGame.end;
import static org.parlour.engine.bots.TreeGame.forEver;
import static org.parlour.engine.bots.TreeGame.move;
import static org.parlour.engine.bots.TreeGame.open;
import static org.parlour.engine.bots.TreeGame.roll;
import static org.parlour.engine.bots.TreeGame.won;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Move;
import org.parlour.api.Option;
import org.parlour.api.Outcome;
import org.parlour.api.Outcome.Result;
import org.parlour.api.Phase;
import org.parlour.api.Seats;
import org.parlour.api.SetupException;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.RulesException;
import org.parlour.engine.bots.Bots;
import org.parlour.engine.bots.FakePlayer;
import org.parlour.engine.bots.TreeGame;
import org.parlour.engine.bots.TreeGame.Position;
import org.parlour.engine.simulation.Distribution.Bin;
import org.parlour.engine.text.InputException;

@Timeout(120)
class SimulationTest {
    private static final Info FOR_TWO = Info.of("tree", 2, 2);
    private static final Game DUEL = new TreeGame(FOR_TWO, dice -> duel(0, dice.roll(3), 0));

    private final Simulation simulation = Simulation.of(DUEL, 7, "mcts:5", "random");

    /** Each seat in turn may add a die to its score, until one stops. */
    private static Position duel(int seat, int first, int second) {
        return ask(
                seat,
                move("stop", end(Outcome.highest(first, second))),
                roll(
                        "roll",
                        dice -> seat == 0
                                ? duel(1, first + dice.roll(6), second)
                                : duel(0, first, second + dice.roll(6))));
    }

    @Test
    void aRecordHasTheChecksThatAMatchWouldGiveItUnlessTheyAreDeclined() {
        List<MatchRecord> records = new ArrayList<>();
        simulation.play(0, 1, records::add);
        simulation.withoutChecks().play(0, 1, records::add);

        assertThat(records.get(0))
                .isEqualTo(Match.replay(DUEL, records.get(1), Chance.seeded(0)).record());
        assertThat(records.get(1).checks()).containsOnly("");
    }

    @Test
    void recordsReplayToTheFiguresThatWereCounted() {
        List<MatchRecord> records = new ArrayList<>();
        Results results = simulation.play(0, 200, records::add);
        List<Match> matches = records.stream()
                .map(record -> Match.replay(DUEL, record, Chance.seeded(0)))
                .toList();

        assertThat(results.games()).isEqualTo(200);
        assertThat(results.moves())
                .isEqualTo(matches.stream()
                        .mapToLong(match -> match.steps().size())
                        .sum());
        assertThat(results.draws()).isPositive().isEqualTo(count(matches, "Bot 1", Result.DRAW));
        assertThat(results.bots().get(0).wins()).isEqualTo(count(matches, "Bot 1", Result.WIN));
        assertThat(results.bots().get(1).wins()).isEqualTo(count(matches, "Bot 2", Result.WIN));
        assertThat(records.get(1).bots()).isEqualTo(Map.of("Bot 1", "mcts:5", "Bot 2", "random"));
        assertSame(results, simulation.play(0, 200));
    }

    @Test
    void botsRotateThroughTheSeats() {
        Results results = Simulation.of(open(3, ask(0, move("win", won(1)))), 1, "random", "random", "random")
                .play(0, 31);
        assertThat(results.seats()).extracting(Standing::wins).containsExactly(0L, 31L, 0L);
        assertThat(results.bots()).extracting(Standing::wins).containsExactly(10L, 11L, 10L);
    }

    @Test
    void rangesAddUpInAnyOrder() {
        assertSame(simulation.play(70, 200).plus(simulation.play(0, 70)), simulation.play(0, 200));
    }

    @Test
    void neighbouringSeedsShareNoGames() {
        Game lottery = open(1, ask(0, roll("draw", dice -> end(Outcome.points(dice.roll(1 << 30))))));
        List<MatchRecord> records = new ArrayList<>();
        for (int seed = 0; seed < 20; seed++) {
            Simulation.of(lottery, seed, "random").play(0, 20, records::add);
        }
        assertThat(records).hasSize(400).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7})
    void threadsChangeNeitherTheFiguresNorTheOrderOfRecords(int threads) throws InterruptedException {
        List<MatchRecord> expected = new ArrayList<>();
        List<MatchRecord> records = new ArrayList<>();
        try (Run run = simulation.follow(5, 1_000, threads, played -> records.add(played.record()))) {
            assertSame(run.await(), simulation.play(5, 1_000, expected::add));
        }
        assertThat(records).isEqualTo(expected);
    }

    @Test
    void aClosedRunKeepsTheFirstSoManyGames() throws InterruptedException {
        List<MatchRecord> records = new ArrayList<>();
        Run run = simulation.follow(0, Long.MAX_VALUE, 3, played -> records.add(played.record()));
        while (run.results().games() == 0) {
            assertThat(run.await(Duration.ofMillis(5))).isFalse();
        }
        run.close();

        Results results = run.await();
        assertThat(records).hasSize((int) results.games());
        assertSame(results, simulation.play(0, results.games()));
    }

    @Test
    void aRunEndsWithTheFailureOfWhoeverTakesTheRecords() {
        IllegalStateException full = new IllegalStateException("the disk is full");
        try (Run run = simulation.follow(0, Long.MAX_VALUE, 2, played -> {
            throw full;
        })) {
            assertThatThrownBy(run::await).isSameAs(full);
        }
    }

    @Test
    void anEndlessGameStopsAtTheStepLimit() {
        Results results = Simulation.of(open(1, forEver()), 1, "random").play(0, 1);
        assertThat(results.unfinished()).isEqualTo(1);
        assertThat(results.moves()).isEqualTo(100_000);
        assertThat(results.draws()).isZero();
    }

    @Test
    void aFaultComesWithARecordThatThrowsAgain() {
        Position risky = ask(1, roll("roll", dice -> dice.roll(6) == 6 ? fail() : drawn()));
        Game game = open(2, ask(0, move("begin", risky)));
        Simulation faulty = Simulation.of(game, 1, "random", "random");
        Results results = faulty.play(60, 120).plus(faulty.play(0, 60));

        Fault fault = results.firstFault().orElseThrow();
        assertThat(results.faults()).isBetween(5L, 40L).isEqualTo(120 - results.draws());
        assertThat(faulty.play(0, fault.number()).faults()).isZero();
        assertThat(fault.record().steps().get(1).chance()).containsExactly("6");
        assertThrowsAgain(game, fault);
    }

    @Test
    void soDoesAFaultInTheSetup() {
        Game game = new TreeGame(FOR_TWO, dice -> dice.roll(2) == 2 ? fail() : drawn());
        assertThrowsAgain(
                game,
                Simulation.of(game, 1, "random", "random")
                        .play(0, 30)
                        .firstFault()
                        .orElseThrow());
    }

    @Test
    void aBotThatCheatsPlaysTheDefaultMove() {
        Game game = open(1, ask(0, move("default", won(0)), move("other", drawn())));
        Bots known = Bots.builtIn().with(new FakePlayer(() -> Move.of("cheat")));
        Results results =
                Simulation.of(game, 1, List.of("fake"), Map.of(), known).play(0, 9);

        assertThat(results.bots().get(0).wins()).isEqualTo(9);
        assertThat(results.botFaults()).isEqualTo(9);
        assertThat(results.firstBotFault().orElseThrow().in(Locale.ENGLISH)).contains("fake chose \"cheat\"");
    }

    @Test
    void aBadSetupIsRefusedBeforeAnyGame() {
        Game fussy = new TreeGame(FOR_TWO, dice -> {
            throw new SetupException("Those options do not go together");
        });
        assertThatThrownBy(() -> Simulation.of(fussy, 1, "random", "random")).isInstanceOf(InputException.class);
        assertThatThrownBy(() -> Simulation.of(DUEL, 1, "random")).hasMessageContaining("exactly 2 players");
        assertThatThrownBy(() -> Simulation.of(DUEL, 1, "random", "mtcs")).hasMessageContaining("\"mtcs\"");
        assertThatThrownBy(() -> Simulation.of(DUEL, 1, "random", "mcts:0")).hasMessageContaining("iterations");
    }

    @Test
    void lengthsAndScoresAreThoseOfTheGames() {
        Game game = open(2, ask(0, move("serve", ask(1, move("return", end(Outcome.highest(7, 3)))))));

        Results results = Simulation.of(game, 1, "random", "random").play(0, 4);

        assertThat(results.lengths().bins()).containsExactly(new Bin(2, 2, 4));
        assertThat(results.seats().get(1).scores().bins()).containsExactly(new Bin(3, 3, 4));
        assertThat(results.bots().get(0).scores())
                .returns(4L, Distribution::count)
                .returns(3, Distribution::min)
                .returns(7, Distribution::max);
        assertThat(results.share(results.bots().get(0).wins())).isEqualTo(Estimate.share(2, 4));
    }

    @Test
    void aSimulationSaysWhatItPlaysWithEveryOptionSpelledOut() {
        Game game = new TreeGame(FOR_TWO.options(Option.range("rounds", 1, 9, 2)), dice -> drawn());

        assertThat(Simulation.of(game, 7, "random", "random"))
                .returns(game, Simulation::game)
                .returns(7L, Simulation::seed)
                .returns(Map.of("rounds", "2"), Simulation::options);
    }

    @Test
    void unfinishedGamesAddUp() {
        Results endless = Simulation.of(open(1, forEver()), 1, "random").play(0, 1);

        assertThat(endless.plus(endless).unfinished()).isEqualTo(2);
    }

    @Test
    void botsFaultsAddUpAndTheEarliestIsKept() {
        AtomicInteger tries = new AtomicInteger();
        Bots known = Bots.builtIn().with(new FakePlayer(() -> Move.of("cheat " + tries.incrementAndGet())));
        Game game = open(1, ask(0, move("begin", ask(0, move("finish", drawn())))));
        Simulation cheated = Simulation.of(game, 1, List.of("fake"), Map.of(), known);
        Results early = cheated.play(0, 2);

        Results both = cheated.play(2, 5).plus(early);

        assertThat(both.botFaults()).isEqualTo(10);
        assertThat(both.firstBotFault().orElseThrow().in(Locale.ENGLISH)).contains("\"cheat 1\"");
    }

    @Test
    void aGameThatAsksNobodyAndHasNoOutcomeIsAFaultAndStillCounted() {
        Position stuck = new Position(new Limbo("limbo", Seats.NONE), List.of());

        Results results =
                Simulation.of(open(1, ask(0, move("go", stuck))), 1, "random").play(0, 3);

        assertThat(results).returns(3L, Results::games).returns(3L, Results::faults);
        assertThat(results.firstFault().orElseThrow().cause()).hasMessageContaining("no outcome");
        assertThat(results.firstFault().orElseThrow().record().steps()).hasSize(1);
    }

    @Test
    void aRunSaysWhetherItHasEnded() throws InterruptedException {
        try (Run endless = simulation.start(0, Long.MAX_VALUE, 1);
                Run brief = simulation.start(0, 3, 1)) {
            assertThat(endless.await(Duration.ZERO)).isFalse();
            assertThat(brief.await(Duration.ofMinutes(1))).isTrue();
            assertThat(brief.elapsed()).isPositive();
        }
    }

    @Test
    void closingARunInterruptsItsGames() throws InterruptedException {
        CountDownLatch thinking = new CountDownLatch(1);
        CountDownLatch stopped = new CountDownLatch(1);
        Game slow = open(1, ask(0, roll("think", dice -> {
            thinking.countDown();
            while (!Thread.currentThread().isInterrupted()) {
                LockSupport.park();
            }
            stopped.countDown();
            return drawn();
        })));
        Run run = Simulation.of(slow, 1, "random").start(0, 1, 1);
        thinking.await();

        run.close();

        assertThat(stopped.await(1, TimeUnit.MINUTES)).isTrue();
    }

    @Test
    void aRangeMayBeEmptyButNotBackwards() throws InterruptedException {
        try (Run run = simulation.start(5, 5, 2)) {
            assertThat(run.await().games()).isZero();
        }
        assertThatThrownBy(() -> simulation.play(5, 4)).hasMessage("Not a range of game numbers: 5 to 4");
        assertThatThrownBy(() -> simulation.start(-1, 4, 2)).hasMessage("Not a range of game numbers: -1 to 4");
    }

    private record Limbo(String name, Seats acting) implements Phase {}

    private static Position fail() {
        throw new ArithmeticException("a slip");
    }

    private static void assertThrowsAgain(Game game, Fault fault) {
        assertThat(fault.cause()).hasMessage("a slip");
        assertThatThrownBy(() -> Match.replay(game, fault.record(), Chance.seeded(0)))
                .isInstanceOf(RulesException.class)
                .hasRootCauseMessage("a slip");
    }

    private static long count(List<Match> matches, String player, Result result) {
        return matches.stream()
                .filter(match -> match.phase()
                                .outcome()
                                .orElseThrow()
                                .result(match.seat(player))
                                .orElseThrow()
                        == result)
                .count();
    }

    private static void assertSame(Results actual, Results expected) {
        assertThat(actual).usingRecursiveComparison().isEqualTo(expected);
    }
}
