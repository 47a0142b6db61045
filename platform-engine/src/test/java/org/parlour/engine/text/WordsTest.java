package org.parlour.engine.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.parlour.api.Cell;
import org.parlour.api.Seat;
import org.parlour.api.Text;

class WordsTest {
    private final Words words = Words.engine().naming(List.of("O'Neil {1} $1\\", "小明"));

    @Test
    void apostrophesDigitsAndNamesStayAsTheyAre() {
        assertThat(words.say("{0}'s turn {1}, {7}", Seat.FIRST, 2026)).isEqualTo("O'Neil {1} $1\\'s turn 2026, {7}");
    }

    @Test
    void aPatternMayGroupDigitsAndChooseAPlural() {
        assertThat(words.say("${0,number} for {1} {1|share|shares}", 6000, 1)).isEqualTo("$6,000 for 1 share");
        assertThat(words.say("{0,number}", 1002.5)).isEqualTo("1,002.5");
        assertThat(words.say("{0} {0|share|shares}", 0)).isEqualTo("0 shares");
    }

    @Test
    void listsAndSentencesAreJoinedAsTheLanguageDoes() {
        Text text = Text.plain(List.of(new Cell(1, 1), Seat.of(1))).then(Text.of("parlour.over"));

        assertThat(words.say(text)).isEqualTo("B2, 小明. The game is over");
        assertThat(words.in(Locale.SIMPLIFIED_CHINESE).say(text)).isEqualTo("B2、小明。游戏结束");
        assertThat(words.in(Locale.FRENCH).say(text)).isEqualTo("B2, 小明. The game is over");
    }

    @Test
    void aTextKeepsAListAsItWasWhenItWasTold() {
        List<Integer> hand = new ArrayList<>(List.of(1, 2));
        Text text = Text.plain(hand);
        hand.clear();

        assertThat(words.say(text)).isEqualTo("1, 2");
    }

    @Test
    void aFolderGivesNoFileOutsideItself() {
        Folder folder = Folder.of(Words.class, "parlour.engine");

        assertThat(folder.read("text_en.properties")).isPresent();
        assertThat(folder.read("../parlour.engine/text_en.properties")).isEmpty();
    }

    @Test
    void aFoldersWordsComeBeforeTheEngines() {
        Words sample = words.with(Folder.of(WordsTest.class, "_sample"));

        assertThat(sample.say("parlour.over")).isEqualTo("The fun is over");
        assertThat(sample.in(Locale.CHINESE).say("name")).isEqualTo("示例");
    }

    @Test
    void theRulesAreInTheReadersLanguageOrElseInEnglish() {
        Folder folder = Folder.of(WordsTest.class, "_sample");

        assertThat(folder.rules(Locale.CHINESE).map(String::strip)).contains("玩得开心。");
        assertThat(folder.rules(Locale.FRENCH).map(String::strip)).contains("Have fun.");
    }

    @Test
    void aPlaceWithNoArgumentStaysAsItIs() {
        assertThat(words.say("{0}")).isEqualTo("{0}");
        assertThat(words.say("{0} and {1}", "one")).isEqualTo("one and {1}");
    }

    @Test
    void aSeatWithNoNameIsNumberedFromOne() {
        assertThat(words.say("{0}", Seat.of(2))).isEqualTo("Player 3");
    }
}
