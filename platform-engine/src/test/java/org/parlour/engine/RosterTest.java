package org.parlour.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RosterTest {
    private final Roster roster = new Roster();

    @Test
    void addingAnswersWithTheListAndRefusesARepeat() {
        assertThat(roster.add("Pippo").in(Locale.ENGLISH)).isEqualTo("Player list: Pippo");
        assertThat(roster.add("\u3000Pluto\u00A0 ").in(Locale.ENGLISH)).isEqualTo("Player list: Pippo, Pluto");
        assertThatThrownBy(() -> roster.add("Pippo")).hasMessage("Pippo: already existing player");
    }

    @ParameterizedTest
    @CsvSource({"Pippo,pIPPO", "Chlo\u00E9,CHLOE\u0301", "Straße,STRASSE", "STRAẞE,Straße", "ΟΔΟΣ,οδοσ", "Ann,Ａｎｎ"})
    void namesAreTheSameInAnyCaseAndUnicodeForm(String first, String second) {
        roster.add(first);

        assertThatThrownBy(() -> roster.add(second)).hasMessage(second + ": already existing player");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \u3000", "A\nB", "\u001B[2J", "A\u202EB", "A\u2028B", "A\uD800"})
    void aNameIsNotBlankAndHasNoControlCharacter(String name) {
        assertThatThrownBy(() -> roster.add(name)).hasMessageMatching(".*cannot (be empty|have control characters)");
        assertThat(roster.names()).isEmpty();
    }

    @Test
    void aNameHasUpTo64CharactersOfAnyScript() {
        roster.add("𠮷".repeat(64));

        assertThatThrownBy(() -> roster.add("a".repeat(65))).hasMessageContaining("at most 64");
    }

    @Test
    void botsGetNamesThatNobodyHas() {
        roster.add("bot 1");
        roster.addBot("random");
        roster.addBot("random");

        assertThat(roster.bots()).isEqualTo(Map.of("Bot 2", "random", "Bot 3", "random"));
    }

    @Test
    void addingABotAnswersWithTheListToo() {
        roster.add("Pippo");

        assertThat(roster.addBot("random").in(Locale.ENGLISH)).isEqualTo("Player list: Pippo, Bot 1");
    }
}
