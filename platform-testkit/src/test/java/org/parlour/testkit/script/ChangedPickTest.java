package org.parlour.testkit.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.parlour.testkit.script.Kit.ANN;
import static org.parlour.testkit.script.Kit.BOB;
import static org.parlour.testkit.script.Kit.CY;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.parlour.api.Seats;
import org.parlour.api.script.Zone;
import org.parlour.engine.Chance;
import org.parlour.engine.Event;
import org.parlour.engine.Match;
import org.parlour.engine.Step;
import org.parlour.testkit.Scenario;

class ChangedPickTest {
    private static final List<String> SIGNS = List.of("rock", "paper", "scissors");

    private static Scenario secretly() {
        return Kit.play(kit -> {
            kit.ask(kit.seats(), "show").each(seat -> SIGNS, kit.held::of);
            kit.held.forEach(Zone::reveal);
        });
    }

    @Test
    void aSecretPickIsRemovedAndTheLaterOnesStay() {
        Scenario game = secretly().playAs("Ann", "show rock").playAs("Bob", "show paper");
        List<Event> heard = new ArrayList<>();
        game.match().listen(Seats.NONE, heard::add);
        assertThat(game.match().withdraw(ANN)).isZero();
        assertThat(heard).isEmpty();
        assertThat(game.acting()).containsExactly("Ann", "Cy");
        assertThat(game.match().askedAt(CY)).isZero();
        game.playAs("Ann", "show scissors").playAs("Cy", "show rock");
        assertThat(game.match().steps())
                .extracting(Step::move)
                .containsExactly("show paper", "show scissors", "show rock");
        assertThat(Match.replay(game.match().game(), game.match().record(), Chance.seeded(0))
                        .digest())
                .isEqualTo(game.match().digest());
    }

    @Test
    void notBeforeItIsMadeNorOnceAllHaveAnswered() {
        Scenario game = secretly().playAs("Ann", "show rock");
        assertThat(game.match().mayWithdraw(BOB)).isFalse();
        assertThat(game.match().mayWithdraw(ANN)).isTrue();
        game.playAs("Cy", "show rock").playAs("Bob", "show rock");
        assertThat(game.match().mayWithdraw(ANN)).isFalse();
        assertThatThrownBy(() -> game.match().withdraw(ANN)).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void aCardFromTheHandOrAWrittenAnswerCanBeChanged() {
        assertThat(Kit.play(kit -> kit.ask(kit.seats(), "pick").each(kit.hands::of, kit.held::of))
                        .playAs("Ann", "pick b")
                        .match()
                        .mayWithdraw(ANN))
                .isTrue();
        assertThat(Kit.play(kit -> kit.ask(kit.seats(), "say").eachText(9, List.of("hi"), kit.held::of))
                        .playAs("Ann", "say Bye")
                        .match()
                        .mayWithdraw(ANN))
                .isTrue();
    }

    @Test
    void aPickThatOthersSawStays() {
        assertThat(Kit.play(kit -> kit.ask(kit.seats(), "show").each(seat -> SIGNS, seat -> kit.market))
                        .playAs("Ann", "show rock")
                        .match()
                        .mayWithdraw(ANN))
                .isFalse();
    }
}
