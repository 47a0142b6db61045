package org.parlour.games.cards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.games.cards.Hero.LIU_BEI;
import static org.parlour.games.cards.Hero.LU_MENG;
import static org.parlour.games.cards.Hero.ZHANG_FEI;
import static org.parlour.games.cards.Rig.turnOf;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefusalTest {
    /** Many rows break several rules, and the first reason is the one that is given. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            LIU_BEI  |                        | dance                     | "dance" is not a move
            LIU_BEI  |                        | discard                   | Which card?
            LIU_BEI  |                        | take attack-AS            | There is no card "attack-as"
            LIU_BEI  |                        | play attack-7S guan-yu    | There is no character "guan-yu"
            LIU_BEI  |                        | play attack-7S cao-cao go | "go" is too much
            LIU_BEI  |                        | pass                      | You cannot pass now. Begin with one of: play, give, done
            LIU_BEI  |                        | exchange wealth-7H        | another character's ability
            LIU_BEI  | done                   | skip                      | another character's ability
            LIU_BEI  |                        | play escape-2D            | Escape ♦2 is not in your hand
            LIU_BEI  | play attack-7S cao-cao | take attack-2C            | not the Attack that hit you
            LIU_BEI  |                        | play escape-2H cao-cao    | Escape cannot be played now
            SUN_QUAN | play attack-7S liu-bei | play wine-3S              | Wine cannot be played now
            LIU_BEI  |                        | give escape-2H            | needs a target
            LIU_BEI  |                        | play wine-3S liu-bei      | takes no target
            LIU_BEI  |                        | done cao-cao              | takes no target
            LIU_BEI  |                        | play attack-7S liu-bei    | cannot target yourself
            LIU_BEI  | play attack-7S lu-meng | play attack-2C zhang-fei  | Zhang Fei is dead
            LIU_BEI  | play attack-7S lu-meng | play attack-2C cao-cao    | already attacked
            LIU_BEI  | play wine-3S           | play wine-9S              | already drunk
            SUN_QUAN | exchange wine-3S,done  | exchange wine-9S          | already exchanged
            CAO_CAO  |                        | play peach-3H             | health is full
            CAO_CAO  |                        | play capture-6S lu-meng   | Lu Meng already has a Capture
            LU_MENG  | play attack-7S sun-quan,done | skip                | you attacked this turn
            LU_MENG  | done,discard wine-3S   | skip                      | begun to discard
            """)
    void eachRefusalGivesItsOwnReasonAndChangesNothing(Hero current, String before, String move, String reason) {
        Rig rig = turnOf(current)
                .dead(ZHANG_FEI)
                .health(LIU_BEI, 1)
                .tools(LU_MENG, "capture-6H")
                .hand(current, "attack-7S attack-2C escape-2H wine-3S wine-9S peach-3H capture-6S")
                .play(before == null ? new String[0] : before.split(",", -1));
        CardsView view = rig.game.view(CardsView.class);
        assertThat(rig.game.refusal(move)).contains(reason);
        assertThat(rig.game.language("zh").refusal(move))
                .containsPattern("\\p{IsHan}")
                .doesNotContain("{");
        assertThat(rig.game.view(CardsView.class)).isEqualTo(view);
    }
}
