package org.parlour.host.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MarkdownTest {
    private static String html(String markdown) {
        return Markdown.html(markdown, "Race").replace("\n", "");
    }

    @Test
    void theTitleIsLeftOutAndOtherHeadingsBeginAtTheThirdLevel() {
        assertThat(html("# Race\n## Turns\n- Type `roll`\n### Ties"))
                .isEqualTo("<h3>Turns</h3><ul><li>Type <code>roll</code></li></ul><h4>Ties</h4>");
        assertThat(html("# Aim")).isEqualTo("<h3>Aim</h3>");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Roll    | the dice | Roll the dice
            轮流    | 掷骰子   | 轮流掷骰子
            掷骰子，| 6 点再掷 | 掷骰子，6 点再掷
            前进    | （两格） | 前进（两格）
            **轮流**| 掷骰子   | <strong>轮流</strong>掷骰子
            输入    | `roll`   | 输入 <code>roll</code>
            """)
    void linesAreJoinedWithASpaceExceptInChinese(String first, String second, String joined) {
        assertThat(html(first + "\r\n" + second)).isEqualTo("<p>" + joined + "</p>");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <script>alert(1)</script>          | &lt;script&gt;alert(1)&lt;/script&gt;
            Type place <tile>                  | Type place &lt;tile&gt;
            a <img src=x onerror=alert(1)>     | a &lt;img src=x onerror=alert(1)&gt;
            [win](javascript:alert(1))         | win (javascript:alert(1))
            [win](JaVa&#115;cript:alert(1))    | win (JaVascript:alert(1))
            <javascript:alert(1)>              | javascript:alert(1)
            [win](data:text/html,x)            | win (data:text/html,x)
            ![a board](https://example.org/b)  | a board
            """)
    void htmlScriptsAndImagesStayText(String markdown, String text) {
        assertThat(html(markdown)).isEqualTo("<p>" + text + "</p>");
    }

    @Test
    void aWebLinkOpensApartFromTheMatch() {
        assertThat(html("[![more](https://example.org/b)](https://example.org)"))
                .isEqualTo("<p><a href=\"https://example.org\" target=\"_blank\" rel=\"noreferrer\">more</a></p>");
    }

    @ParameterizedTest
    @CsvSource({"'> ', ''", "'- ', ''", "*, *", "![, ](x)"})
    void deepNestingDoesNotOverflowTheStack(String opening, String closing) {
        assertThat(html(opening.repeat(20_000) + "deep" + closing.repeat(20_000)))
                .contains("deep");
    }
}
