package org.parlour.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiceTest {
    @ParameterizedTest
    @CsvSource({"0,a,b,c", "1,b,a,c", "2,c,a,b"})
    void drawingTakesOutJustWhatWasNamed(int index, String drawn, String left, String alsoLeft) {
        List<String> bag = new ArrayList<>(List.of("a", "b", "c"));
        List<String> named = new ArrayList<>();
        Dice dice = (count, name) -> {
            named.add(name.apply(index));
            return index;
        };

        assertThat(dice.draw(bag, thing -> thing)).isEqualTo(drawn);
        assertThat(named).containsExactly(drawn);
        assertThat(bag).containsExactlyInAnyOrder(left, alsoLeft);
    }
}
