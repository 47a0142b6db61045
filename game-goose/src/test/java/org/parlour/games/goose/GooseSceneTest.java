package org.parlour.games.goose;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.testkit.Scenario.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.parlour.api.Cell;
import org.parlour.api.Seat;
import org.parlour.api.Text;
import org.parlour.api.scene.Grid;
import org.parlour.api.scene.Part;
import org.parlour.api.scene.Roll;
import org.parlour.api.scene.Seating;
import org.parlour.api.scene.Spot;
import org.parlour.testkit.Scenario;

class GooseSceneTest {
    private static Scenario game(String variant, String start) {
        return scenario(new Goose())
                .players("Ann", "Bob")
                .option("variant", variant)
                .option("start", start);
    }

    private static List<Part> parts(Scenario game) {
        return game.view(GooseView.class).scene().parts();
    }

    private static Map<Cell, Spot> spots(Scenario game) {
        return ((Grid) parts(game).get(0)).spots();
    }

    /** The numbers of the squares that Ann's pawn is shown to pass. */
    private static List<Integer> via(Scenario game) {
        List<Cell> track = List.copyOf(spots(game).keySet());
        return spots(game).values().stream()
                .flatMap(spot -> spot.tokens().stream())
                .filter(token -> token.owner().orElseThrow() == Seat.FIRST)
                .flatMap(token -> token.via().stream())
                .map(track::indexOf)
                .toList();
    }

    @Test
    void theTrackIsASpiral() {
        var game = game("classic", "0");
        List<String> lines = new ArrayList<>();
        for (int row = 7; row >= 0; row--) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < 8; column++) {
                Spot spot = spots(game).get(new Cell(column, row));
                line.append("%-4s".formatted(game.match().words().say("{0}{1}", spot.label(), spot.symbol())));
            }
            lines.add(line.toString().strip());
        }
        assertThat(lines).containsExactlyElementsOf("""
                21  20  19⌂ 18» 17  16  15  14»
                22  43  42§ 41» 40  39  38  13
                23» 44  57  56  55  54» 37  12
                24  45» 58† 63★ 62  53  36» 11
                25  46  59» 60  61  52# 35  10
                26  47  48  49  50» 51  34  9»
                27» 28  29  30  31Θ 32» 33  8
                0►  1   2   3   4   5»  6∩  7
                """.lines().toList());
    }

    @Test
    void aVariantShowsOnlyItsOwnLandmarks() {
        assertThat(spots(game("bridge", "0")).values().stream().flatMap(spot -> spot.picture().stream()))
                .containsExactly("start.svg", "bridge.svg", "finish.svg");
    }

    @Test
    void aPawnCountsItsWayAndLeapsTheBridge() {
        assertThat(via(game("bridge", "3").dice(1, 2).play("roll"))).containsExactly(4, 5, 6);
        assertThat(via(game("bridge", "60").dice(3, 2).play("roll"))).containsExactly(61, 62, 63, 62);
    }

    @Test
    void aPawnThatIsTurnedAwayVisitsTheTakenSquare() {
        assertThat(via(game("classic", "15,17").dice(1, 1).play("roll"))).containsExactly(16, 17);
    }

    @Test
    void theDiceShowTheLatestRoll() {
        assertThat(parts(game("plain", "0").dice(4, 2).play("roll"))).contains(Roll.of("dice", List.of(4, 2)));
    }

    @Test
    void eachPanelSaysWhereItsPlayerIsAndWhatKeepsThemThere() {
        var game = game("classic", "29,0");

        assertThat(panels(game)).containsExactly("Square 29", "Start");
        assertThat(panels(game.dice(1, 1).play("roll"))).containsExactly("Square 31, In the well", "Start");
        assertThat(panels(game("classic", "17,49").dice(1, 1).play("roll"))).startsWith("Square 19, Resting");
        assertThat(panels(game("classic", "49,17").dice(1, 2).play("roll"))).startsWith("Square 52, In prison");
    }

    private static List<String> panels(Scenario game) {
        return ((Seating) parts(game).get(2))
                .panels().stream()
                        .map(panel -> game.match().words().say(Text.plain(panel.facts())))
                        .toList();
    }
}
