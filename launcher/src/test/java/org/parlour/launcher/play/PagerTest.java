package org.parlour.launcher.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;
import org.junit.jupiter.api.Test;
import org.parlour.engine.text.Folder;
import org.parlour.engine.text.Words;

class PagerTest {
    private static final int ROWS = 3;
    private static final Words WORDS =
            Words.engine().with(Folder.of(Pager.class, "parlour.play")).in(Locale.ENGLISH);

    @Test
    void aTextIsReadFromItsStart() {
        assertThat(pages(false))
                .containsExactly(
                        "[a, b, Enter: more   q: back to the game]",
                        "[c, d, Enter: more   q: back to the game]",
                        "[e, Enter: back to the game]");
    }

    @Test
    void aLogIsReadFromItsEnd() {
        assertThat(pages(true))
                .containsExactly(
                        "[d, e, Enter: earlier   q: back to the game]",
                        "[b, c, Enter: earlier   q: back to the game]",
                        "[a, Enter: back to the game]");
    }

    private static List<String> pages(boolean backwards) {
        List<AttributedString> lines =
                Stream.of("a", "b", "c", "d", "e").map(AttributedString::new).toList();
        List<String> pages = new ArrayList<>();
        for (Pager pager = new Pager(lines, backwards); pager.isOpen(); pager = pager.turned(ROWS)) {
            pages.add(pager.draw(ROWS, WORDS).toString());
        }
        return pages;
    }
}
