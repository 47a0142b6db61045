package org.parlour.api;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What could not be typed, or read back from a record, is refused when it is declared. */
class InfoTest {
    private final Info info = Info.of("ludo", 2, 4);

    @ParameterizedTest
    @ValueSource(strings = {"maxTurns", "max turns", "max=turns", "-turns", ""})
    void anIdOrAKeyIsLowerCaseWithHyphens(String word) {
        assertThatIllegalArgumentException().isThrownBy(() -> Info.of(word, 2, 4));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Option.range(word, 1, 9, 5))
                .withMessage("An option's key is 1 to 64 lower-case letters, digits and hyphens: " + word);
    }

    @Test
    void twoOptionsCannotShareAKey() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> info.options(Option.range("size", 1, 9, 5), Option.range("size", 1, 3, 2)))
                .withMessage("Two options of ludo have the same key");
    }

    @Test
    void rulesCountFromOne() {
        assertThatIllegalArgumentException().isThrownBy(() -> info.rules(0));
    }
}
