package org.parlour.games.cards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.games.cards.Hero.CAO_CAO;
import static org.parlour.games.cards.Hero.LIU_BEI;
import static org.parlour.games.cards.Hero.LU_MENG;
import static org.parlour.games.cards.Hero.SUN_QUAN;
import static org.parlour.games.cards.Hero.ZHANG_FEI;
import static org.parlour.games.cards.Rig.cards;
import static org.parlour.games.cards.Rig.turnOf;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.parlour.engine.Match;

class TurnTest {
    @Test
    void liuBeiHealsAtHisSecondGiftOfTheTurnAndNoOther() {
        Rig rig = turnOf(LIU_BEI).health(LIU_BEI, 1).hand(LIU_BEI, "escape-2H escape-2H escape-2D escape-3D wine-3S");
        assertThat(rig.play("give escape-2H cao-cao", "play wine-3S").health(LIU_BEI))
                .isEqualTo(1);
        assertThat(rig.play("give escape-2H lu-meng").health(LIU_BEI)).isEqualTo(2);
        assertThat(rig.play("give escape-2D lu-meng", "give escape-3D lu-meng").health(LIU_BEI))
                .isEqualTo(2);
    }

    @Test
    void sunQuanMayDrawHisOwnCardsBackAndGoesOn() {
        Rig rig = turnOf(SUN_QUAN)
                .hand(SUN_QUAN, "escape-2H wine-3S")
                .piles("", "", LU_MENG)
                .play("exchange escape-2H", "exchange wine-3S", "done");
        assertThat(rig.hand(SUN_QUAN)).isEqualTo(cards("escape-2H wine-3S"));
        assertThat(rig.game.moves()).containsExactly("play wine-3S", "done");
    }

    @Test
    void luMengMaySkipUnderCaptureButNotAfterADiscard() {
        Rig rig = turnOf(SUN_QUAN)
                .health(LU_MENG, 1)
                .hand(LU_MENG, "wine-3S")
                .tools(LU_MENG, "capture-6H")
                .dice("attack-7S")
                .play("done");
        assertThat(rig.asked()).isEqualTo("lu-meng discard");
        assertThat(rig.game.moves()).contains("skip");
        assertThat(rig.play("discard wine-3S").game.moves()).doesNotContain("skip");
    }

    @Test
    void luMengKeepsAllOrIsNotAsked() {
        Rig many = turnOf(LU_MENG)
                .health(LU_MENG, 1)
                .hand(LU_MENG, "wine-3S wine-9S wine-3C")
                .play("done", "skip");
        assertThat(many.hand(LU_MENG)).hasSize(3);
        assertThat(many.asked()).isEqualTo("liu-bei action");
        assertThat(turnOf(LU_MENG)
                        .health(LU_MENG, 1)
                        .hand(LU_MENG, "wine-3S")
                        .play("done")
                        .asked())
                .isEqualTo("liu-bei action");
    }

    @Test
    void theHandLimitIsCurrentHealthInOnesOwnDiscardStage() {
        Rig rig = turnOf(LIU_BEI)
                .health(LIU_BEI, 1)
                .hand(LIU_BEI, "wine-3S wine-9S wine-3C")
                .health(CAO_CAO, 1)
                .hand(CAO_CAO, "escape-2H escape-2H");
        assertThat(rig.play("done", "discard wine-3S").asked()).isEqualTo("liu-bei discard");
        assertThat(rig.play("discard wine-9S").asked()).isEqualTo("zhang-fei action");
        assertThat(rig.hand(CAO_CAO)).hasSize(2);
    }

    @Test
    void theLatestToolIsJudgedFirstByItsOwnCard() {
        Rig rig = turnOf(LIU_BEI)
                .hand(LIU_BEI, "capture-6S starvation-4C")
                .dice("peach-3H escape-2H")
                .play("play capture-6S zhang-fei", "play starvation-4C zhang-fei", "done");
        assertThat(rig.game.log())
                .endsWith(
                        "Zhang Fei is judged for Starvation and shows Peach ♥3: no drawing stage",
                        "Zhang Fei is judged for Capture and shows Escape ♥2: no effect");
        assertThat(rig.discards()).isEqualTo(cards("escape-2H peach-3H capture-6S starvation-4C"));
        assertThat(rig.hand(ZHANG_FEI)).isEmpty();
        assertThat(rig.asked()).isEqualTo("zhang-fei action");
    }

    @Test
    void nobodyHasTwoToolsOfAKind() {
        Rig rig = turnOf(CAO_CAO).hand(CAO_CAO, "capture-6H starvation-4C").tools(LU_MENG, "capture-6S");
        assertThat(rig.game.moves()).contains("play starvation-4C lu-meng").doesNotContain("play capture-6H lu-meng");
    }

    @Test
    void theReshuffleComesWhenACardIsNeeded() {
        Rig enough =
                turnOf(LIU_BEI).piles("wine-3S wine-9S", "peach-3H", LU_MENG).play("done");
        assertThat(enough.discards()).isEqualTo(cards("peach-3H"));
        Rig lacking = turnOf(LIU_BEI).piles("wine-3S", "peach-3H", LU_MENG).play("done");
        assertThat(lacking.hand(ZHANG_FEI)).isEqualTo(cards("peach-3H wine-3S"));
    }

    @Test
    void aReshuffleLeavesOutThisTurnsWealthAndTheToolBeingJudged() {
        Rig rich = turnOf(LIU_BEI)
                .hand(LIU_BEI, "wealth-7H wealth-8H")
                .piles("", "", LU_MENG)
                .play("play wealth-7H", "play wealth-8H");
        assertThat(rich.hand(LIU_BEI)).isEmpty();
        assertThat(rich.play("done").hand(ZHANG_FEI)).isEqualTo(cards("wealth-7H wealth-8H"));

        Rig judged = turnOf(LIU_BEI)
                .tools(ZHANG_FEI, "capture-6S")
                .piles("", "", LU_MENG)
                .play("done");
        assertThat(judged.game.log()).contains("No card is left to judge Zhang Fei's Capture: no effect");
        assertThat(judged.asked()).isEqualTo("zhang-fei action");
    }

    @Test
    void peachGardenHealsTheLivingUpToTheirMaximum() {
        Rig rig = turnOf(LIU_BEI)
                .hand(LIU_BEI, "peachgarden-AH")
                .health(CAO_CAO, 1)
                .dead(SUN_QUAN)
                .play("play peachgarden-AH");
        assertThat(Hero.ALL).map(rig::health).containsExactly(5, 4, 2, 0, 4);
    }

    @Test
    void capturedTurnsCountAndDeadSeatsDoNot() {
        Rig rig = turnOf(LIU_BEI)
                .tools(ZHANG_FEI, "capture-6S")
                .dead(CAO_CAO)
                .dice("attack-7S")
                .play("done");
        assertThat(rig.asked()).isEqualTo("sun-quan action");
        assertThat(rig.rules().turn.number.get()).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SUN_QUAN |                              | done
            SUN_QUAN | exchange escape-2H           | done
            SUN_QUAN | play attack-7S cao-cao       | pass
            SUN_QUAN | play attack-7S cao-cao,pass  | pass
            SUN_QUAN | play attack-7S liu-bei       | pass
            SUN_QUAN | done                         | discard attack-10S
            LU_MENG  | done                         | skip
            """)
    void aTimeoutPlaysTheDefault(Hero current, String moves, String expected) {
        Rig rig = turnOf(current)
                .health(current, 1)
                .health(LIU_BEI, 1)
                .hand(current, "attack-7S attack-10S escape-2H peach-3H")
                .hand(CAO_CAO, "escape-2D");
        Match match = rig.play(moves == null ? new String[0] : moves.split(",", -1))
                .game
                .match();
        assertThat(match.timeoutMove(match.phase().acting().first()).text()).isEqualTo(expected);
    }

    @Test
    void aPeachHealsOneAndGoesToTheDiscardsAtOnce() {
        Rig rig = turnOf(CAO_CAO).health(CAO_CAO, 2).hand(CAO_CAO, "peach-3H").play("play peach-3H");

        assertThat(rig.health(CAO_CAO)).isEqualTo(3);
        assertThat(rig.discards()).isEqualTo(cards("peach-3H"));
    }

    @Test
    void theDiscardStageTakesNoOtherKindOfMove() {
        Rig rig = turnOf(CAO_CAO)
                .health(CAO_CAO, 1)
                .hand(CAO_CAO, "peach-3H wine-3S")
                .play("done");

        assertThat(rig.game.refusal("play peach-3H")).isEqualTo("You cannot play now. Begin with one of: discard");
    }

    @Test
    void wealthDrawsTwoAndStaysOnTheTableWhileAPeachGardenIsDiscardedAtOnce() {
        Rig rig = turnOf(CAO_CAO)
                .hand(CAO_CAO, "wealth-7H peachgarden-AH")
                .dice("attack-7S wine-3S")
                .play("play wealth-7H", "play peachgarden-AH");

        assertThat(rig.hand(CAO_CAO)).isEqualTo(cards("attack-7S wine-3S"));
        assertThat(rig.game.view(CardsView.class))
                .returns(cards("wealth-7H"), CardsView::table)
                .returns(cards("peachgarden-AH"), CardsView::discards);
    }

    @Test
    void aCardThatCannotBePlayedNowIsExplained() {
        assertThat(turnOf(CAO_CAO).hand(CAO_CAO, "escape-2H").game.refusal("play escape-2H"))
                .isEqualTo("Escape cannot be played now: it stops an Attack on you");
    }
}
