package org.parlour.distribution.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Grids and maps by themselves, as boards.js draws them. */
class BoardsIT extends BrowserFixture {
    private static final String FOURTH_TILE = "boards.boxes('[data-about=\"3:0\"]')[0]";

    @BeforeAll
    void dropInThePictures() throws IOException {
        server.installExamples();
    }

    @BeforeEach
    void emptyThePage() throws IOException {
        browser.open(server.address());
        browser.find("[src*='cover']");
        try (InputStream boards = getClass().getResourceAsStream("boards.js")) {
            browser.run(new String(boards.readAllBytes(), StandardCharsets.UTF_8));
        }
    }

    private Object value(String expression) {
        return browser.run("return " + expression);
    }

    private double number(String expression) {
        return ((Number) value(expression)).doubleValue();
    }

    private void assertKeepsStill(String change) {
        List<String> measures = List.of(FOURTH_TILE + ".x", FOURTH_TILE + ".y", FOURTH_TILE + ".width");
        List<Double> before = measures.stream().map(this::number).toList();
        value(change);
        for (int index = 0; index < measures.size(); index++) {
            assertThat(number(measures.get(index))).as(measures.get(index)).isCloseTo(before.get(index), within(1.0));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"grid", "squares"})
    void picturesMeetAndATokenStandsOnItsPoint(String board) {
        value(
                "boards.%s([{picture: 'lane.svg'}, {picture: 'lane.svg', rotation: 90, tokens: [{shape: 'pawn', x: 0.25, y: 0.5}]}])"
                        .formatted(board));

        assertThat(number("boards.boxes('.picture')[0].right - boards.boxes('.picture')[1].left"))
                .isBetween(-0.1, 2.0);
        assertThat(number("""
                (([pawn], [, tile]) => (pawn.x + pawn.width / 2 - tile.x) / tile.width)(
                  boards.boxes('.piece'), boards.boxes('.picture'))""")).isCloseTo(0.25, within(0.01));
    }

    @ParameterizedTest
    @ValueSource(strings = {"grid", "squares"})
    void aPictureTurnsTheShorterWay(String board) {
        browser.withMotion();
        value("boards.%s([{picture: 'lane.svg', rotation: 270}])".formatted(board));

        assertThat(value("""
                (boards.%s([{picture: 'lane.svg'}]),
                  document.querySelector('.picture').getAnimations()[0].effect.getKeyframes().map(({rotate}) => rotate))""".formatted(board))).isEqualTo(List.of("-90deg", "0deg"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"pawn", "disc", "block"})
    void tokensStayInTheirHex(String shape) {
        for (String words : List.of("", "label: '3', picture: 'lane.svg',")) {
            for (int count : List.of(2, 3, 7)) {
                value("boards.hex({%s tokens: boards.many(%d, (index) => ({shape: '%s', owner: index %% 3}))})"
                        .formatted(words, count, shape));

                // How far the furthest corner reaches towards a side. Only a block has anything in its corners.
                assertThat(number("""
                        (([hex], pieces, reach) => Math.max(...pieces.map((piece) => {
                          const x = Math.abs(piece.x + piece.width / 2 - hex.x - hex.width / 2) + reach * piece.width;
                          const y = Math.abs(piece.y + piece.height / 2 - hex.y - hex.height / 2) + reach * piece.height;
                          return Math.max(x, x / 2 + y * Math.sqrt(3) / 2) / hex.width;
                        })))(boards.boxes('.place'), boards.boxes('.piece'), %s)""".formatted(shape.equals("block") ? "0.47" : "0.37")))
                        .as("%s %d", words, count)
                        .isBetween(0.1, 0.5);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "picture: 'lane.svg'"})
    void wordsStayInTheirSquaresAtOneSize(String picture) {
        value("boards.grid(['tea', 'pumpkin', 'museum', 'balloon', '灯塔'].map((label) => ({label, %s})))"
                .formatted(picture));

        assertThat(value("""
                [...document.querySelectorAll('.label')].filter((label) => {
                  const letters = new Range();
                  letters.selectNodeContents(label);
                  const [word, face] = [letters, label.parentElement].map((each) => each.getBoundingClientRect());
                  return word.left < face.left || word.right > face.right;
                }).map((label) => label.textContent)""")).isEqualTo(List.of());
        assertThat(
                        number(
                                "new Set([...document.querySelectorAll('.label')].map((label) => getComputedStyle(label).fontSize)).size"))
                .isOne();
    }

    @Test
    void aStackShowsItsCount() {
        value(
                "boards.grid([1, 2, 5, 15].map((count) => ({tokens: boards.many(count, () => ({shape: 'disc', owner: 0}))})))");

        assertThat(browser.texts(".piece > .height")).containsExactly("2", "5", "15");
        assertThat(browser.has(".spot > [aria-label='Ann ×15']")).isTrue();
    }

    @Test
    void aMapThatGrowsKeepsStillUntilItNoLongerFits() {
        value("boards.tiles()");
        assertKeepsStill("boards.tiles([0, -1], [0, -2])");

        value("boards.tiles([0, -1], [0, -2], [-1, 0])");
        assertThat(value("""
                (([room]) => boards.boxes('.place').every(({left, right}) => left >= room.left && right <= room.right))(
                  boards.boxes('parlour-zoom'))""")).isEqualTo(true);
    }

    @Test
    void aZoomedMapKeepsStillHoweverItGrows() {
        value("boards.tiles()");
        double fitted = number(FOURTH_TILE + ".width");
        value("document.querySelector('parlour-zoom').zoomBy(2)");
        assertThat(number(FOURTH_TILE + ".width")).isCloseTo(2 * fitted, within(1.0));

        assertKeepsStill("boards.tiles([-1, 0], [-2, 0], [0, -9])");
    }

    @Test
    void aWideGridCanBeZoomed() {
        value("boards.grid(boards.many(19, () => ({})))");
        double fitted = number("boards.boxes('.spot')[0].width");
        value("document.querySelector('parlour-zoom').zoomBy(2)");

        assertThat(number("boards.boxes('.spot')[0].width")).isCloseTo(2 * fitted, within(1.0));
    }
}
