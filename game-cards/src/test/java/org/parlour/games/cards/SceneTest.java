package org.parlour.games.cards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.parlour.games.cards.Hero.CAO_CAO;
import static org.parlour.games.cards.Hero.SUN_QUAN;
import static org.parlour.games.cards.Hero.ZHANG_FEI;
import static org.parlour.games.cards.Rig.turnOf;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.parlour.api.Move;
import org.parlour.api.Text;
import org.parlour.api.scene.Colour;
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

    @Test
    void onlyTheTargetIsShownAsAttackedAndThenAsDying() {
        Rig rig = turnOf(ZHANG_FEI)
                .hand(ZHANG_FEI, "attack-7S")
                .health(CAO_CAO, 1)
                .hand(CAO_CAO, "wine-3S")
                .dead(SUN_QUAN);

        assertThat(facts(rig.play("play attack-7S cao-cao")))
                .containsExactly(
                        "King, 0 cards, Kindness",
                        "Loyalist, 0 cards, Roar",
                        "Role?, 1 card, Cunning, under attack",
                        "Rebel, dead",
                        "Role?, 0 cards, Restraint");
        assertThat(facts(rig.play("pass"))).contains("Role?, 1 card, Cunning, dying");
    }

    @Test
    void theTurnsNoteTellsOfWineUntilItIsUsedAndOfTheEnd() {
        Rig rig = turnOf(ZHANG_FEI).turn(300, ZHANG_FEI).hand(ZHANG_FEI, "wine-3S attack-7S");

        assertThat(turn(rig.play("play wine-3S")))
                .isEqualTo("Turn 300: Zhang Fei's action stage · Pile 66 · Discards 1 · Wine: 2 damage");
        assertThat(turn(rig.play("play attack-7S lu-meng")))
                .isEqualTo("Turn 300: Zhang Fei's action stage · Pile 66 · Discards 2");
        assertThat(turn(rig.play("done"))).isEqualTo("The game ended in turn 300");
    }

    @Test
    void whoeverSeesEveryHandIsOfferedMovesOnlyFromTheHandThatIsAsked() {
        Rig rig = turnOf(ZHANG_FEI)
                .hand(ZHANG_FEI, "attack-8S")
                .hand(CAO_CAO, "attack-8S")
                .dead(SUN_QUAN);

        assertThat(rig.game.view(CardsView.class).scene().parts())
                .filteredOn(Hand.class::isInstance)
                .extracting(
                        Part::id,
                        part -> part.elements().stream()
                                .anyMatch(card -> !card.moves().isEmpty()))
                .containsExactly(
                        tuple("hand-0", false), tuple("hand-1", true), tuple("hand-2", false), tuple("hand-4", false));
    }

    @Test
    void aCardShowsItsSuitsColourAndWhatItDoes() {
        Scenario game = turnOf(ZHANG_FEI).hand(ZHANG_FEI, "attack-7S attack-JH attack-2C escape-2D").game;
        List<Part> parts = game.view("Bob", CardsView.class).scene().parts();

        assertThat(parts.get(parts.size() - 1).elements())
                .filteredOn(card -> card.colour().equals(Optional.of(Colour.RED)))
                .map(card -> game.match().words().say("{0} {1}", card.symbol(), card.about()))
                .containsExactly("♥J does 1 damage, once a turn", "♦2 stops an Attack on you");
    }

    private static List<String> facts(Rig rig) {
        return ((Seating) rig.game.view("Bob", CardsView.class).scene().parts().get(0))
                .panels().stream()
                        .map(panel -> rig.game.match().words().say(Text.plain(panel.facts())))
                        .toList();
    }

    private static String turn(Rig rig) {
        Note note = (Note) rig.game.view("Bob", CardsView.class).scene().parts().get(1);
        return rig.game.match().words().say(note.text());
    }
}
