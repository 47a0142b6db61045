package org.parlour.testkit.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.testkit.script.Kit.ANN;
import static org.parlour.testkit.script.Kit.BOB;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.Seats;
import org.parlour.api.View;
import org.parlour.api.scene.Scene;
import org.parlour.engine.Chance;
import org.parlour.engine.Draft;
import org.parlour.engine.Match;
import org.parlour.engine.Step;
import org.parlour.engine.bots.Answer;
import org.parlour.engine.bots.Bots;
import org.parlour.testkit.Scenario;

class DraftTest {
    /** Ann lays any number of cards, and then does something more. */
    private static Scenario laying(Consumer<Kit> then) {
        return Kit.play(kit -> kit.draft(() -> {
            for (int laid = 0; laid < 2; laid++) {
                kit.ask(ANN, "lay").orElse("done").maybe(kit.ann).ifPresent(card -> kit.ann.move(card, kit.market));
            }
            then.accept(kit);
        }));
    }

    private static List<String> said(Scenario game, Draft draft) {
        return draft.lines().stream().map(game.match().words()::say).toList();
    }

    private static List<String> texts(List<? extends Move> moves) {
        return moves.stream().map(Move::text).toList();
    }

    @Test
    void aDraftShowsItsSeatWhatWouldHappenAndChangesNothing() {
        Scenario game = laying(kit -> {});
        View before = game.match().view(Seats.of(ANN));
        Draft draft = game.match().draft(ANN, "LAY b");
        assertThat(draft.text()).isEqualTo("lay b");
        assertThat(draft.complete()).isFalse();
        assertThat(said(game, draft)).containsExactly("Ann moves b to Market");
        assertThat(texts(draft.moves())).containsExactly("lay a", "lay b", "done");
        assertThat(((Scene) draft.view()).ungrouped())
                .anyMatch(part -> part.id().equals("market"));
        assertThat(game.match().view(Seats.of(ANN))).isEqualTo(before);
        assertThat(game.log()).isEmpty();
        assertThat(game.match().steps()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"lay b; lay a; confirm", "lay b;LAY a ；confirm", "lay b; lay a", "lay b; lay a;"})
    void itsPartsAreOneStep(String typed) {
        Match match = laying(kit -> {}).play(typed).match();
        assertThat(match.steps()).extracting(Step::move).containsExactly("lay b; lay a; confirm");
        assertThat(match.wasPlayedAt(0, typed)).isTrue();
        assertThat(Match.replay(match.game(), match.record(), Chance.seeded(0)).events(Seats.NONE))
                .hasSize(2)
                .isEqualTo(match.events(Seats.NONE));
    }

    @Test
    void aClientThatKnowsOnlyTheListedMovesHasTheRestFilledIn() {
        assertThat(laying(kit -> {}).play("lay a").match().steps().get(0).move())
                .isEqualTo("lay a; done; confirm");
    }

    @Test
    void aWrongPartIsNamedAndThePartsBeforeItAreKept() {
        Scenario game = laying(kit -> {});
        assertThat(game.refusal("lay a; lay a; confirm")).isEqualTo("You cannot lay \"a\" now. Choose from: b");
        assertThat(game.refusal("done; done; confirm; lay a"))
                .isEqualTo("The move ends with \"confirm\", and nothing can follow it");
        Draft draft = game.match().draft(ANN, "lay a; lay a");
        assertThat(draft.refusal()).isPresent();
        assertThat(draft.text()).isEqualTo("lay a");
        assertThat(game.match().draft(BOB, "lay a").refusal()).isPresent();
    }

    static Stream<Consumer<Kit>> whatADraftStopsBefore() {
        return Stream.of(
                kit -> kit.deck.deal(1, kit.ann),
                kit -> kit.roll(6),
                kit -> kit.bob.showTo(ANN),
                kit -> kit.bob.moveOpenly("c", kit.discards),
                kit -> kit.ann.swap(kit.bob),
                kit -> kit.bob.contains("c"),
                kit -> kit.ask(ANN, "take").one(kit.bob),
                kit -> kit.ask(BOB, "answer").yes(),
                kit -> kit.end(Outcome.draw()));
    }

    @ParameterizedTest
    @MethodSource
    void whatADraftStopsBefore(Consumer<Kit> deed) {
        Scenario game = laying(kit -> {
            kit.tell("safe, with {0}", kit.ann.count("b"::equals));
            deed.accept(kit);
            kit.tell("too late");
        });
        // Each preview is made on another deal of what Ann has not seen.
        for (int deal = 0; deal < 20; deal++) {
            Draft draft = game.match().draft(ANN, "lay a; done");
            assertThat(said(game, draft)).last().isEqualTo("safe, with 2");
            assertThat(texts(draft.moves())).containsExactly("confirm");
        }
        assertThat(game.play("lay a; done; confirm").match().steps()).hasSize(1);
        assertThat(game.match().moves(ANN)).noneMatch(Move::isDraftPart);
    }

    @Test
    void confirmCanBeAnAnswerOfTheRulesOwn() {
        Scenario game = Kit.play(kit -> kit.draft(() -> {
            kit.ask(ANN, "lay").one(kit.ann);
            kit.ask(ANN, "mark").orElse("confirm").maybe(List.of(1, 2));
        }));
        assertThat(game.match().draft(ANN, "lay a; confirm").complete()).isTrue();
        assertThat(texts(game.match().draft(ANN, "lay a; mark 1").moves())).containsExactly("confirm");
        assertThat(game.play("lay a; confirm").log()).isEmpty();
    }

    @Test
    void aPartCanBeSeveralCardsANumberOrText() {
        Consumer<Kit> rules = kit -> kit.draft(() -> kit.tell(
                "{0} for {1}: {2}",
                kit.ask(ANN, "sell").some(kit.ann, 1, 2),
                kit.ask(ANN, "price").number(1, 99),
                kit.ask(ANN, "note").text(9, List.of("hi"))));
        assertThat(Kit.play(rules)
                        .play("sell b a; price 42; note Big Sale; confirm")
                        .log())
                .last()
                .isEqualTo("a, b for 42: Big Sale");
        assertThat(Kit.play(rules).refusal("sell a; price 1; note ;-)"))
                .isEqualTo("A part of this move cannot hold a semicolon");
    }

    @ParameterizedTest
    @ValueSource(strings = {"random", "easy", "mcts:50"})
    void aBotPutsTheWholeMoveTogetherInOneAnswer(String bot) {
        Match match = laying(kit -> kit.end(Outcome.win(kit.market.size() == 2 ? ANN : BOB)))
                .match();
        Answer answer = Answer.ask(
                        Bots.builtIn().player(match.game(), bot), match, ANN, Chance.seeded(1), Runnable::run)
                .join();
        assertThat(answer.warning()).isEmpty();
        assertThat(answer.move().text())
                .matches(bot.equals("random") ? "[^;]+; [^;]+; confirm" : "lay .; lay .; confirm");
    }
}
