package org.parlour.games.cards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.games.cards.Hero.CAO_CAO;
import static org.parlour.games.cards.Hero.SUN_QUAN;
import static org.parlour.games.cards.Hero.ZHANG_FEI;
import static org.parlour.games.cards.Rig.turnOf;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.parlour.api.Move;
import org.parlour.api.scene.Element.Emphasis;
import org.parlour.api.scene.Hand;
import org.parlour.api.scene.Note;
import org.parlour.api.scene.Panel;
import org.parlour.api.scene.Part;
import org.parlour.api.scene.Scene;
import org.parlour.api.scene.Seating;
import org.parlour.testkit.Scenario;

class SceneTest {
    @Test
    void aCardAndThenItsTargetChooseOneMove() {
        Scene scene = turnOf(ZHANG_FEI)
                .hand(ZHANG_FEI, "attack-8S attack-8S escape-2H")
                .dead(SUN_QUAN)
                .game
                .view("Bob", CardsView.class)
                .scene();
        List<Panel> panels = ((Seating) scene.parts().get(0)).panels();
        var hand = ((Hand) scene.parts().get(scene.parts().size() - 1)).cards();
        assertThat(hand).map(card -> card.id()).containsExactly("attack-8S", "attack-8S-2", "escape-2H");
        assertThat(hand).map(card -> card.moves().size()).containsExactly(3, 3, 0);
        assertThat(panels.get(2).moves()).map(Move::text).containsExactly("play attack-8S cao-cao");
        assertThat(hand.get(1).moves()).containsAll(panels.get(2).moves());
        assertThat(panels.get(3).emphasis()).isEqualTo(Emphasis.DIMMED);
    }

    @Test
    void theRolesThatTheViewerHasNotSeenAreCounted() {
        Scenario game = turnOf(ZHANG_FEI).game;
        Note roles = (Note) game.view("Bob", CardsView.class).scene().parts().get(2);
        assertThat(game.match().words().say(roles.text())).isEqualTo("Still hidden: 2 rebels, 1 spy");
    }

    @Test
    void caoCaoTakesTheAttackFromTheTable() {
        Scene scene = turnOf(ZHANG_FEI)
                .hand(ZHANG_FEI, "attack-8S")
                .hand(CAO_CAO, "attack-8S")
                .play("play attack-8S cao-cao", "pass")
                .game
                .view("Cy", CardsView.class)
                .scene();
        assertThat(scene.parts())
                .filteredOn(part -> part.elements().stream()
                        .anyMatch(element -> !element.moves().isEmpty()))
                .map(Part::id)
                .containsExactly("table");
    }
}
