package org.parlour.launcher.games;

import static org.assertj.core.api.Assertions.assertThat;

import org.jline.utils.AttributedString;
import org.junit.jupiter.api.Test;
import org.parlour.terminal.draw.Styles;

class MarkdownLinesTest {
    private static String text(String markdown) {
        return String.join("\n", MarkdownLines.of(markdown, 24)) + "\n";
    }

    @Test
    void blocksAreWrappedAndIndented() {
        assertThat(text("""
                # Race
                Be the **first**
                to get home.\\
                See <https://a.example>

                3. Roll both of the dice and move.
                   - Type `roll`
                4. Read [more](https://example)

                > No <b>cheating</b>

                ```
                a  b
                ```
                """)).isEqualTo("""
                Race

                Be the first to get
                home.
                See https://a.example

                3. Roll both of the dice
                   and move.
                   - Type roll
                4. Read more
                   (https://example)

                > No <b>cheating</b>

                  a  b
                """);
    }

    @Test
    void chineseLinesAreJoinedWithoutASpace() {
        assertThat(text("- 轮流\n  掷骰子，\n  然后前进。")).isEqualTo("- 轮流掷骰子，然后前进。\n");
    }

    @Test
    void codeIsStyledAsTyped() {
        AttributedString line = MarkdownLines.of("a `b`", 24).get(0);

        assertThat(line.styleAt(0)).isEqualTo(Styles.PLAIN);
        assertThat(line.styleAt(2)).isEqualTo(Styles.TYPED);
    }

    @Test
    void aCharacterReferenceCannotSteerTheTerminal() {
        assertThat(text("a&#27;[2J [b](https://c&#27;)")).doesNotContain("\033");
    }
}
