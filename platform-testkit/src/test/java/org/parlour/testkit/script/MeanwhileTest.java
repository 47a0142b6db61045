package org.parlour.testkit.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.parlour.testkit.script.Kit.ANN;
import static org.parlour.testkit.script.Kit.BOB;
import static org.parlour.testkit.script.Kit.CY;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.bots.Answer;
import org.parlour.engine.bots.Bots;
import org.parlour.testkit.Scenario;

class MeanwhileTest {
    /** Whoever holds a c may stop Ann with it. */
    private static Scenario boast(Seat winnerIfStopped) {
        return Kit.play(kit -> kit.ask(ANN, "turn")
                .option("boast", () -> kit.end(Outcome.win(winnerIfStopped == ANN ? BOB : ANN)))
                .meanwhile(
                        kit.others(ANN),
                        (seat, may) -> may.option(
                                "stop",
                                kit.hands.of(seat).where("c"::equals),
                                card -> kit.end(Outcome.win(winnerIfStopped))))
                .choose());
    }

    @Test
    void onlyTheSeatThatHasSuchAMoveLearnsOfIt() {
        Scenario game = boast(BOB);
        assertThat(game.acting()).containsExactly("Ann");
        assertThat(game.match().phase().optionalSeats()).containsExactly(BOB, CY);
        assertThat(game.match().moves(BOB)).extracting(Move::text).containsExactly("stop c");
        assertThat(game.match().moves(CY)).isEmpty();
        assertThat(game.refusalOf("Cy", "stop c")).isEqualTo("It is not Cy's decision: the game is waiting for Ann");
    }

    @Test
    void whoeverMovesFirstDecidesWhatHappens() {
        assertThat(boast(BOB).playAs("Bob", "stop c").outcome()).isEqualTo(Outcome.win(BOB));
        assertThat(boast(BOB).play("boast").outcome()).isEqualTo(Outcome.win(ANN));
        Match match = boast(BOB).playAs("Bob", "stop c").match();
        assertThat(Match.replay(match.game(), match.record(), Chance.seeded(0))
                        .phase()
                        .outcome())
                .contains(Outcome.win(BOB));
    }

    @Test
    void afterSuchAMoveTheSeatThatIsWaitedForIsAskedAfresh() {
        Scenario game = Kit.play(kit -> {
            for (int round = 0; round < 2; round++) {
                kit.ask(ANN, "turn")
                        .option("go", () -> {})
                        .meanwhile(kit.seats(), (seat, may) -> may.option("offer", 1, 9, price -> {}))
                        .choose();
            }
        });
        assertThat(game.moves()).contains("go", "offer 1");
        game.playAs("Cy", "offer 4");
        assertThat(game.match().askedAt(ANN)).isEqualTo(1);
        assertThat(game.match().askedAt(BOB)).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"easy", "normal", "mcts:50"})
    void aBotTakesTheChanceOnlyIfItGains(String bot) {
        assertThat(answerOfBob(boast(BOB).match(), bot).move().text()).isEqualTo("stop c");
        assertThat(answerOfBob(boast(ANN).match(), bot).waits()).isTrue();
    }

    private static Answer answerOfBob(Match match, String bot) {
        return Answer.ask(Bots.builtIn().player(match.game(), bot), match, BOB, Chance.seeded(1), Runnable::run)
                .join();
    }

    @Test
    void severalSeatsThatAreAllWaitedForCanHaveOptionsToo() {
        Scenario game = Kit.play(kit -> kit.ask(kit.seats().without(ANN), "guess")
                .choose((seat, may) -> may.option(
                                "guess", List.of(1, 2), number -> kit.tell("{0} says {1}", seat, number))
                        .option("pass", () -> {})));
        assertThat(game.acting()).containsExactly("Bob", "Cy");
        assertThat(game.match().timeoutMove(CY).text()).isEqualTo("pass");
        assertThat(game.playAs("Cy", "guess 2").log()).containsExactly("Cy says 2");
    }

    @Test
    void aQuestionWithOneKindOfAnswerCannotHaveThem() {
        Scenario game = Kit.play(kit -> kit.ask(ANN, "turn")
                .meanwhile(kit.others(ANN), (seat, may) -> {})
                .yes());
        assertThatThrownBy(game::moves).hasStackTraceContaining("ends with choose");
    }
}
