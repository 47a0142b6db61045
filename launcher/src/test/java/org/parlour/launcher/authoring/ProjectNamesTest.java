package org.parlour.launcher.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectNamesTest {
    @ParameterizedTest
    @CsvSource({
        "my-game,mygame,MyGame,My Game",
        "2048,game2048,Game2048,2048",
        "class,gameclass,ClassGame,Class",
        "game,game,GameGame,Game",
        "null,gamenull,NullGame,Null",
        "a--b-,ab,ABGame,A B"
    })
    void anyIdGivesJavaNames(String id, String folder, String type, String title) {
        ProjectNames names = new ProjectNames(id);
        assertThat(List.of(names.folder(), names.type(), names.title())).containsExactly(folder, type, title);
    }
}
