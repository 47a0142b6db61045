package org.parlour.games.acquire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.games.acquire.Position.position;
import static org.parlour.testkit.Scenario.scenario;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.State;
import org.parlour.engine.Chance;
import org.parlour.games.acquire.AcquireView.Investor;

class SecretsTest {
    @Test
    void aRackItsDrawsAndItsMovesAreItsOwnersAlone() {
        var game =
                position("").rack("Ann", "1A 1C 1E 1G 1I 3A").start().dice("7F").play("place 1A", "done");
        assertThat(game.log("Ann")).contains("Ann draws 7F");
        assertThat(game.log("Bob").toString()).doesNotContain("7F");
        for (Seats viewer : List.of(Seats.NONE, Seats.of(Seat.of(2)))) {
            var seen = (AcquireView) game.match().view(viewer);
            assertThat(seen.toString() + seen.scene()).doesNotContain("7F", "3A", "10I");
            assertThat(seen.players()).extracting(Investor::tiles).containsExactly(6, 1, 1);
        }
    }

    @Test
    void hiddenHoldingsAreShownToSpectatorsOnlyAtTheEnd() {
        var game = position(Boards.TWO_SAFE).start().option("holdings", "hidden");
        assertThat(((AcquireView) game.match().view(Seats.NONE)).players())
                .allMatch(player -> player.holding().isEmpty());
        game.play("end");
        assertThat(((AcquireView) game.match().view(Seats.NONE)).players())
                .allMatch(player -> player.holding().isPresent());
    }

    @Test
    void inASampleWhoeverIsAskedToPlaceCanDoSo() {
        var position =
                position(Boards.TWO_SAFE).rack("Bob", "1B").rack("Cy", "2B").bag("3B 4B 5B 6B");
        for (var sample : samples(position, Seat.of(1))) {
            assertThat(sample.moves(Seat.FIRST)).extracting(Move::text).containsExactly("place 12I", "end");
        }
    }

    @Test
    void aSampleDealsAllUnseenTilesButNoneThatItsHolderWouldHaveDiscarded() {
        var game = position(Boards.TWO_SAFE)
                .rack("Ann", "1G 2G 3G 4G 5G 12I")
                .bag("6G 7G 1B 2B 3B")
                .start()
                .dice("6G")
                .play("place 12I", "done");
        var decision = game.match().decision(Seat.of(1), Chance.seeded(1));
        Set<String> dealt = new HashSet<>();
        for (int sample = 0; sample < 100; sample++) {
            var seen = (AcquireView) decision.sample().view(Seats.of(Seat.FIRST));
            seen.players()
                    .get(0)
                    .rack()
                    .orElseThrow()
                    .forEach(held -> dealt.add(held.tile().name()));
        }
        assertThat(dealt).containsExactlyInAnyOrder("1G", "2G", "3G", "4G", "5G", "6G", "7G", "8I");
    }

    @Test
    void eachPlayerHearsTheirOwnFirstRackAndNoOther() {
        var game = scenario(new Acquire())
                .players("Ann", "Bob")
                .dice("1A", "12I", "5A", "5B", "5C", "5D", "5E", "5F", "7A", "7B", "7C", "7D", "7E", "7F");

        assertThat(game.log("Ann")).endsWith("Ann is closest to 1A and starts", "Ann draws 5A, 5B, 5C, 5D, 5E, 5F");
        assertThat(game.log("Bob")).endsWith("Ann is closest to 1A and starts", "Bob draws 7A, 7B, 7C, 7D, 7E, 7F");
    }

    @Test
    void aSampleLeavesTheOnlyLiveTileForTheRackThatWasJustRefilled() {
        var game = position(Boards.TWO_SAFE)
                .rack("Ann", "1G 12I")
                .rack("Cy", "1B")
                .bag("")
                .play("place 12I", "done");
        var decision = game.match().decision(Seat.of(1), Chance.seeded(1));

        assertThat(Stream.generate(decision::sample).limit(20))
                .map(sample -> sample.view(game.match().seats()))
                .allMatch(game.view(AcquireView.class)::equals);
    }

    private static List<? extends State<?>> samples(Position position, Seat seat) {
        var decision = position.start().match().decision(seat, Chance.seeded(1));
        return Stream.generate(decision::sample).limit(50).toList();
    }
}
