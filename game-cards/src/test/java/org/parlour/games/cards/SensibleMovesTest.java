package org.parlour.games.cards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.games.cards.Hero.CAO_CAO;
import static org.parlour.games.cards.Hero.LIU_BEI;
import static org.parlour.games.cards.Hero.LU_MENG;
import static org.parlour.games.cards.Hero.SUN_QUAN;
import static org.parlour.games.cards.Hero.ZHANG_FEI;
import static org.parlour.games.cards.Rig.turnOf;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.parlour.api.Move;

/** The moves that bots consider. Liu Bei is the king, Zhang Fei the loyalist and Lu Meng the spy. */
class SensibleMovesTest {
    @ParameterizedTest(name = "{3}")
    @CsvSource(delimiter = '|', textBlock = """
            CAO_CAO   | liu-bei                            | false | a rebel goes for the king
            ZHANG_FEI | cao-cao sun-quan lu-meng           | false | all but the king are the loyalist's foes
            LIU_BEI   | zhang-fei cao-cao sun-quan lu-meng | true  | the king may hold back, lest he hit the loyalist
            LU_MENG   | zhang-fei cao-cao sun-quan         | true  | the spy spares the king, and Lu Meng may keep his hand
            """)
    void atFirstTargetsFollowFromOnesOwnRole(Hero current, String targets, boolean mayHoldBack, String why) {
        List<String> expected = new ArrayList<>();
        List.of(targets.split(" ", -1)).forEach(target -> expected.add("play attack-7S " + target));
        expected.addAll(mayHoldBack ? List.of("done") : List.of());

        assertThat(sensible(turnOf(current).hand(current, "attack-7S attack-2C")))
                .as(why)
                .isEqualTo(expected);
    }

    @Test
    void withTheLoyalistDeadTheKingDoesNotHoldBack() {
        assertThat(sensible(turnOf(LIU_BEI).hand(LIU_BEI, "attack-7S").dead(ZHANG_FEI, SUN_QUAN)))
                .containsExactly("play attack-7S cao-cao", "play attack-7S lu-meng");
    }

    @Test
    void theKingAimsOnlyAtWhoeverHarmedHim() {
        Rig rig = turnOf(LU_MENG)
                .hand(LU_MENG, "attack-7S")
                .dice("attack-2C escape-2H")
                .play("play attack-7S liu-bei", "done");

        assertThat(sensible(rig)).containsExactly("play attack-2C lu-meng");
    }

    @Test
    void theKingSparesWhoeverSavedHim() {
        Rig rescue = turnOf(SUN_QUAN)
                .hand(SUN_QUAN, "attack-7S")
                .health(SUN_QUAN, 1)
                .health(LIU_BEI, 1)
                .hand(LU_MENG, "peach-3H")
                .play("play attack-7S liu-bei", "play peach-3H");
        Rig rig = turnOf(LIU_BEI).after(rescue).dead(SUN_QUAN).hand(LIU_BEI, "attack-2C");

        assertThat(sensible(rig)).containsExactly("play attack-2C zhang-fei", "play attack-2C cao-cao", "done");
    }

    @Test
    void whoeverAttacksTheKingsAttackerIsTakenForHisFriend() {
        Rig rig = turnOf(SUN_QUAN)
                .hand(SUN_QUAN, "attack-7S")
                .hand(LU_MENG, "attack-2C")
                .play("play attack-7S liu-bei", "done", "play attack-2C sun-quan");

        assertThat(attitude(rig, LIU_BEI, LU_MENG)).isEqualTo(Attitude.FRIEND);
        assertThat(attitude(rig, CAO_CAO, LU_MENG)).isEqualTo(Attitude.FOE);
        assertThat(attitude(rig, CAO_CAO, SUN_QUAN)).isEqualTo(Attitude.FRIEND);
        assertThat(attitude(rig, CAO_CAO, ZHANG_FEI)).isEqualTo(Attitude.UNSURE);
    }

    @Test
    void aGiftToTheKingIsHelp() {
        Rig rig = new Rig(LIU_BEI, "loyalist,king,rebel,rebel,spy").hand(LIU_BEI, "wine-3S");

        assertThat(attitude(rig.play("give wine-3S zhang-fei"), ZHANG_FEI, LIU_BEI))
                .isEqualTo(Attitude.FRIEND);
    }

    @ParameterizedTest(name = "{4}")
    @CsvSource(delimiter = '|', textBlock = """
            CAO_CAO  | 4 | wealth-7H attack-7S | play wealth-7H      | drawing comes before striking
            CAO_CAO  | 4 | wine-3S escape-2H   | done                | Wine is kept for want of an Attack
            CAO_CAO  | 3 | peachgarden-AH      | play peachgarden-AH | a PeachGarden is played when hurt
            CAO_CAO  | 4 | peachgarden-AH      | done                | and kept when not
            SUN_QUAN | 4 | peachgarden-AH escape-2H wine-3S peach-3H | exchange peachgarden-AH | he keeps what saves lives
            SUN_QUAN | 4 | escape-2H           | done                | and exchanges none of it
            """)
    void cardsAreUsedWhenTheyDoSomeGood(Hero current, int health, String hand, String move, String why) {
        assertThat(sensible(turnOf(current).health(current, health).hand(current, hand)))
                .as(why)
                .containsExactly(move);
    }

    @Test
    void wineMayBeDrunkBeforeAnAttackOrKept() {
        assertThat(sensible(turnOf(CAO_CAO).hand(CAO_CAO, "wine-3S attack-7S")))
                .containsExactly("play attack-7S liu-bei", "play wine-3S");
    }

    @Test
    void havingDrunkEvenLuMengStrikes() {
        Rig rig = turnOf(LU_MENG).dead(CAO_CAO, SUN_QUAN).hand(LU_MENG, "wine-3S attack-7S");

        assertThat(sensible(rig.play("play wine-3S"))).containsExactly("play attack-7S zhang-fei");
    }

    @Test
    void aPeachGardenIsKeptIfItWouldHealAFoeAsMuch() {
        Rig rig = turnOf(CAO_CAO).health(CAO_CAO, 3).health(LIU_BEI, 2).hand(CAO_CAO, "peachgarden-AH");

        assertThat(sensible(rig)).containsExactly("done");
    }

    @Test
    void sunQuanExchangesAllButOneEscape() {
        Rig rig = turnOf(SUN_QUAN).hand(SUN_QUAN, "escape-2H escape-2D");

        assertThat(sensible(rig)).containsExactly("exchange escape-2H");
        assertThat(sensible(rig.play("exchange escape-2H"))).containsExactly("done");
    }

    @ParameterizedTest
    @CsvSource({"3, false, true", "2, false, false", "5, true, false"})
    void onlyALightWoundMayBeTakenToKeepAnEscape(int health, boolean drunk, boolean mayTake) {
        Rig rig = turnOf(CAO_CAO)
                .hand(CAO_CAO, "wine-3S attack-7S")
                .hand(LIU_BEI, "escape-2H")
                .health(LIU_BEI, health);
        if (drunk) {
            rig.play("play wine-3S");
        }

        assertThat(sensible(rig.play("play attack-7S liu-bei")))
                .isEqualTo(mayTake ? List.of("play escape-2H", "pass") : List.of("play escape-2H"));
    }

    @Test
    void theDyingDrinkWineBeforeTheySpendAPeach() {
        Rig rig = turnOf(CAO_CAO)
                .hand(CAO_CAO, "attack-7S")
                .hand(LIU_BEI, "peach-3H wine-3S")
                .health(LIU_BEI, 1);

        assertThat(sensible(rig.play("play attack-7S liu-bei", "pass"))).containsExactly("play wine-3S");
    }

    @Test
    void earlierGoodDeedsDoNotExcuseAnAttackOnTheKing() {
        Rig rig = turnOf(ZHANG_FEI).hand(ZHANG_FEI, "attack-7S attack-2C attack-3C attack-4C");
        rig.play("play attack-7S sun-quan", "play attack-2C sun-quan", "play attack-3C lu-meng");
        assertThat(attitude(rig, LIU_BEI, ZHANG_FEI)).isEqualTo(Attitude.FRIEND);

        assertThat(attitude(rig.play("play attack-4C liu-bei"), LIU_BEI, ZHANG_FEI))
                .isEqualTo(Attitude.MAIN_FOE);
    }

    @Test
    void withTheRebelsGoneTheKingTrustsNeitherOfTheOthers() {
        Rig attack = turnOf(LU_MENG).hand(LU_MENG, "attack-7S").play("play attack-7S cao-cao");
        Rig rig = turnOf(LIU_BEI).after(attack).dead(CAO_CAO, SUN_QUAN);

        assertThat(attitude(rig, LIU_BEI, LU_MENG)).isEqualTo(Attitude.UNSURE);
    }

    @Test
    void wineIsKeptOnceTheAttackIsSpent() {
        Rig rig = turnOf(CAO_CAO).hand(CAO_CAO, "attack-7S attack-2C wine-3S").play("play attack-7S liu-bei");

        assertThat(sensible(rig)).containsExactly("done");
    }

    @Test
    void whatCannotSaveALifeIsDiscardedFirstAndAPeachLast() {
        Rig rig = turnOf(CAO_CAO).health(CAO_CAO, 1).hand(CAO_CAO, "attack-7S escape-2H wine-3S peach-3H");

        assertThat(sensible(rig.play("done"))).containsExactly("discard attack-7S");
        assertThat(sensible(rig.play("discard attack-7S"))).containsExactly("discard escape-2H", "discard wine-3S");
    }

    @Test
    void luMengKeepsHisHandWhenHeMay() {
        Rig rig = turnOf(LU_MENG).health(LU_MENG, 1).hand(LU_MENG, "wine-3S wine-9S");

        assertThat(sensible(rig.play("done"))).containsExactly("skip");
    }

    @Test
    void liuBeiGivesAFriendTheLeastOfWhatHeCannotKeep() {
        Rig rig = new Rig(LIU_BEI, "loyalist,king,rebel,rebel,spy")
                .hand(LIU_BEI, "escape-2H escape-2D peach-3H peach-4H peach-6H");

        assertThat(sensible(rig)).containsExactly("give escape-2H zhang-fei", "done");
        assertThat(sensible(rig.play("give escape-2H zhang-fei"))).containsExactly("done");
    }

    @Test
    void toHealLiuBeiGivesTwoCardsToAnyoneButHisMainFoe() {
        assertThat(sensible(hurtLiuBeiWith("escape-2H")))
                .as("one card does not heal")
                .containsExactly("done");

        Rig rig = hurtLiuBeiWith("escape-2H escape-2D");
        assertThat(sensible(rig)).containsExactly("give escape-2H cao-cao", "done");
        assertThat(sensible(rig.play("give escape-2H cao-cao"))).containsExactly("give escape-2D cao-cao", "done");

        Rig healed = hurtLiuBeiWith("escape-2H escape-2D escape-3D")
                .play("give escape-2H cao-cao", "give escape-2D cao-cao");
        assertThat(sensible(healed)).containsExactly("done");
    }

    @Test
    void theLastRebelKnowsThatEveryoneIsAFoe() {
        assertThat(attitude(turnOf(CAO_CAO).dead(SUN_QUAN), CAO_CAO, LU_MENG)).isEqualTo(Attitude.FOE);
    }

    private static Rig hurtLiuBeiWith(String cards) {
        return new Rig(LIU_BEI, "rebel,king,rebel,loyalist,spy")
                .dead(SUN_QUAN, LU_MENG)
                .health(LIU_BEI, 2)
                .hand(LIU_BEI, cards);
    }

    private static Attitude attitude(Rig rig, Hero viewer, Hero other) {
        return Attitude.of(rig.rules().players, rig.of(viewer), rig.of(other));
    }

    private static List<String> sensible(Rig rig) {
        return rig.state().sensibleMoves(rig.state().phase().acting().first()).stream()
                .map(Move::text)
                .toList();
    }
}
