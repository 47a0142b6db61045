package org.parlour.engine.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.parlour.engine.bots.TreeGame.ask;
import static org.parlour.engine.bots.TreeGame.drawn;
import static org.parlour.engine.bots.TreeGame.end;
import static org.parlour.engine.bots.TreeGame.forEver;
import static org.parlour.engine.bots.TreeGame.move;
import static org.parlour.engine.bots.TreeGame.open;
import static org.parlour.engine.bots.TreeGame.roll;
import static org.parlour.engine.bots.TreeGame.secret;
import static org.parlour.engine.bots.TreeGame.won;

import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.parlour.api.Game;
import org.parlour.api.Outcome;
import org.parlour.api.Phase;
import org.parlour.api.Player;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.Roster;
import org.parlour.engine.bots.TreeGame.Branch;
import org.parlour.engine.bots.TreeGame.Position;
import org.parlour.engine.text.InputException;
import org.parlour.engine.thinking.MctsBot;

class MctsTest {
    private static final Branch SETTLE = move("settle", drawn());

    private final AtomicInteger plays = new AtomicInteger();

    @Test
    void expectsTheRivalToFindTheOneGoodReply() {
        Position trap = oneOf(1, 5, reply -> won(reply == 3 ? 1 : 0));
        assertThat(choices(open(2, ask(0, move("hope", trap), SETTLE)))).containsOnly("settle");
    }

    @Test
    void expectsATeamMateToHelp() {
        Position together = end(Outcome.win(Seats.all(2)));
        Position passed = oneOf(1, 5, reply -> reply == 3 ? together : won(2));
        assertThat(choices(open(3, ask(0, SETTLE, move("trust", passed))))).containsOnly("trust");
    }

    @Test
    void weighsTheOdds() {
        Branch longShot = roll("long shot", dice -> won(dice.roll(6) <= 2 ? 0 : 1));
        Branch favourite = roll("favourite", dice -> won(dice.roll(6) <= 4 ? 0 : 1));
        assertThat(choices(open(2, ask(0, longShot, SETTLE, favourite)))).containsOnly("favourite");
    }

    @Test
    void plansToUseWhatAnOpenRollShows() {
        Branch look = roll("look", dice -> guess(0, dice.roll(4) - 1));
        assertThat(choices(open(2, ask(0, SETTLE, look)))).containsOnly("look");
    }

    @Test
    void doesNotPlanToKnowASecret() {
        Game game = secret(2, dice -> ask(0, move("guess", guess(0, dice.roll(4) - 1)), SETTLE));
        assertThat(choices(game)).containsOnly("settle");
    }

    @Test
    void doesNotExpectTheRivalToKnowOurSecret() {
        int ourCard = 2;
        assertThat(choices(secret(2, dice -> ask(0, SETTLE, move("dare", guess(1, ourCard))))))
                .containsOnly("dare");
    }

    @Test
    void doesNotExpectTheRivalToSeeOurPendingMove() {
        Position atOnce = new Position(Phase.of("hide", Seats.all(2)), List.of(SETTLE, move("hide", guess(1, 0))));
        assertThat(choices(secret(2, dice -> atOnce))).containsOnly("hide");
    }

    @Test
    void plansItsOwnMovesInAGameWithSecrets() {
        assertThat(choices(secret(2, dice -> ask(0, SETTLE, move("plan", guess(0, 1))))))
                .containsOnly("plan");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 1_000_000})
    void playsForScoreOnAnyScale(int unit) {
        Branch sure = move("sure", end(Outcome.points(-4 * unit)));
        Branch gamble = roll("gamble", dice -> end(Outcome.points((dice.roll(4) == 1 ? 20 : -9) * unit)));
        Branch dazzle = roll("dazzle", dice -> end(Outcome.points((dice.roll(20) == 1 ? 25 : -9) * unit)));
        assertThat(choices(open(1, ask(0, sure, gamble, dazzle)))).containsOnly("gamble");
    }

    @Test
    void goesForThePuzzlesBestEndAndNotItsBestAverage() {
        Position needle = oneOf(0, 6, pick -> end(Outcome.highest(pick == 4 ? 100 : 0)));
        assertThat(choices(open(1, ask(0, move("fair", end(Outcome.highest(60))), move("needle", needle)))))
                .containsOnly("needle");
    }

    @Test
    void takesAWinNow() {
        Position later = ask(1, move("wait", ask(0, move("win", won(0)))));
        assertThat(choices(open(2, ask(0, move("dally", later), move("win", won(0))))))
                .containsOnly("win");
    }

    @Test
    void givesUpOnPlayoutsThatNeverEnd() {
        Game game = open(2, ask(0, move("resign", won(1)), move("stall", forEver())));
        assertThat(choice(game, player(game, "mcts:10"), 1)).isEqualTo("stall");
    }

    @Test
    void playsAndExpectsOnlySensibleMoves() {
        Position mercy = ask(1, move("punish?", won(1)), move("spare", won(0)));
        Game game = open(2, ask(0, move("cheat?", won(0)), SETTLE, move("ask", mercy)));
        assertThat(choices(game)).containsOnly("ask");
        assertThat(choices(game, "random")).contains("cheat?");
    }

    @Test
    void repeatsItselfForASeed() {
        Game game = open(2, oneOf(0, 9, pick -> drawn()));
        assertThat(choices(game, "mcts:20")).isEqualTo(choices(game, "mcts:20"));
        assertThat(choices(game, "mcts:20").stream().distinct()).hasSizeGreaterThan(1);
    }

    @Test
    void runsAsManyIterationsAsItIsTold() {
        Game game = open(2, ask(0, counted("left"), counted("right")));
        choice(game, player(game, " MCTS : 123 "), 1);
        assertThat(plays).hasValue(123);
    }

    @Test
    void stopsWhenInterrupted() {
        Game game = open(2, ask(0, counted("left"), counted("right")));
        Thread.currentThread().interrupt();
        String choice = choice(game, player(game, "mcts:1000"), 1);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(choice).isIn("left", "right");
        assertThat(plays).hasValue(0);
    }

    @Test
    void pondersALoneMoveOnlyWhereHasteWouldBetrayIt() {
        Game secret = secret(2, dice -> ask(0, counted("pass")));
        Game open = open(2, ask(0, counted("pass")));
        choice(secret, MctsBot.unwatched(player(secret, "mcts:50")), 1);
        choice(open, player(open, "mcts:50"), 1);
        assertThat(plays).hasValue(0);

        choice(secret, player(secret, "mcts:50"), 1);
        assertThat(plays).hasValue(50);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-5", "many", "10000001", "99999999999999999999"})
    void refusesAnImpossibleNumberOfIterations(String iterations) {
        assertThatThrownBy(() -> player(open(2, drawn()), "mcts:" + iterations))
                .hasMessageContainingAll("\"" + iterations + "\"", "10,000,000")
                .isInstanceOfSatisfying(
                        InputException.class,
                        e -> assertThat(e.in(Locale.CHINESE)).contains("迭代次数"));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void playsOnToAnEndThatLiesFarBeyondItsTree(int players) {
        Position good = end(Outcome.win(Seat.FIRST));
        Position bad = end(Outcome.win(Seats.NONE));
        Game game = open(players, ask(0, move("bad", after(100, bad)), SETTLE, move("good", after(100, good))));

        assertThat(choices(game, "mcts:10")).containsOnly("good");
    }

    @Test
    void doesNotTakeAGameForAPuzzleWhenItsLuckComesLate() {
        Position dazzle = ask(0, roll("roll", dice -> end(Outcome.points(dice.roll(5) == 1 ? 11 : 0))));
        Game game = open(1, ask(0, move("sure", end(Outcome.points(10))), move("dazzle", after(70, dazzle))));

        assertThat(choices(game, "mcts:200")).containsOnly("sure");
    }

    @Test
    void prefersSecondPlaceToThirdButADrawToEither() {
        Branch second = move("second", end(Outcome.highest(2, 3, 1)));
        Branch third = move("third", end(Outcome.highest(2, 4, 3)));

        assertThat(choices(open(3, ask(0, third, second)), "mcts:100")).containsOnly("second");
        assertThat(choices(open(3, ask(0, second, SETTLE)), "mcts:100")).containsOnly("settle");
    }

    @Test
    void playsForItsLeadOverTheBestRivalInAGameOfPoints() {
        Branch rich = move("rich", end(Outcome.points(50, 0, 49)));
        Branch ahead = move("ahead", end(Outcome.points(10, 5, 5)));
        Branch barely = move("barely", end(Outcome.points(3, 1, 1)));

        assertThat(choices(open(3, ask(0, rich, ahead, barely)), "mcts:100")).containsOnly("ahead");
    }

    @Test
    void aloneItPutsAWinBeforeAnyScoreAndThenPlaysForScore() {
        Branch rich = move("lose richly", end(Outcome.win(Seats.NONE).scores(1_000_000)));
        Branch poor = move("win poorly", end(Outcome.win(Seat.FIRST).scores(1)));
        Branch well = move("win well", end(Outcome.win(Seat.FIRST).scores(2)));

        assertThat(choices(open(1, ask(0, rich, poor, well)), "mcts:100")).containsOnly("win well");
    }

    @ParameterizedTest
    @ValueSource(strings = {"mcts", "mcts:1"})
    void needsNoNumberOfIterationsAndOneWillDo(String bot) {
        Game game = open(2, ask(0, counted("left"), counted("right")));

        assertThat(choice(game, player(game, bot), 1)).isIn("left", "right");
    }

    @Test
    void goesForThePuzzlesBestEndThoughOnlyAPlayoutHasSeenIt() {
        Position needle = oneOf(0, 4, pick -> end(Outcome.points(pick == 2 ? 100 : 0)));
        Game game = open(1, ask(0, move("fair", end(Outcome.points(60))), move("needle", after(70, needle))));

        assertThat(choices(game, "mcts:500")).containsOnly("needle");
    }

    /** The position, at the end of so many forced moves. */
    private static Position after(int moves, Position position) {
        return moves == 0 ? position : ask(0, move("on", after(moves - 1, position)));
    }

    private Branch counted(String text) {
        return roll(text, dice -> {
            plays.incrementAndGet();
            return drawn();
        });
    }

    /** One of two seats guesses at one of four, and wins if it is right. */
    private static Position guess(int seat, int answer) {
        return oneOf(seat, 4, guess -> won(guess == answer ? seat : 1 - seat));
    }

    private static Position oneOf(int seat, int count, IntFunction<Position> next) {
        return ask(
                seat,
                IntStream.range(0, count)
                        .mapToObj(pick -> move("pick " + pick, next.apply(pick)))
                        .toArray(Branch[]::new));
    }

    private static List<String> choices(Game game) {
        return choices(game, "mcts:2000");
    }

    private static List<String> choices(Game game, String bot) {
        return IntStream.range(0, 10)
                .mapToObj(seed -> choice(game, player(game, bot), seed))
                .toList();
    }

    private static Player player(Game game, String bot) {
        return Bots.builtIn().player(game, bot);
    }

    private static String choice(Game game, Player player, int seed) {
        Roster roster = new Roster();
        IntStream.range(0, game.info().minPlayers()).forEach(seat -> roster.addBot("any"));
        Match match = Match.of(game).players(roster).dice(Chance.seeded(seed)).start();
        return player.choose(match.decision(Seat.FIRST, Chance.seeded(-seed))).text();
    }
}
