package org.parlour.host.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LooseFilesTest {
    @TempDir
    Path folder;

    /** The code's strings are parted by semicolons, and a question mark stands for a value in a concatenation. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /META-INF/parlour/pig/cards.json | cards.json      | cards2.json
            cards.json;notes                 | cards.json      | notes.json
            my cards.txt                     | my cards.txt    | cards.txt
            cards-?.json                     | cards-12.json   | settings.json
            deck_?.json                      | deck_promo.json | deck_promo.txt
            level%02d.txt                    | level07.txt     | levels.txt
            s?.json                          | s1.json         | settings.json
            ?.yaml;BASE_SET                  | base-set.yaml   | secrets.yaml
            ?-?.tsv;RED;Great Sword          | red-great-sword.tsv | red-notes.tsv
            cards;.csv                       | cards.csv       | salaries.csv
            sword.png                        | sword.png       | screenshot.png
            ?.svg                            | any.svg         | photo.jpg
            """)
    void aFileIsTakenIfTheCodeNamesItWholeOrInParts(String strings, String taken, String left) throws IOException {
        write(taken, left);

        LooseFiles files = choose(strings.replace('?', '\u0001').split(";", -1));

        assertThat(files.named()).containsExactly(taken);
        assertThat(files.left()).containsExactly(left);
    }

    @Test
    void whatParlourLooksForNeedsNoName() throws IOException {
        write("text_en.properties", "text_pl_PL.properties", "rules_zh.md", "cover.png");
        write("text_private.properties", "rules_draft.md");

        assertThat(choose().all())
                .containsOnlyKeys("text_en.properties", "text_pl_PL.properties", "rules_zh.md", "cover.png");
    }

    @Test
    void aDataFileThatIsTakenBringsThoseThatItNames() throws IOException {
        write("sword.svg", "secret.json");
        Files.writeString(folder.resolve("index.yaml"), "- base.csv\n- index.yaml");
        Files.writeString(folder.resolve("base.csv"), "Sword,sword.svg,secret");
        Files.writeString(folder.resolve("notes.txt"), "secret.json");

        assertThat(choose("index.yaml").named()).containsExactly("base.csv", "index.yaml", "sword.svg");
    }

    private void write(String... names) throws IOException {
        for (String name : names) {
            Files.writeString(folder.resolve(name), "");
        }
    }

    private LooseFiles choose(String... strings) throws IOException {
        return new LooseFiles(new Source(folder).looseFiles(), new CodeStrings(List.of(strings)));
    }
}
