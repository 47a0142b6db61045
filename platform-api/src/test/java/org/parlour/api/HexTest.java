package org.parlour.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class HexTest {
    private static final Hex HEX = new Hex(1, 1);

    @Test
    void neighboursShareOneEdgeAndItsTwoCorners() {
        for (Hex neighbour : HEX.neighbours()) {
            Hex.Edge shared = new Hex.Edge(neighbour, HEX);

            assertThat(HEX.distance(neighbour)).isOne();
            assertThat(HEX.edges()).filteredOn(neighbour.edges()::contains).containsExactly(shared);
            assertThat(HEX.corners())
                    .filteredOn(neighbour.corners()::contains)
                    .hasSize(2)
                    .hasSameElementsAs(shared.corners())
                    .allMatch(corner -> corner.edges().contains(shared));
        }
    }

    @Test
    void eachIsWrittenOneWay() {
        assertThat(List.of(
                        HEX,
                        new Hex(-1, 2),
                        new Hex.Edge(HEX, new Hex(0, 1)),
                        HEX.corners().get(0),
                        new Cell(26, 0),
                        new Cell(702, 9)))
                .map(Move::text)
                .containsExactly("B2", "-1:2", "A2-B2", "B2-C2-B3", "AA1", "AAA10");
    }
}
