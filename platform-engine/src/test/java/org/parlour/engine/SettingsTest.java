package org.parlour.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.parlour.api.Context;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Option;
import org.parlour.api.Setup;
import org.parlour.api.State;
import org.parlour.engine.bots.TreeGame;
import org.parlour.engine.text.InputException;

class SettingsTest {
    @Test
    void everyOptionIsSpelledOutAndADefaultMayReadEarlierOnes() {
        Settings settings = Settings.of(new Bids(), 3, Map.of(" Rounds", "＋０７ ", "mood", "Very-Wild"));

        assertThat(settings.get(Bids.MOOD)).isEqualTo(Bids.Mood.VERY_WILD);
        assertThat(settings.options())
                .containsExactly(entry("rounds", "7"), entry("mood", "very-wild"), entry("motto", "3 for 7"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    ronds  | 1    | bids has no option "ronds". Did you mean "rounds"? Choose from: rounds, mood, motto
                    xyzzy  | 1    | bids has no option "xyzzy". Choose from: rounds, mood, motto
                    mood   | very | The option mood cannot be "very". Did you mean "very-wild"? Choose from: calm, very-wild
                    rounds | 0    | The option rounds must be a whole number from 1 to 9, not "0"
                    rounds | 10   | The option rounds must be a whole number from 1 to 9, not "10"
                    rounds | 1.5  | The option rounds must be a whole number from 1 to 9, not "1.5"
                    rounds | 𐒡    | The option rounds must be a whole number from 1 to 9, not "𐒡"
                    rounds | 99999999999999999999 | The option rounds must be a whole number from 1 to 9, not "99999999999999999999"
                    """)
    void aBadOptionNamesWhatIsValid(String key, String value, String message) {
        assertThatThrownBy(() -> Settings.of(new Bids(), 2, Map.of(key, value)))
                .isInstanceOf(InputException.class)
                .hasMessage(message);
    }

    @Test
    void anOptionMayBeGivenOnceAndWithinItsLimit() {
        assertThatThrownBy(() -> Settings.of(new Bids(), 2, Map.of("rounds", "1", "ROUNDS", "2")))
                .hasMessage("The option rounds is given twice");
        assertThatThrownBy(() -> Settings.of(new Bids(), 2, Map.of("motto", "x".repeat(8193))))
                .hasMessageContainingAll("motto", "8,192");
    }

    @Test
    void aDefaultIsReadAsItWillBeFromTheRecord() {
        Option<String> level = Option.text("level", (text, setup) -> text, setup -> " Very  Easy");
        Game game = new Game() {
            @Override
            public Info info() {
                return Info.of("quiz", 1, 1).options(level);
            }

            @Override
            public State<?> start(Setup setup, Context context) {
                throw new AssertionError();
            }
        };

        assertThat(Settings.of(game, 1, Map.of()).get(level)).isEqualTo("Very  Easy");
    }

    @Test
    void textIsOnlyTrimmedAndItsRecordSaysTheSame() {
        Match match = Match.of(new Bids())
                .players("Ann", "Bob")
                .option("MOTTO", " E = mc²，  Ｏk ")
                .start();

        assertThat(Settings.of(new Bids(), 2, match.record().options()).get(Bids.MOTTO))
                .isEqualTo("E = mc²，  Ｏk");
    }

    @Test
    void theLimitOnAValueDoesNotHoldAStoredMatch() {
        String motto = "x".repeat(8193);

        assertThat(Settings.of(new Bids(), 2, 2, Map.of("motto", motto)).options())
                .containsEntry("motto", motto);
    }

    @Test
    void theNumberOfPlayersMustFit() {
        assertThatThrownBy(() -> Match.of(new Bids()).players("Ann").start())
                .hasMessage("bids is for 2 to 3 players, not 1");
    }

    @Test
    void aGameMayRefuseOptionsTogether() {
        MatchBuilder wild = Match.of(new Bids()).players("Ann", "Bob").option("mood", "very-wild");

        assertThatThrownBy(() -> wild.option("rounds", "1").start())
                .isInstanceOf(InputException.class)
                .hasMessage("A wild game needs more than 1 round");
    }

    @Test
    void bothEndsOfARangeAreAllowed() {
        for (String rounds : List.of("1", "9")) {
            Match match = Match.of(new Bids())
                    .players("Ann", "Bob")
                    .options(Map.of("rounds", rounds))
                    .start();

            assertThat(match.record().options()).containsEntry("rounds", rounds);
        }
    }

    @Test
    void aWordIsNotZero() {
        Info info = Info.of("tree", 1, 1).options(Option.range("handicap", 0, 9, 1));

        assertThatThrownBy(
                        () -> Settings.of(new TreeGame(info, dice -> TreeGame.drawn()), 1, Map.of("handicap", "lots")))
                .hasMessage("The option handicap must be a whole number from 0 to 9, not \"lots\"");
    }
}
