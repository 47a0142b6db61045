package org.parlour.games.cards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.games.cards.Hero.CAO_CAO;
import static org.parlour.games.cards.Hero.LIU_BEI;
import static org.parlour.games.cards.Rig.turnOf;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.parlour.api.Seats;

class EndingTest {
    /** The fates are in seat order: the killer, the victim, those alive (.) and those dead before (x). */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            king,loyalist,rebel,rebel,spy      | V.K.. | LLWWL
            king,loyalist,rebel,rebel,spy      | VxKxx | LLWWL
            king,loyalist,rebel,rebel,spy      | Vx.xK | LLWWL
            king,loyalist,rebel,rebel,spy      | V.xxK | LLWWL
            king,loyalist,rebel,rebel,spy      | VKxx. | LLWWL
            king,loyalist,rebel,rebel,spy      | VxxxK | LLLLW
            king,spy,rebel,rebel,spy           | VxxxK | LLLLW
            king,spy,rebel,rebel,spy           | V.xxK | LLWWL
            king,loyalist,rebel,rebel,spy      | .KxxV | WWLLL
            king,loyalist,rebel,rebel,spy      | KxxVx | WWLLL
            king,loyalist,loyalist,rebel,rebel | Kx.Vx | WWWLL
            king,loyalist,rebel,rebel,spy      | K.xV. | on
            king,loyalist,rebel,rebel,spy      | K.x.V | on
            king,loyalist,rebel,rebel,spy      | .VK.. | on
            """)
    void aDeathEndsTheGameOrNot(String roles, String fates, String results) {
        Hero killer = Hero.ALL.get(fates.indexOf('K'));
        Hero victim = Hero.ALL.get(fates.indexOf('V'));
        Rig rig = new Rig(killer, roles).hand(killer, "attack-7S").health(victim, 1);
        IntStream.range(0, 5).filter(seat -> fates.charAt(seat) == 'x').forEach(seat -> rig.dead(Hero.ALL.get(seat)));
        assertThat(results(rig.play("play attack-7S " + victim.word()))).isEqualTo(results);
    }

    @Test
    void theLastTurnEndsInADrawForTheDeadToo() {
        Rig rig = turnOf(LIU_BEI).turn(300, LIU_BEI).dead(CAO_CAO).play("done");
        assertThat(results(rig)).isEqualTo("DDDDD");
        assertThat(rig.game.view("Ann", CardsView.class).players())
                .allMatch(player -> player.role().isPresent());
    }

    @Test
    void aWinDuringTheLastTurnIsAWin() {
        Rig rig = turnOf(CAO_CAO).turn(300, CAO_CAO).hand(CAO_CAO, "attack-7S").health(LIU_BEI, 1);
        assertThat(results(rig.play("play attack-7S liu-bei"))).isEqualTo("LLWWL");
    }

    private static String results(Rig rig) {
        return rig.state()
                .phase()
                .outcome()
                .map(outcome -> Seats.all(5).toList().stream()
                        .map(seat -> outcome.result(seat).orElseThrow().name().substring(0, 1))
                        .collect(Collectors.joining()))
                .orElse("on");
    }
}
