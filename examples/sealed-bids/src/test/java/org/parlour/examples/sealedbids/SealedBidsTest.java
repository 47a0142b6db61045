package org.parlour.examples.sealedbids;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.testkit.Scenario.scenario;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.parlour.api.Outcome;
import org.parlour.api.scene.Note;
import org.parlour.testkit.Checks;
import org.parlour.testkit.Scenario;

class SealedBidsTest {
    private final Scenario game = scenario(new SealedBids())
            .players("Ann", "Bob", "Cy")
            .option("cards", "3")
            .dice(2, 3, 1);

    @Test
    void passesTheChecks() {
        Checks.verify(new SealedBids());
    }

    @Test
    void seatsBidInAnyOrderAndInSecret() {
        game.playAs("Bob", "bid 3");
        assertThat(game.acting()).containsExactly("Ann", "Cy");
        assertThat(game.log("Bob")).endsWith("Bob bids 3");
        assertThat(game.log("Ann")).endsWith("Bob has bid");
        assertThat(game.view("Ann", AuctionView.class).bidders().get(1).bid()).isEmpty();
    }

    @Test
    void whoeverMustBidTheirLastCardIsToldSo() {
        game.play("bid 1", "bid 1", "bid 1");
        assertThat(hints("Ann")).isEmpty();

        game.play("bid 2", "bid 2", "bid 2").playAs("Bob", "bid 3");
        assertThat(hints("Ann")).containsExactly("You have only one card left");
        assertThat(hints("Bob")).isEmpty();
    }

    @Test
    void equalBidsCancelEachOther() {
        game.play("bid 3", "bid 3", "bid 1");
        assertThat(game.log()).contains("The bids: Ann 3, Bob 3, Cy 1", "Cy takes 2 points");
    }

    @Test
    void aPrizeThatNobodyTakesStaysInThePot() {
        game.play("bid 1", "bid 1", "bid 1").play("bid 3", "bid 2", "bid 2").play("bid 2", "bid 3", "bid 3");
        assertThat(game.outcome()).isEqualTo(Outcome.highest(6, 0, 0));
    }

    private List<String> hints(String player) {
        return game.view(player, AuctionView.class).scene().parts().stream()
                .filter(part -> part instanceof Note note && note.isHint())
                .map(part -> game.match().words().say(((Note) part).text()))
                .toList();
    }
}
