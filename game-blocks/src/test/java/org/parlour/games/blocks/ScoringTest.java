package org.parlour.games.blocks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.parlour.api.Cell;

class ScoringTest {
    private static final Scoring USUAL = new Scoring(5, 5, 10);

    @Test
    void bridgesBesideTowers() {
        assertThat(USUAL.total(Drawing.board("""
                . . X X X
                X X X . X
                X . X . X
                """))).isEqualTo(115);
    }

    @Test
    void aGapCountsOnceHoweverManyBlocksAreAboveIt() {
        assertThat(USUAL.total(Drawing.board("""
                . . . X .
                . . X X X
                . . X . X
                . . X . X
                . . X . X
                """))).isEqualTo(145);
    }

    @Test
    void thereAre1163FinalBoardsWorthFrom75To160() {
        List<Board> boards = List.of(new Board(5, 5));
        for (int block = 0; block < 10; block++) {
            boards = afterOneMore(boards);
        }
        assertThat(boards.stream().mapToInt(USUAL::total).summaryStatistics())
                .returns(1163L, IntSummaryStatistics::getCount)
                .returns(75, IntSummaryStatistics::getMin)
                .returns(160, IntSummaryStatistics::getMax);
    }

    private static List<Board> afterOneMore(List<Board> boards) {
        Set<Set<Cell>> seen = new HashSet<>();
        List<Board> different = new ArrayList<>();
        for (Board board : boards) {
            for (Cell touched : board.empty()) {
                Board next = new Board(board);
                next.place(Falling.landing(board, touched));
                if (seen.add(Set.copyOf(next.blocks()))) {
                    different.add(next);
                }
            }
        }
        return different;
    }
}
