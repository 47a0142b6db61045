package org.parlour.games.acquire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.games.acquire.Chain.FESTIVAL;
import static org.parlour.games.acquire.Chain.SACKSON;
import static org.parlour.games.acquire.Chain.WORLDWIDE;
import static org.parlour.games.acquire.Looks.view;
import static org.parlour.games.acquire.Position.position;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.parlour.api.Seat;
import org.parlour.games.acquire.AcquireView.Merging;
import org.parlour.testkit.Scenario;

/** What a front end is told of each decision: its name, its prompt and the labels of its moves. */
class DecisionsTest {
    /** Ann merges three equal chains, of which Bob holds shares. Then Bob founds a chain. */
    private static final String[] MOVES = {
        "place 3A", "survivor Sackson", "defunct Festival", "trade 2", "sell 1", "buy 3 Sackson", "done", "place 9A"
    };

    private static Scenario after(int moves) {
        return position("""
                WW.SS..#
                ..F.....
                ..F.....
                """)
                .rack("Ann", "3A")
                .rack("Bob", "9A")
                .shares(FESTIVAL, 0, 4)
                .play(List.of(MOVES).subList(0, moves).toArray(String[]::new));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 | place    | Ann to place a tile
            1 | survivor | The largest chains are tied: Ann to choose which survives
            2 | defunct  | The defunct chains are tied: Ann to choose which is settled next
            3 | trade    | Sackson has taken over Festival. Bob may trade two Festival for each Sackson
            4 | sell     | Sackson has taken over Festival. Bob may sell Festival at $300 a share, and keeps the rest
            5 | buy      | Ann may buy up to 3 shares
            6 | buy      | Ann has bought three shares and may finish the turn
            8 | found    | Bob to choose the chain that 9A founds
            """)
    void eachDecisionHasItsNameAndSaysWhoIsAskedWhat(int moves, String name, String prompt) {
        var game = after(moves);

        assertThat(view(game).phase()).isEqualTo(name);
        assertThat(game.match().words().say(game.match().phase().prompt())).isEqualTo(prompt);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 | Place 3A
            1 | Worldwide survives, Sackson survives, Festival survives
            2 | Settle Worldwide next, Settle Festival next
            3 | Trade none, Trade 2 for 1, Trade 4 for 2
            4 | Sell none, Sell 1 for $300, Sell 2 for $600
            5 | Buy 1 Sackson, Buy 2 Sackson, Buy 3 Sackson, Finish turn
            8 | Found Worldwide, Found Festival, Found Imperial, Found American, Found Continental, Found Tower
            """)
    void eachMovesLabelSaysWhatItDoes(int moves, String labels) {
        var game = after(moves);

        assertThat(view(game).moves())
                .map(move -> game.match().words().say(move.label()))
                .containsExactly(labels.split(", ", -1));
    }

    @Test
    void theViewFollowsAMergerFromTheTieToItsEnd() {
        assertThat(view(after(1)).merger())
                .contains(new Merging(Optional.empty(), Optional.empty(), List.of(WORLDWIDE, SACKSON, FESTIVAL)));
        assertThat(view(after(2)).merger())
                .contains(new Merging(Optional.of(SACKSON), Optional.empty(), List.of(WORLDWIDE, FESTIVAL)));
        assertThat(view(after(3)).merger())
                .contains(new Merging(Optional.of(SACKSON), Optional.of(FESTIVAL), List.of(WORLDWIDE)));
        assertThat(view(after(5)).merger()).isEmpty();
    }

    @Test
    void itIsStillTheMergemakersTurnWhileAnotherHolderDecides() {
        assertThat(after(3).acting()).containsExactly("Bob");
        assertThat(view(after(3)).onTurn()).isEqualTo(Seat.FIRST);
    }
}
