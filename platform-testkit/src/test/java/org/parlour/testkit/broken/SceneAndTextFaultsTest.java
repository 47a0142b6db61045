package org.parlour.testkit.broken;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.testkit.broken.Faults.assertFault;

import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.parlour.api.Context;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Move;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.api.View;
import org.parlour.api.scene.Grid;
import org.parlour.api.scene.Group;
import org.parlour.api.scene.Note;
import org.parlour.api.scene.Scene;
import org.parlour.api.scene.Spot;
import org.parlour.testkit.Checks;

class SceneAndTextFaultsTest {
    @Test
    void aSceneThatOffersAnIllegalMove() {
        Game game = new Toy() {

            @Override
            public Info info() {
                return Info.of("toy", 2, 3);
            }

            @Override
            View view(Board board, Seats viewer) {
                return Scene.of(Grid.of("board", 1, 1, cell -> Spot.empty().choosing(Move.of("add 3"))));
            }
        };
        assertFault(game, "scene.move", "add 3");
    }

    @Test
    void twoPartsWithOneId() {
        Game game = new Toy() {

            @Override
            public Info info() {
                return Info.of("toy", 2, 3);
            }

            @Override
            View view(Board board, Seats viewer) {
                return Scene.of(Note.of("note", Text.NONE), Note.of("note", Text.NONE));
            }
        };
        assertFault(game, "scene.id", "twice");
    }

    @Test
    void aMissingPicture() {
        Game game = new Toy() {

            @Override
            public Info info() {
                return Info.of("toy", 2, 3);
            }

            @Override
            View view(Board board, Seats viewer) {
                return Scene.of(Grid.of("board", 1, 1, cell -> Spot.empty().picture("lost.svg")));
            }
        };
        assertFault(game, "picture.missing", "lost.svg");
    }

    @Test
    void faultsInAGroupAreFound() {
        Note note = Note.of("note", Text.NONE);
        assertFault(showing(Scene.of(note, Group.of("group", note))), "scene.id", "note");
        assertFault(showing(Scene.of(Group.of("note", note))), "scene.id", "note");
        assertFault(inAGroup(Spot.empty().picture("lost.svg")), "picture.missing", "lost.svg");
        assertFault(inAGroup(Spot.empty().choosing(Move.of("add 3"))), "scene.move", "add 3");
        assertFault(inAGroup(Spot.of(Text.of("{0} takes {1}", 1))), "text.arguments", "given 1 argument");
    }

    @Test
    void aMissingCardBack() {
        assertFault(showing(Scene.of().cardBack("back.svg")), "picture.missing", "back.svg");
    }

    private static Game inAGroup(Spot spot) {
        return showing(Scene.of(Group.of("group", Grid.of("board", 1, 1, cell -> spot))));
    }

    private static Game showing(Scene scene) {
        return new Toy() {

            @Override
            public Info info() {
                return Info.of("toy", 2, 3);
            }

            @Override
            View view(Board board, Seats viewer) {
                return scene;
            }
        };
    }

    @Test
    void aKeyWithNoFiles() {
        Game game = new Toy() {

            @Override
            void play(Board board, Move move, Context context) {
                super.play(board, move, context);
                context.tell("plays", move);
            }
        };
        assertFault(game, "text.no-files", "META-INF/parlour/toy/");
    }

    @Test
    void tooFewArguments() {
        Game game = new Toy() {

            @Override
            void play(Board board, Move move, Context context) {
                super.play(board, move, context);
                context.tell("{0} takes {1}", move);
            }
        };
        assertFault(game, "text.arguments", "given 1 argument");
    }

    @Test
    void whatOneLanguageLacks() {
        Game game = new Toy() {

            @Override
            public Info info() {
                return Info.of("half-translated", 2, 3).withSecrets();
            }
        };
        assertThat(Checks.of(game).matches(2).run().faults())
                .map(fault -> fault.in(Locale.ENGLISH))
                .satisfiesExactly(
                        unused -> assertThat(unused).contains("\"rare\" is missing from text_zh.properties in"),
                        page -> assertThat(page).contains("rules_zh.md is missing"),
                        used -> assertThat(used)
                                .contains("\"Total: {0}\" is missing from text_en.properties, text_zh.properties"));
    }
}
