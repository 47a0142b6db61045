package org.parlour.terminal.draw;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class LinesTest {
    @Test
    void englishBreaksBetweenWords() {
        assertThat(wrap("one two three four", 9, 2)).containsExactly("one two", "  three", "  four");
    }

    @Test
    void chineseBreaksAnywhereButBeforeItsPunctuation() {
        assertThat(wrap("一二三四。五六七八九", 8, 0)).containsExactly("一二三", "四。五六", "七八九");
    }

    @Test
    void aWordThatIsTooLongIsCut() {
        assertThat(wrap("abcdefghijk", 5, 0)).containsExactly("abcde", "fghij", "k");
    }

    @Test
    void halfAWideCharacterIsNeverLeft() {
        assertThat(Lines.left(Lines.of("一二三"), 4)).hasToString("一… ");
    }

    private static List<String> wrap(String text, int width, int indent) {
        return Lines.wrap(Lines.of(text), width, indent).stream()
                .map(Object::toString)
                .toList();
    }
}
