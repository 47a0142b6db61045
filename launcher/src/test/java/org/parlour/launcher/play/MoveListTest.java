package org.parlour.launcher.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.parlour.api.Move;
import org.parlour.api.Text;
import org.parlour.engine.text.Words;

class MoveListTest {
    @Test
    void aFewMovesComeWithTheirLabels() {
        assertThat(list(80, Stream.of(Move.of("pass", Text.of("不出")), Move.of("fold", Text.of("Fold")))))
                .containsExactly("pass (不出)   fold");
    }

    @Test
    void onlyWordsWithTheSameEndingsAreJoined() {
        Stream<String> moves =
                Stream.of("hit red ann", "hit red bob", "hit blue ann", "hit blue bob", "hit green ann", "hit", "done");
        assertThat(list(60, moves.map(Move::of))).containsExactly("hit red|blue ann|bob   hit green ann   hit   done");
    }

    @Test
    void aRunOfNumbersIsARange() {
        assertThat(list(40, IntStream.rangeClosed(0, 25).mapToObj(count -> Move.of("sell " + count))))
                .containsExactly("sell 0..25");
    }

    @Test
    void whatDoesNotFitIsShortenedAndThenLeftToACommand() {
        assertThat(list(40, IntStream.range(0, 99).mapToObj(card -> Move.of("give card-" + card))))
                .containsExactly("give …");
        assertThat(list(30, IntStream.range(0, 99).mapToObj(cell -> Move.of("c" + cell))))
                .containsExactly("c0   c1   c2   c3   c4   c5", "c6   c7   c8   c9   c1… /moves");
    }

    private static List<String> list(int columns, Stream<Move> moves) {
        return MoveList.of(moves.toList(), Words.engine(), columns, 2).stream()
                .map(Object::toString)
                .toList();
    }
}
