package org.parlour.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.parlour.api.Context;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Option;
import org.parlour.api.Setup;
import org.parlour.api.SetupException;
import org.parlour.api.State;
import org.parlour.engine.input.WebWording;
import org.parlour.engine.text.InputException;

class SetupRefusalTest {
    private static final Locale WEB = WebWording.of(Locale.ENGLISH);

    /** A stranger's game, whose text describes every option but the seed. */
    private record Labelled(String sentence) implements Game {
        @Override
        public Info info() {
            return Info.of("labelled", 1, 1)
                    .options(
                            Bids.MOOD,
                            Option.range("rows", 1, 9, 3),
                            Option.range("max-turns", 1, 9, 3),
                            Option.range("seed", 1, 9, 3));
        }

        @Override
        public State<?> start(Setup setup, Context context) {
            throw new SetupException(sentence, "rows", List.of("calm"));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
        The option rows is too low for 3 rows | rows      | The option “How many rows” is too low for 3 rows
        Option "{0}" is too low               | rows      | Option “How many rows” is too low
        Lower max-turns.                      | max-turns | Lower “The last turn”.
        Choose mood=very-wild                 | mood      | Choose “Wild, very”
        Try mood=calm or rows=4               |           | Try “Calm” or “How many rows” = 4
        请调低rows                            | rows      | 请调低“How many rows”
        The option seed is bad                | seed      | The option “seed” is bad
        "mood=calm" is no well-known option   |           | "mood=calm" is no well-known option
        """)
    void aGamesSentenceNamesKeysInTheTerminalAndLabelsOnTheWeb(String sentence, String option, String web) {
        InputException refusal = catchThrowableOfType(
                InputException.class,
                () -> Match.of(new Labelled(sentence)).players("Ann").start());

        assertThat(refusal).hasMessage(sentence.replace("{0}", "rows"));
        assertThat(refusal.in(WEB)).isEqualTo(web);
        assertThat(refusal.option().orElse(null)).isEqualTo(option);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        mood | very | mood | The option “The mood” cannot be "very". Did you mean "Wild, very"? Choose from: “Calm”, “Wild, very”
        ROWS | 0    | rows | The option “How many rows” must be a whole number from 1 to 9, not "0"
        zzz  | 1    |      | The Labelled Game has no option "zzz". Choose from: “The mood”, “How many rows”, “The last turn”, seed
        """)
    void soDoTheEnginesOwn(String key, String value, String option, String web) {
        InputException refusal =
                catchThrowableOfType(InputException.class, () -> Settings.of(new Labelled(""), 1, Map.of(key, value)));

        assertThat(refusal.in(WEB)).isEqualTo(web);
        assertThat(refusal.option().orElse(null)).isEqualTo(option);
    }

    @Test
    void aGameIsCalledByItsNameOnTheWeb() {
        InputException refusal =
                catchThrowableOfType(InputException.class, () -> Settings.of(new Labelled(""), 2, Map.of()));

        assertThat(refusal).hasMessageStartingWith("labelled is for");
        assertThat(refusal.in(WEB)).isEqualTo("The Labelled Game is for exactly 1 player, not 2");
    }
}
