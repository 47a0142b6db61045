package org.parlour.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.parlour.api.Dice;
import org.parlour.engine.bots.TreeGame;

class ChanceTest {
    @Test
    void secureDiceShowEveryFace() {
        Dice dice = Chance.secure();

        assertThat(IntStream.generate(() -> dice.roll(6)).limit(1000)).containsOnly(1, 2, 3, 4, 5, 6);
    }

    @Test
    void aScriptedOutcomeIsFoundInAnyCaseButItsExactSpellingComesFirst() {
        Dice dice = Chance.scripted(List.of("KING", "Ace"), Chance.seeded(1));
        List<String> cards = List.of("ace", "Ace", "king");

        assertThat(dice.pick(cards, Function.identity())).isEqualTo("king");
        assertThat(dice.pick(cards, Function.identity())).isEqualTo("Ace");
    }

    @Test
    void anImpossibleOutcomeIsRefusedWithUpToTwelveThatArePossible() {
        assertThatThrownBy(() -> Chance.scripted(List.of("0"), Chance.seeded(1)).roll(20))
                .hasMessageEndingWith("Possible: 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, …");
    }

    @Test
    void aPickFromOneOutcomeIsRecordedLikeAnyOther() {
        var game = TreeGame.secret(1, dice -> TreeGame.won(dice.roll(1) - 1));

        assertThat(Match.of(game)
                        .players("Ann")
                        .dice(Chance.seeded(1))
                        .start()
                        .record()
                        .chance())
                .containsExactly("1");
    }
}
