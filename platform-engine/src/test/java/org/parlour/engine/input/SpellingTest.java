package org.parlour.engine.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.parlour.engine.text.Words;

class SpellingTest {
    @ParameterizedTest(name = "{2}")
    @CsvSource(delimiter = '|', textBlock = """
            cards   | cards | the nearest of two that are near
            cardx   | cards | a slip in the last letter
            gose    | goose | a letter left out
            GO      | goose | a beginning, in any case
            g       |       | one letter is no beginning
            se      |       | nor is an ending
            goosing |       | too many slips
            """)
    void aNearWordIsSuggested(String typed, String nearest, String why) {
        assertThat(advice(typed, "carts", "cards", "goose"))
                .as(why)
                .isEqualTo((nearest == null ? "" : "Did you mean \"" + nearest + "\"? ")
                        + "Choose from: carts, cards, goose");
    }

    @Test
    void withNothingToChooseFromItSaysSo() {
        assertThat(advice("rounds")).isEqualTo("There are none.");
    }

    @Test
    void typedTextIsQuotedUpTo80CharactersOfAnyScript() {
        assertThat(Spelling.echo("𠮷".repeat(80))).isEqualTo("𠮷".repeat(80));
        assertThat(Spelling.echo("𠮷".repeat(81))).isEqualTo("𠮷".repeat(80) + "…");
    }

    private static String advice(String typed, String... valid) {
        return Words.engine().say(Spelling.advice(typed, List.of(valid)));
    }
}
