package org.parlour.engine.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.parlour.api.Compound;
import org.parlour.api.Compound.Group;
import org.parlour.api.Move;
import org.parlour.api.Text;
import org.parlour.engine.Chance;

class CompoundsTest {
    private static final List<Compound<Move>> TRADE =
            List.of(compound(group("offer", 1, 3, "wood", "wood", "ore"), group("for", 1, 1, "fish", "wool")));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "offer wood wood ore for fish",
                "OFFER ore  Wood wood FOR fish",
                "for fish offer 2 wood, ore",
                "ｏｆｆｅｒ　ore、２ wood，for fish"
            })
    void anyOrderAndSpellingGivesTheSameMove(String typed) {
        assertThat(Compounds.find(TRADE, typed)).map(Move::text).contains("offer wood wood ore for fish");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "wood for fish",
                "offer wood",
                "offer 3 wood for fish",
                "offer wood for fish wool",
                "offer fish for wood",
                "offer wood for fish 2"
            })
    void picksThatAreNotThereOrAreTooFewOrTooManyAreNoMove(String typed) {
        assertThat(Compounds.find(TRADE, typed)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"claim north with red", "claim south with blue"})
    void severalMayBeginWithTheSameWord(String typed) {
        List<Compound<Move>> routes = List.of(
                compound(group("claim", 1, 1, "north"), group("with", 1, 1, "red")),
                compound(group("claim", 1, 1, "south"), group("with", 1, 1, "blue")));

        assertThat(Compounds.find(routes, typed)).map(Move::text).contains(typed);
    }

    @Test
    void aSampleHoldsDifferentMovesThatAllReadBack() {
        List<Move> sample = Compounds.sample(TRADE, 5, Chance.seeded(1));

        assertThat(sample)
                .hasSize(5)
                .doesNotHaveDuplicates()
                .allSatisfy(
                        move -> assertThat(Compounds.find(TRADE, move.text())).contains(move));
    }

    private static Compound<Move> compound(Group<Move> first, Group<Move> second) {
        return Compound.of(Text.NONE, List.of(first, second), picks -> Optional.of(Move.of(picks.text())));
    }

    private static Group<Move> group(String word, int least, int most, String... items) {
        return new Group<>(word, Text.NONE, Stream.of(items).map(Move::of).toList(), least, most);
    }
}
