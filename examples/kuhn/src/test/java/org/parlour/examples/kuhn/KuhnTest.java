package org.parlour.examples.kuhn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.parlour.testkit.Scenario.scenario;

import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.parlour.api.Outcome;
import org.parlour.testkit.Checks;
import org.parlour.testkit.Scenario;

class KuhnTest {
    @Test
    void passesTheChecks() {
        Checks.verify(new Kuhn());
    }

    @ParameterizedTest
    @CsvSource({"check check, -1", "bet fold, 1", "bet call, -2", "check bet fold, -1", "check bet call, -2"})
    void aJackAgainstAKingWinsOnlyByBluffing(String moves, int chips) {
        Scenario hand =
                scenario(new Kuhn()).players("Ann", "Bob").dice("J", "K").play(moves.split(" "));
        assertThat(hand.outcome()).isEqualTo(Outcome.points(chips, -chips));
    }

    @Test
    void aBestResponseWinsElevenTwentyFourthsOfAChipFromRandomPlay() {
        assertThat(BestResponse.against("random", 4_000)).isCloseTo(11.0 / 24, within(0.02));
    }

    @Test
    void aBestResponseWinsNextToNothingFromCfr() {
        double won = BestResponse.against("cfr:5000", 4_000);
        System.out.printf(Locale.ROOT, "A best response wins %.3f chips a hand from cfr:5000%n", won);
        assertThat(won).isLessThan(0.05);
    }
}
