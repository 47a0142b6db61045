package org.parlour.api.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.parlour.api.Seat;
import org.parlour.api.Text;

class SceneTest {
    private final Note note = Note.of("note", Text.NONE);
    private final Card card = Card.of("card", Text.NONE);
    private final Hand hand = Hand.of("hand", Text.NONE, List.of(card));

    @Test
    void aGroupsPartsAndElementsAreFound() {
        Group group = Group.of("group", hand).owner(Seat.FIRST);

        assertThat(Scene.of(group, note).ungrouped()).containsExactly(hand, note);
        assertThat(group.elements()).containsExactly(card);
    }

    @Test
    void aGroupHoldsNoGroupAndNoSeating() {
        assertThatIllegalArgumentException().isThrownBy(() -> Group.of("outer", Group.of("inner", note)));
        assertThatIllegalArgumentException().isThrownBy(() -> Group.of("outer", Seating.of(List.of())));
    }

    @Test
    void aRotationIsWithinOneTurn() {
        assertThat(card.rotated(-90)).isEqualTo(card.rotated(630)).isNotEqualTo(card);
        assertThat(card.rotated(-90).rotation()).isEqualTo(270);
    }

    @Test
    void aTokenStandsWithinItsSpot() {
        Token pawn = Token.pawn(Seat.FIRST);

        assertThat(pawn.at(0, 1).id("other").at()).contains(new Shape.Point(0, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> pawn.at(1.1, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> pawn.at(0, Double.NaN));
    }

    @Test
    void aColourIsSixHexDigits() {
        assertThatIllegalArgumentException().isThrownBy(() -> Scene.of().colours("#2f6b4f", "red; color: blue"));
    }
}
