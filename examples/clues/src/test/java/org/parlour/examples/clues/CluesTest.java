package org.parlour.examples.clues;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.testkit.Scenario.scenario;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.scene.Scene;
import org.parlour.testkit.Checks;
import org.parlour.testkit.Scenario;

/** Ann guides Cy and Eve, the Foxes. Bob guides Dee. */
class CluesTest {
    private static final List<String> WORDS = WordList.ENGLISH.words().subList(0, 25);
    private static final List<String> FOXES = WORDS.subList(0, 9);
    private static final String OWL = WORDS.get(9);
    private static final String HEDGEHOG = WORDS.get(17);
    private static final String BEAR = WORDS.get(24);
    private static final Outcome FOXES_WIN =
            Outcome.win(Seats.of(Seat.of(0)).with(Seat.of(2)).with(Seat.of(4)));
    private static final Outcome OWLS_WIN = Outcome.win(Seats.of(Seat.of(1)).with(Seat.of(3)));

    /** The key gives the words of the foxes first, and that of the bear last. */
    private static Scenario withKey(List<String> key) {
        return scenario(new Clues())
                .players("Ann", "Bob", "Cy", "Dee", "Eve")
                .dice(WORDS.toArray())
                .dice(key.toArray());
    }

    private final Scenario game = withKey(WORDS);

    @Test
    void isSound() {
        Checks.verify(new Clues());
    }

    @ParameterizedTest
    @EnumSource
    void noWordIsListedTwiceOrRulesOutTheClueOfATimer(WordList list) {
        assertThat(list.words())
                .doesNotHaveDuplicates()
                .doesNotContain("")
                .noneMatch(word -> list.givesAway(list.shrug, word));
    }

    @Test
    void theFirstSeatGivesAClueInAnyScriptWithItsCase() {
        assertThat(game.acting()).containsExactly("Ann");

        game.play("clue McÉire海🦊 2");

        assertThat(game.log("Dee")).containsExactly("Ann says “McÉire海🦊” for 2");
        assertThat(game.acting()).containsExactly("Cy", "Eve");
    }

    @Test
    void aClueIsOneWordThatGivesAwayNoneOnTheTable() {
        assertThat(game.refusal("clue two words 1")).isEqualTo("A clue is one word, with no spaces.");
        assertThat(game.refusal("clue PineＡPPLEs 1")).isEqualTo("That gives away “apple”, which is on the table.");

        game.play("clue Fruit 1", "guess apple", "pass", "clue Pineapple 1");

        assertThat(game.acting()).containsExactly("Dee");
    }

    @Test
    void aCharacterOfAChineseWordIsNoClue() {
        Scenario chinese = scenario(new Clues())
                .players("Ann", "Bob", "Cy", "Dee")
                .option("words", "chinese")
                .dice("苹果");

        assertThat(chinese.refusal("clue 苹 1")).contains("苹果");
    }

    @Test
    void anyGuesserGuessesAtLeastOnceAndAtMostOnceMoreThanTheNumber() {
        game.play("clue Wood 1");
        assertThat(game.moves()).hasSize(25).doesNotContain("pass");

        game.playAs("Eve", "guess acorn");
        assertThat(game.moves()).hasSize(25).contains("pass");
        game.playAs("Cy", "guess alarm");

        assertThat(game.log()).endsWith("Eve finds a fox behind “acorn”", "Cy finds a fox behind “alarm”");
        assertThat(game.acting()).containsExactly("Bob");
    }

    @Test
    void aHedgehogOrTheOtherTeamsAnimalEndsTheTurn() {
        assertThat(game.play("clue Wood 3", "guess " + OWL).acting()).containsExactly("Bob");
        assertThat(game.play("clue Wood 3", "guess " + HEDGEHOG).acting()).containsExactly("Ann");
    }

    @Test
    void wakingTheBearLoses() {
        game.play("clue Wood 1", "guess " + BEAR);

        assertThat(ranks(game.outcome())).isEqualTo(ranks(OWLS_WIN));
    }

    @Test
    void aTeamWinsWhoeverFindsItsLastAnimal() {
        game.play("clue Wood 7");
        FOXES.subList(0, 8).forEach(word -> game.play("guess " + word));

        game.play("clue Wood 1", "guess " + FOXES.get(8));

        assertThat(ranks(game.outcome())).isEqualTo(ranks(FOXES_WIN));
    }

    @Test
    void onlyTheGuidesCanTellOneKeyFromAnotherUntilTheEnd() {
        List<String> key = new ArrayList<>(WORDS);
        Collections.reverse(key.subList(1, 24));
        Scenario other = withKey(key);
        List.of(game, other).forEach(each -> each.play("clue Wood 1", "guess acorn"));

        for (String guide : List.of("Ann", "Bob")) {
            assertThat(game.view(guide, Scene.class)).isNotEqualTo(other.view(guide, Scene.class));
        }
        for (String guesser : List.of("Cy", "Dee", "Eve")) {
            assertThat(game.view(guesser, Scene.class)).isEqualTo(other.view(guesser, Scene.class));
            assertThat(game.log(guesser)).isEqualTo(other.log(guesser));
        }
        assertThat(game.match().view(Seats.NONE)).isEqualTo(other.match().view(Seats.NONE));

        List.of(game, other).forEach(each -> each.play("guess " + BEAR));
        assertThat(game.match().view(Seats.NONE)).isNotEqualTo(other.match().view(Seats.NONE));
    }

    private static List<Integer> ranks(Outcome outcome) {
        return Seats.all(5).toList().stream().map(outcome::rank).toList();
    }
}
