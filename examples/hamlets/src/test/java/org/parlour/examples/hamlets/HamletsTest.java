package org.parlour.examples.hamlets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.testkit.Scenario.scenario;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.View;
import org.parlour.api.scene.GameMap;
import org.parlour.api.scene.GameMap.Place;
import org.parlour.api.scene.Scene;
import org.parlour.api.scene.Shape.Point;
import org.parlour.api.scene.Spot;
import org.parlour.testkit.Checks;
import org.parlour.testkit.Scenario;

/** The green lies on D4, with a hamlet to the north, a road from west to east, and a wood to the south. */
class HamletsTest {
    private static Scenario drawing(String tiles) {
        return scenario(new Hamlets()).players("Ann", "Bob").dice((Object[]) tiles.split(" "));
    }

    private static List<String> scores(Scenario game) {
        return game.log().stream().filter(line -> line.contains(" scores ")).toList();
    }

    private static List<String> after(Scenario game, String parts) {
        Seat seat = game.match().phase().acting().first();
        return game.match().draft(seat, parts).moves().stream().map(Move::text).toList();
    }

    private static List<Place> places(View view) {
        return ((GameMap) ((Scene) view).parts().get(0)).places();
    }

    @Test
    void passesTheChecks() {
        Checks.verify(new Hamlets());
    }

    @Test
    void theBagHasSixtyTiles() {
        assertThat(Stream.of(Tile.values()).mapToInt(tile -> tile.copies).sum()).isEqualTo(60);
    }

    @Test
    void aTileGoesWhereItsSidesMatchAndAlikeTurnsCountOnce() {
        assertThat(drawing("lane").moves()).containsExactly("lay C4 east", "lay E4 east");
        assertThat(drawing("gate").moves()).containsExactly("lay C4 west", "lay E4 east", "lay D5 south");
    }

    @Test
    void aTurnIsOneStep() {
        Scenario game = drawing("gate").play("lay E4 east; settle road; confirm");

        assertThat(game.log()).containsExactly("Ann lays Gate at E4", "Ann settles the road");
        assertThat(game.match().steps()).hasSize(1);
        assertThat(game.acting()).containsExactly("Bob");
    }

    @Test
    void aHamletScoresItsCottages() {
        Scenario game = drawing("street croft").play("lay D5 north; settle hamlet", "lay D6 south");

        assertThat(scores(game)).containsExactly("Ann scores 7 for the hamlet at D6");
    }

    @Test
    void aRoadScoresItsTilesAndWellsAndTheWallClosesIt() {
        Scenario game = drawing("well lane lane lane").play("lay C4 west; settle road", "lay E4 east", "lay F4 east");
        assertThat(scores(game)).isEmpty();

        assertThat(scores(game.play("lay G4 east"))).containsExactly("Ann scores 7 for the road at G4");
    }

    @Test
    void aWoodTakesOneSettlerFromEachAndPaysThemAll() {
        Scenario game =
                drawing("thicket grove grove copse").play("lay D3 north; settle wood", "lay D2 north; settle wood");
        assertThat(after(game, "lay E2 south")).containsExactly("confirm");

        assertThat(scores(game.play("lay E2 south", "lay E1 north")))
                .containsExactly("Ann scores 15 for the wood at E1", "Bob scores 15 for the wood at E1");
    }

    @Test
    void whatIsTakenOrClosedCannotBeSettled() {
        Scenario game = drawing("lane wayside").play("lay E4 east; settle road");
        assertThat(after(game, "lay C4 north")).containsExactly("settle hamlet", "confirm");

        assertThat(after(drawing("gate"), "lay D5 south")).containsExactly("settle road", "confirm");
    }

    @Test
    void playersWhoTieInAJoinedHamletBothScore() {
        Scenario game = drawing("dairy wayside dairy")
                .play("lay D5 east; settle hamlet", "lay E4 north; settle hamlet", "lay E5 south");

        assertThat(scores(game))
                .containsExactly("Ann scores 10 for the hamlet at E5", "Bob scores 10 for the hamlet at E5");
    }

    @Test
    void onlyTheMostSettlersScoreAndAllGoHome() {
        Scenario game = drawing("dairy wayside wayside market dairy")
                .play("lay D5 east; settle hamlet", "lay E4 north; settle hamlet", "lay F4 north; settle hamlet")
                .play("lay E5 south", "lay F5 south");

        assertThat(scores(game)).containsExactly("Ann scores 16 for the hamlet at F5");
        assertThat(places(game.view(Scene.class)))
                .allMatch(place -> place.spot().tokens().isEmpty());
    }

    @Test
    void aPlayerHasFourSettlersAndOneThatComesHomeCanGoOutAtOnce() {
        Scenario game = drawing("wayside lane wayside lane trail lane trail croft copse bend gate")
                .play("lay E4 north; settle hamlet", "lay F4 east", "lay C4 north; settle hamlet", "lay B4 east")
                .play("lay A4 north; settle wood", "lay F3 east", "lay G4 north; settle wood", "lay D5 south");
        assertThat(after(game, "lay F2 south")).containsExactly("confirm");

        game.play("lay F2 south", "lay E3 west");
        assertThat(after(game, "lay E5 south")).containsExactly("settle road", "confirm");
    }

    @ParameterizedTest
    @CsvSource({"Ann Bob, 36", "Ann Bob Cy Di Ed, 35"})
    void everyoneHasAsManyTurnsAndWhatIsOpenScoresHalf(String players, int turns) {
        Scenario game = scenario(new Hamlets()).players(players.split(" ")).dice("street");
        game.play("lay D5 north; settle hamlet");
        while (!game.acting().isEmpty()) {
            game.play(game.moves().stream()
                    .filter(move -> !move.contains("D6"))
                    .findFirst()
                    .orElseThrow());
        }

        assertThat(game.match().steps()).hasSize(turns);
        assertThat(scores(game)).containsExactly("Ann scores 2 for the open hamlet at D5");
        assertThat(game.outcome().rank(Seat.FIRST)).isEqualTo(1);
    }

    @Test
    void aTileThatIsTriedShowsWhereSettlersCanGoAndAddsNoSquares() {
        Scenario game = drawing("gate");
        List<Place> tried = places(game.match().draft(Seat.FIRST, "lay E4 east").view());
        Spot gate = tried.stream()
                .filter(place -> place.name().equals("E4"))
                .findFirst()
                .orElseThrow()
                .spot();

        assertThat(tried).extracting(Place::name).containsExactly("D3", "C4", "D4", "E4", "D5");
        assertThat(gate.rotation()).isEqualTo(90);
        assertThat(gate.tokens())
                .flatExtracting(token -> token.moves())
                .map(Move::text)
                .containsExactly("settle road", "settle hamlet");
        assertThat(gate.tokens())
                .map(token -> token.at().orElseThrow())
                .containsExactly(new Point(0.2, 0.5), new Point(0.8, 0.5));
    }
}
