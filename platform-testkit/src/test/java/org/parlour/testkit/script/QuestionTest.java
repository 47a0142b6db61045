package org.parlour.testkit.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.parlour.testkit.script.Kit.ANN;
import static org.parlour.testkit.script.Kit.BOB;
import static org.parlour.testkit.script.Kit.CY;
import static org.parlour.testkit.script.Kit.play;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.parlour.api.Cell;
import org.parlour.api.Decision;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.Player;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.bots.Answer;

class QuestionTest {
    @Test
    void itsNameGivesItsMovesItsPromptAndItsRefusal() {
        var game = play(kit -> kit.tell("Got {0}", kit.ask(ANN, "trash").one(kit.ann)));
        Match match = game.match();

        assertThat(game.moves()).containsExactly("trash a", "trash b");
        assertThat(match.words().say(match.phase().prompt())).isEqualTo("Ann: Trash");
        assertThat(match.words().say(match.moves(ANN).get(0).label())).isEqualTo("Trash a");
        assertThat(game.refusal("trash c")).isEqualTo("You cannot trash \"c\" now. Choose from: a, b");
        assertThat(match.timeoutMove(ANN).text()).isEqualTo("trash a");
        assertThat(game.play("TRASH  B").log()).containsExactly("Got b");
    }

    @Test
    void aHiddenHandIsAskedEvenWhenNothingFitsAndAnEmptyOneIsNot() {
        var game = play(kit -> {
            kit.ask(CY, "defend").maybe(kit.hands.of(CY));
            kit.ask(BOB, "defend").as("play").orElse("yield").maybe(kit.bob.where("a"::equals));
        });

        assertThat(game.acting()).containsExactly("Bob");
        assertThat(game.moves()).containsExactly("yield");
    }

    @Test
    void severalAreOneMoveInAnyOrderAndATimeoutDeclines() {
        var game = play(kit -> kit.ann.move(kit.ask(ANN, "discard").some(kit.ann, 0, 2), kit.discards));

        assertThat(game.moves()).containsExactly("discard a", "discard b", "discard a b", "discard b b", "pass");
        assertThat(game.match().timeoutMove(ANN).text()).isEqualTo("pass");
        assertThat(game.refusal("discard a b b")).contains("discard ‹1..2 of a b×2›");
        assertThat(game.play("discard b a").log()).containsExactly("Ann moves a, b to Discards");
    }

    @Test
    void severalOfManyAreNotAllListedButCanAllBePlayed() {
        List<Integer> numbers = IntStream.range(10, 50).boxed().toList();
        var game = play(kit -> kit.tell("{0}", kit.ask(ANN, "take").some(numbers, 5, 5)));

        assertThat(game.moves()).hasSizeLessThan(50);
        assertThat(game.play("take 49 48 47 46 20").log()).containsExactly("20, 46, 47, 48, 49");
    }

    @Test
    void tooFewAreAllTaken() {
        assertThat(play(kit -> kit.ask(BOB, "discard").some(kit.bob, 3, 3)).moves())
                .containsExactly("discard c d");
    }

    @Test
    void anOrderAsksForAllButTheLast() {
        var game = play(kit -> kit.tell("{0}", kit.ask(ANN, "next").order(kit.ann)));

        assertThat(game.play("next b", "next a").log()).containsExactly("b, a, b");
    }

    @Test
    void anAnswerIsToldUnlessTheRulesTellALineFirst() {
        var game = play(kit -> {
            kit.ask(ANN, "knock").yes();
            kit.tell("Bob says {0}", kit.ask(BOB, "knock").yes());
            kit.ask(CY, "aim").one(kit.others(CY));
        });

        assertThat(game.play("knock", "pass", "aim seat2").log())
                .containsExactly("Ann: Knock", "Bob says false", "Cy: Aim Bob");
    }

    @Test
    void optionsMixWordsThingsAndTargetsAtAnyDepth() {
        var game = play(kit -> kit.ask(ANN, "turn")
                .option("rest", () -> {})
                .option("", List.of(new Cell(0, 0)), cell -> {})
                .option("give", kit.ann.where("a"::equals), card -> kit.others(ANN), (card, to) -> {
                    kit.ann.move(card, kit.hands.of(to));
                    kit.tell("{0}", kit.ask(to, "thank").yes());
                })
                .choose());

        assertThat(game.moves()).containsExactly("rest", "A1", "give a seat2", "give a seat3");
        assertThat(game.play("give a seat3", "thank").log("Bob"))
                .containsExactly("Ann moves 1 card to Cy's Hand", "true");
    }

    @Test
    void severalSeatsAnswerInAnyOrderAndInSecret() {
        var game = play(kit -> {
            kit.ask(kit.seats(), "throw").each(seat -> List.of("rock", "paper"), kit.held::of);
            kit.held.of(CY).reveal();
        });

        game.playAs("Cy", "throw paper").playAs("Ann", "throw rock");
        assertThat(game.acting()).containsExactly("Bob");
        assertThat(game.playAs("Bob", "throw rock").log("Ann"))
                .containsExactly("Cy has chosen", "Ann chooses rock", "Bob has chosen", "Cy's Held shows paper");
    }

    @Test
    void eachSeatMayBeAskedForItsOwnNumberAndOneWithNoCardsIsNotAsked() {
        var game = play(
                kit -> kit.ask(kit.seats(), "pick").each(kit.hands::of, 1, seat -> seat == BOB ? 2 : 1, kit.held::of));

        assertThat(game.acting()).containsExactly("Ann", "Bob");
        assertThat(game.play("pick a").moves()).containsExactly("pick c", "pick d", "pick c d");
    }

    @Test
    void aSeatMayBeTypedAsItsPlayersNameAndIsRecordedByItsNumber() {
        var game = play(kit -> kit.ask(ANN, "aim").one(kit.others(ANN)));

        assertThat(game.refusal("aim Ann")).contains("seat2, seat3");
        assertThat(game.play("aim  CY").match().steps().get(0).move()).isEqualTo("aim seat3");
    }

    @Test
    void onlyAwaitIsLeftToThePlayerWhenItIsALoneMove() {
        var game = play(kit -> kit.ask(ANN, "take").one(List.of(1)));

        assertThat(game.match().phase().waitsForPlayer()).isFalse();
        assertThat(game.play("take 1").match().phase().waitsForPlayer()).isTrue();
    }

    @Test
    void theGameEndsAtOnceFromAnyDepth() {
        var game = play(kit -> {
            kit.quietly(() -> kit.end(Outcome.win(BOB)));
            kit.tell("Too late");
        });

        assertThat(game.outcome()).isEqualTo(Outcome.win(BOB));
        assertThat(game.log()).isEmpty();
    }

    @Test
    void aBotMayAnswerWithAMoveOfItsOwnThatHasALegalText() {
        Match match = play(kit -> kit.ask(ANN, "trash").one(kit.ann)).match();
        Player bot = new Player() {
            @Override
            @SuppressWarnings("unchecked")
            public <M extends Move> M choose(Decision<M> decision) {
                return (M) Move.of("trash b");
            }
        };

        Answer answer =
                Answer.ask(bot, match, ANN, Chance.seeded(1), Runnable::run).join();

        assertThat(answer.warning()).isEmpty();
        assertThat(answer.move().text()).isEqualTo("trash b");
    }

    @Test
    void aQuestionWithNoAnswerAndOneAboutLookedAtCardsNameTheirCures() {
        assertThatThrownBy(() ->
                        play(kit -> kit.ask(CY, "play").one(kit.hands.of(CY))).match())
                .rootCause()
                .hasMessageContaining("Ask it with maybe");
        assertThatThrownBy(() -> play(kit -> kit.ask(ANN, "keep").one(kit.deck.showTop(2, ANN)))
                        .match())
                .rootCause()
                .hasMessageContaining("deal them to a hand");
    }
}
