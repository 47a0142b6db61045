package org.parlour.games.cards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.games.cards.Hero.CAO_CAO;
import static org.parlour.games.cards.Hero.LIU_BEI;
import static org.parlour.games.cards.Hero.LU_MENG;
import static org.parlour.games.cards.Hero.SUN_QUAN;
import static org.parlour.games.cards.Hero.ZHANG_FEI;
import static org.parlour.games.cards.Rig.cards;
import static org.parlour.games.cards.Rig.turnOf;

import java.util.List;
import org.junit.jupiter.api.Test;

class AttackTest {
    @Test
    void aSeatWithUselessCardsIsAskedAndAnEmptyHandIsNot() {
        Rig rig = turnOf(ZHANG_FEI)
                .hand(ZHANG_FEI, "attack-7S attack-2C")
                .hand(SUN_QUAN, "wealth-7H")
                .health(CAO_CAO, 1);
        assertThat(rig.play("play attack-7S sun-quan").asked()).isEqualTo("sun-quan escape");
        assertThat(rig.game.moves()).containsExactly("pass");
        assertThat(rig.play("pass", "play attack-2C cao-cao").asked()).isEqualTo("sun-quan help");
        assertThat(rig.game.moves()).containsExactly("pass");
    }

    @Test
    void anEmptyHandIsStillAskedToActExchangeAndTake() {
        Rig rig = turnOf(SUN_QUAN).hand(SUN_QUAN, "wine-3S").dice("attack-7S");
        assertThat(rig.play("exchange wine-3S").asked()).isEqualTo("sun-quan exchange");
        assertThat(rig.play("done", "play attack-7S cao-cao").asked()).isEqualTo("cao-cao take");
        assertThat(rig.play("pass").asked()).isEqualTo("sun-quan action");
        assertThat(rig.game.moves()).containsExactly("done");
    }

    @Test
    void anEscapedAttackUsesUpTheAttackTheWineAndTheSkip() {
        Rig rig = turnOf(LU_MENG)
                .health(LU_MENG, 1)
                .hand(LU_MENG, "wine-3S attack-7S attack-2C wine-9S")
                .hand(CAO_CAO, "escape-2H")
                .play("play wine-3S", "play attack-7S cao-cao", "play escape-2H");
        assertThat(rig.asked()).as("Cao Cao takes nothing after an Escape").isEqualTo("lu-meng action");
        assertThat(rig.game.moves()).containsExactly("done");
        assertThat(rig.game.view(CardsView.class).turn().damage()).isEqualTo(1);
        assertThat(rig.play("done").game.moves()).containsExactly("discard attack-2C", "discard wine-9S");
    }

    @Test
    void wineIsLegalAfterTheAttackAndLapsesWithTheTurn() {
        Rig rig = turnOf(SUN_QUAN)
                .hand(SUN_QUAN, "attack-7S wine-3S")
                .hand(LU_MENG, "attack-2C")
                .play("play attack-7S liu-bei", "play wine-3S", "done", "play attack-2C liu-bei");
        assertThat(rig.health(LIU_BEI)).isEqualTo(3);
    }

    @Test
    void zhangFeiHasOneWineForOneAttack() {
        Rig rig = turnOf(ZHANG_FEI)
                .hand(ZHANG_FEI, "wine-3S wine-9S attack-7S attack-2C")
                .play("play wine-3S", "play attack-7S liu-bei", "play attack-2C liu-bei");
        assertThat(rig.health(LIU_BEI)).isEqualTo(2);
        assertThat(rig.game.moves()).containsExactly("done");
    }

    @Test
    void aDyingPlayerMayDrinkTwoWinesWhichOnlyHeal() {
        Rig rig = drunkenBlowAt(SUN_QUAN)
                .hand(SUN_QUAN, "wine-9S wine-3C wine-9C")
                .dead(CAO_CAO)
                .play("play wine-3S", "play attack-7S sun-quan", "pass", "play wine-9S", "play wine-3C");
        assertThat(rig.health(SUN_QUAN)).isEqualTo(1);
        assertThat(rig.play("done").game.moves()).contains("play wine-9C");
        assertThat(rig.game.view(CardsView.class).turn().damage()).isEqualTo(1);
    }

    @Test
    void twoSeatsMayShareARescueAndCaoCaoThenTakesOnlyTheAttackOnce() {
        Rig rig = drunkenBlowAt(CAO_CAO)
                .hand(SUN_QUAN, "peach-3H")
                .hand(LU_MENG, "peach-4H peach-6H")
                .play("play wine-3S", "play attack-7S cao-cao");
        assertThat(rig.health(CAO_CAO)).isEqualTo(-1);
        assertThat(rig.play("play peach-3H", "play peach-4H").game.moves()).containsExactly("take attack-7S", "pass");
        assertThat(rig.play("take attack-7S").asked()).isEqualTo("zhang-fei action");
        assertThat(rig.hand(CAO_CAO)).isEqualTo(cards("attack-7S"));
    }

    @Test
    void aCardSpentOnAFailedRescueIsNotReturned() {
        Rig rig = drunkenBlowAt(LU_MENG)
                .hand(SUN_QUAN, "peach-3H")
                .play("play wine-3S", "play attack-7S lu-meng", "play peach-3H");
        assertThat(rig.of(LU_MENG).isAlive()).isFalse();
        assertThat(rig.discards()).isEqualTo(cards("attack-7S peach-3H wine-3S"));
    }

    @Test
    void helpIsAskedOnceRoundTheTableFromTheAttacker() {
        Rig rig = turnOf(SUN_QUAN).health(ZHANG_FEI, 1).hand(SUN_QUAN, "attack-7S");
        Hero.ALL.forEach(hero -> rig.lay(rules -> rules.pile.deal(1, rules.players.playing(hero).hand)));
        rig.play("play attack-7S zhang-fei", "pass");
        for (String helper : List.of("sun-quan", "lu-meng", "liu-bei", "zhang-fei", "cao-cao")) {
            assertThat(rig.asked()).isEqualTo(helper + " help");
            rig.play("pass");
        }
        assertThat(rig.asked()).isEqualTo("sun-quan action");
        assertThat(rig.hand(SUN_QUAN))
                .as("only a king pays for killing a loyalist")
                .hasSize(1);
    }

    @Test
    void aRebelWhoKillsARebelDrawsFromTheDeadPlayersCardsButNotTheAttack() {
        Rig rig = turnOf(SUN_QUAN)
                .hand(SUN_QUAN, "attack-7S")
                .health(CAO_CAO, 1)
                .hand(CAO_CAO, "wealth-7H")
                .tools(CAO_CAO, "capture-6S")
                .piles("", "", LU_MENG)
                .play("play attack-7S cao-cao", "pass", "pass", "pass");
        assertThat(rig.hand(SUN_QUAN)).isEqualTo(cards("wealth-7H capture-6S"));
        assertThat(rig.discards()).isEqualTo(cards("attack-7S"));
    }

    @Test
    void killingARebelDrawsThreeUnlessItEndsTheGame() {
        Rig rig = turnOf(ZHANG_FEI)
                .hand(ZHANG_FEI, "attack-7S attack-2C")
                .dead(LU_MENG)
                .health(CAO_CAO, 1)
                .health(SUN_QUAN, 1)
                .play("play attack-7S cao-cao", "pass");
        assertThat(rig.hand(ZHANG_FEI)).hasSize(4);
        assertThat(rig.play("play attack-2C sun-quan", "pass").asked()).isEqualTo("over");
        assertThat(rig.hand(ZHANG_FEI)).hasSize(3);
    }

    @Test
    void aKingWhoKillsALoyalistLosesHisHandButNotHisTurn() {
        Rig rig = turnOf(LIU_BEI)
                .hand(LIU_BEI, "attack-7S escape-2H")
                .health(ZHANG_FEI, 1)
                .play("play attack-7S zhang-fei", "pass");
        assertThat(rig.asked()).isEqualTo("liu-bei action");
        assertThat(rig.game.log())
                .endsWith(
                        "Zhang Fei (Bob) dies, and was a Loyalist",
                        "Liu Bei has killed a loyalist, and loses his hand",
                        "Liu Bei discards Escape ♥2");
        assertThat(rig.hand(LIU_BEI)).isEmpty();
    }

    private static Rig drunkenBlowAt(Hero victim) {
        return turnOf(ZHANG_FEI).hand(ZHANG_FEI, "wine-3S attack-7S").health(victim, 1);
    }
}
