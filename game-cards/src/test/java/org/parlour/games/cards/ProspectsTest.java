package org.parlour.games.cards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.parlour.games.cards.Hero.CAO_CAO;
import static org.parlour.games.cards.Hero.LIU_BEI;
import static org.parlour.games.cards.Hero.LU_MENG;
import static org.parlour.games.cards.Hero.SUN_QUAN;
import static org.parlour.games.cards.Hero.ZHANG_FEI;
import static org.parlour.games.cards.Rig.turnOf;

import org.junit.jupiter.api.Test;
import org.parlour.api.Evaluable;

/** Liu Bei is the king, Zhang Fei the loyalist and Lu Meng the spy. */
class ProspectsTest {
    @Test
    void aSideSharesItsProspectsAndOneSideWins() {
        Rig rig = turnOf(LIU_BEI).health(CAO_CAO, 1);

        assertThat(of(ZHANG_FEI, rig)).isEqualTo(of(LIU_BEI, rig));
        assertThat(of(CAO_CAO, rig)).isEqualTo(of(SUN_QUAN, rig));
        assertThat(of(LIU_BEI, rig) + of(CAO_CAO, rig) + of(LU_MENG, rig)).isCloseTo(1, within(1e-9));
    }

    @Test
    void whatHurtsTheKingHelpsTheRebels() {
        double usual = of(CAO_CAO, turnOf(CAO_CAO));

        assertThat(of(CAO_CAO, turnOf(CAO_CAO).health(LIU_BEI, 2))).isGreaterThan(usual);
        assertThat(of(CAO_CAO, turnOf(CAO_CAO).tools(LIU_BEI, "capture-6S"))).isGreaterThan(usual);
        assertThat(of(CAO_CAO, turnOf(CAO_CAO).hand(LIU_BEI, "peach-3H"))).isLessThan(usual);
    }

    @Test
    void aDeadRebelCanStillWinButNotADeadSpy() {
        Rig rig = turnOf(LIU_BEI).dead(CAO_CAO, LU_MENG);

        assertThat(of(CAO_CAO, rig)).isPositive();
        assertThat(of(LU_MENG, rig)).isZero();
    }

    private static double of(Hero hero, Rig rig) {
        return ((Evaluable) rig.state()).evaluate(Rig.seat(hero));
    }
}
