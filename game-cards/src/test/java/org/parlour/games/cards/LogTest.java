package org.parlour.games.cards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.games.cards.Hero.CAO_CAO;
import static org.parlour.games.cards.Hero.LIU_BEI;
import static org.parlour.games.cards.Hero.LU_MENG;
import static org.parlour.games.cards.Hero.SUN_QUAN;
import static org.parlour.games.cards.Hero.ZHANG_FEI;
import static org.parlour.games.cards.Rig.turnOf;

import org.junit.jupiter.api.Test;
import org.parlour.testkit.Scenario;

/** What is told, and to whom. Eve, who plays Lu Meng, stands for everyone who looks on. */
class LogTest {
    @Test
    void everyoneIsToldTheCharactersTheKingAndOnlyTheirOwnRoleAndCards() {
        Scenario game = Scenario.scenario(new Cards())
                .players(Rig.NAMES)
                .option("roles", Rig.ROLES)
                .option("characters", Rig.HEROES)
                .dice("peach-3H", "peach-4H", "peach-6H", "peach-7H", "wine-3S", "wine-9S", "wine-3C", "wine-9C");

        assertThat(game.log("Bob"))
                .containsExactly(
                        "Ann is Liu Bei",
                        "Bob is Zhang Fei",
                        "Cy is Cao Cao",
                        "Dee is Sun Quan",
                        "Eve is Lu Meng",
                        "Liu Bei (Ann) is the king",
                        "Zhang Fei's role is Loyalist: keep the king alive until every rebel and spy is dead",
                        "Liu Bei draws 4 cards",
                        "Zhang Fei draws Wine ♠3, Wine ♠9, Wine ♣3, Wine ♣9",
                        "Cao Cao draws 4 cards",
                        "Sun Quan draws 4 cards",
                        "Lu Meng draws 4 cards",
                        "Turn 1: Liu Bei (Ann)",
                        "Liu Bei draws 2 cards");
    }

    @Test
    void everyoneHearsOfEachCardThatIsPlayedExchangedOrDiscarded() {
        Rig rig = turnOf(SUN_QUAN)
                .health(SUN_QUAN, 1)
                .hand(SUN_QUAN, "peach-3H wealth-7H capture-6S wine-3S escape-2H")
                .dice("escape-2D escape-3D escape-4D")
                .play("play peach-3H", "play wealth-7H", "play capture-6S cao-cao", "exchange wine-3S", "done")
                .play("done", "discard escape-2H");

        assertThat(rig.game.log("Eve"))
                .containsExactly(
                        "Sun Quan plays Peach ♥3",
                        "Sun Quan heals to 2",
                        "Sun Quan plays Wealth ♥7",
                        "Sun Quan draws 2 cards",
                        "Sun Quan lays Capture ♠6 on Cao Cao",
                        "Sun Quan exchanges Wine ♠3",
                        "Sun Quan draws 1 card",
                        "Sun Quan discards Escape ♥2");
    }

    @Test
    void anAttackIsEscapedOrHurtsAndCaoCaoTakesOrLeavesIt() {
        Rig rig = turnOf(ZHANG_FEI)
                .hand(ZHANG_FEI, "attack-7S attack-2C attack-3C")
                .hand(CAO_CAO, "escape-2H")
                .play("play attack-7S cao-cao", "play escape-2H", "play attack-2C cao-cao", "pass")
                .play("play attack-3C cao-cao", "take attack-3C");

        assertThat(rig.game.log("Eve"))
                .containsExactly(
                        "Zhang Fei plays Attack ♠7 on Cao Cao",
                        "Cao Cao escapes with Escape ♥2",
                        "Zhang Fei plays Attack ♣2 on Cao Cao",
                        "Cao Cao loses 1 health and has 3 left",
                        "Cao Cao leaves Attack ♣2",
                        "Zhang Fei plays Attack ♣3 on Cao Cao",
                        "Cao Cao loses 1 health and has 2 left",
                        "Cao Cao takes Attack ♣3");
    }

    @Test
    void aRescueIsToldCardByCard() {
        Rig rig = turnOf(ZHANG_FEI)
                .hand(ZHANG_FEI, "wine-3S attack-7S escape-2H")
                .health(SUN_QUAN, 1)
                .hand(CAO_CAO, "peach-3H")
                .hand(SUN_QUAN, "wine-9S")
                .play("play wine-3S", "play attack-7S sun-quan", "pass", "pass", "play peach-3H", "play wine-9S");

        assertThat(rig.game.log("Eve"))
                .containsExactly(
                        "Zhang Fei drinks Wine ♠3: his next Attack this turn does 2 damage",
                        "Zhang Fei plays Attack ♠7 on Sun Quan, with Wine",
                        "Sun Quan loses 2 health and is dying at -1",
                        "Zhang Fei passes",
                        "Cao Cao helps Sun Quan with Peach ♥3",
                        "Sun Quan heals to 0",
                        "Sun Quan plays Wine ♠9",
                        "Sun Quan heals to 1");
    }

    @Test
    void inChineseAPassAfterAPeachDoesNotDenyThePeach() {
        Rig rig = turnOf(ZHANG_FEI)
                .hand(ZHANG_FEI, "wine-3S attack-7S peach-3H escape-2H")
                .health(SUN_QUAN, 1)
                .hand(SUN_QUAN, "wine-9S")
                .play("play wine-3S", "play attack-7S sun-quan", "pass", "play peach-3H", "pass", "play wine-9S");

        assertThat(rig.game.language("zh").log("Eve"))
                .containsExactly(
                        "张飞使用酒♠3，本回合下一张杀伤害为 2",
                        "张飞借酒对孙权使用杀♠7",
                        "孙权受到 2 点伤害，体力为 -1，进入濒死",
                        "张飞用桃♥3救孙权",
                        "孙权的体力回复至 0",
                        "张飞放弃出牌",
                        "孙权使用酒♠9",
                        "孙权的体力回复至 1");
    }

    @Test
    void inChineseEachLineSaysWhoDidWhatToWhom() {
        Rig rig = turnOf(LIU_BEI)
                .hand(LIU_BEI, "peach-3H capture-6S attack-7S")
                .dice("escape-2D escape-3D wine-9S")
                .play("give peach-3H lu-meng", "play capture-6S zhang-fei", "play attack-7S sun-quan");

        assertThat(rig.game.language("zh").log("Eve"))
                .containsExactly("刘备发动仁德，将桃♥3交给吕蒙", "刘备对张飞使用乐不思蜀♠6", "刘备对孙权使用杀♠7", "孙权受到 1 点伤害，体力为 3");
        assertThat(rig.play("done").game.log("Cy")).contains("刘备发动仁德，将一张牌交给吕蒙", "张飞的乐不思蜀判定为闪♦2，跳过出牌阶段");
    }

    @Test
    void aDeathShowsTheRoleAndTheReward() {
        Rig rig = turnOf(LIU_BEI).hand(LIU_BEI, "attack-7S").health(CAO_CAO, 1).play("play attack-7S cao-cao");

        assertThat(rig.game.log("Eve"))
                .endsWith(
                        "Cao Cao (Cy) dies, and was a Rebel",
                        "Liu Bei is rewarded for killing a rebel",
                        "Liu Bei draws 3 cards");
    }

    @Test
    void aSkipAndADrawFromNothingAreTold() {
        Rig rig = turnOf(LU_MENG).piles("", "", LU_MENG).play("done", "skip");

        assertThat(rig.game.log("Eve"))
                .containsExactly(
                        "Lu Meng has not attacked, and keeps all his cards",
                        "Turn 2: Liu Bei (Ann)",
                        "No card is left for Liu Bei to draw");
    }

    @Test
    void aWinOrADrawShowsTheRolesThatWereStillSecret() {
        Rig won = turnOf(CAO_CAO).hand(CAO_CAO, "attack-7S").health(LIU_BEI, 1).dead(ZHANG_FEI, SUN_QUAN);
        Rig drawn = turnOf(LIU_BEI).turn(300, LIU_BEI).dead(ZHANG_FEI, SUN_QUAN, LU_MENG);

        assertThat(won.play("play attack-7S liu-bei").game.log("Eve"))
                .endsWith(
                        "Liu Bei (Ann) dies, and was a King",
                        "Cao Cao (Cy) was a Rebel",
                        "Lu Meng (Eve) was a Spy",
                        "The king is dead: the rebels win");
        assertThat(drawn.play("done").game.log("Eve"))
                .containsExactly("Cao Cao (Cy) was a Rebel", "Nobody has won after 300 turns");
    }

    @Test
    void aReshuffleIsToldWithTheNewPilesSize() {
        Rig rig = turnOf(LIU_BEI).piles("", "wine-3S wine-9S wine-3C", LU_MENG).play("done");

        assertThat(rig.game.log("Eve")).endsWith("The discards become a new pile of 3", "Zhang Fei draws 2 cards");
    }
}
