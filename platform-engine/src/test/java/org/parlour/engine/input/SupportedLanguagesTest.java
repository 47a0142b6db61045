package org.parlour.engine.input;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.parlour.engine.text.Folder;

class SupportedLanguagesTest {
    @Test
    void thePlatformHasEnglishAndChinese() {
        assertThat(SupportedLanguages.codes()).contains("en", "zh").doesNotContain("la");
    }

    @Test
    void aTextFileIsAllThatALanguageNeeds() {
        assertThat(SupportedLanguages.in(Folder.of(getClass(), "_languages"))).containsExactly("de", "sw");
    }
}
