package org.parlour.examples.chess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.parlour.testkit.Scenario.scenario;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.scene.Spot;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.MatchRecord;
import org.parlour.testkit.Checks;
import org.parlour.testkit.Scenario;

class ChessTest {
    @Test
    void passesTheChecks() {
        Checks.of(new Chess()).matches(4).run().requireSound();
    }

    /** The positions and counts are those of the Chess Programming Wiki's "Perft Results". */
    @ParameterizedTest
    @CsvSource({
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1, 5, 4865609",
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -, 4, 4085603",
        "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -, 5, 674624",
        "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1, 4, 422333",
        "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8, 4, 2103487",
        "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10, 4, 3894594"
    })
    void movesAreCountedAsPublished(String fen, int depth, long count) {
        assertThat(perft(Fen.read(fen), depth)).isEqualTo(count);
    }

    @Test
    void movesAreTypedAndLoggedAsInBooksAndRecordedAsInUci() {
        Scenario game = from(Fen.START).play("e4", "E5", "nf3", "Nc6", "Bc4", "g8f6", "0-0", "Nxe4");

        assertThat(game.log()).contains("Ann: 4. O-O", "Bob: 4… Nxe4");
        assertThat(game.match().steps().get(6).move()).isEqualTo("e1g1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        5k2/8/8/8/8/8/8/4K2R w K      | 0-0+ O-O+ o-o e1h1 e1-g1        | e1g1
        7k/P7/8/8/8/8/8/K7 w          | a8Q+ a8=Q+ a8q a7-a8=Q a7a8Q+   | a7a8q
        4k3/8/8/b7/8/8/3N4/4K1N1 w    | Nf3 Ngf3 Ng1f3 Ng1-f3 N1f3 NF3  | g1f3
        4k3/8/8/3p4/4P3/8/8/4K3 w     | exd5 ed5 e4xd5 e4-d5 Exd5       | e4d5
        4k3/8/8/8/8/8/1P6/4K3 w       | b4 B4 b2-b4 B2B4                | b2b4
        4k3/8/8/8/8/2n5/3B4/4K3 w     | Bxc3 bxc3 Bc3 Bd2xc3            | d2c3
        """)
    void aMoveIsReadAsPeopleWriteIt(String fen, String spellings, String move) {
        assertThat(spellings.split(" ", 0))
                .allSatisfy(typed -> assertThat(
                                from(fen).play(typed).match().steps().get(0).move())
                        .isEqualTo(move));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        4k3/4r3/8/4B3/8/2n5/1P6/4K3 w | Bxc3 Bc3 B2c3 B2xc3
        4k3/8/8/8/8/2n5/rP2K3/4B3 w   | bxc3 bc3
        4k3/8/8/8/8/8/3N4/4K1N1 w     | Nf3
        """)
    void aMoveThatCannotBeMadeIsNeverReadAsAnother(String fen, String spellings) {
        assertThat(spellings.split(" ", 0))
                .allSatisfy(typed -> assertThat(from(fen).refusal(typed)).contains(typed));
    }

    @Test
    void theRooksSquareCastlesAndAProgramIsToldWhatCouldBeRepeated() {
        Scenario game = from("4k3/p7/8/8/8/8/8/4K2R b K").play("Kd8");
        Diagram diagram = (Diagram) game.match().view(Seats.of(Seat.FIRST));
        assertThat(diagram.scene().parts().get(0).elements())
                .filteredOn(element ->
                        element instanceof Spot && element.moves().toString().contains(new Ply(4, 6, null).toString()))
                .hasSize(2);

        diagram = (Diagram) game.play("Rh2", "a6", "Rh3", "Ke8").match().view(Seats.NONE);
        assertThat(diagram.earlier()).isEqualTo("3k4/8/p7/8/8/8/7R/4K3 w - - 0 3");
        assertThat(diagram.since()).containsExactly("h2h3", "d8e8");
    }

    @Test
    void caseTellsAPawnFromABishop() {
        String fen = "4k3/8/8/8/8/2n5/1P1B4/4K3 w";

        assertThat(from(fen).play("bxc3").match().steps().get(0).move()).isEqualTo("b2c3");
        assertThat(from(fen).play("Bxc3").match().steps().get(0).move()).isEqualTo("d2c3");
        assertThat(from(fen).refusal("BXC3")).contains("b2c3", "d2c3");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        7k/P7/6K1/8/8/8/8/8 w            | a8=Q#                           | end.mate
        7k/8/6K1/8/8/8/8/5Q2 w           | Qf7                             | end.stalemate
        7k/8/8/8/8/2r5/8/B3K1b1 w        | Bxc3+                           | end.material
        7k/8/8/8/8/8/R7/K7 w - - 99 80   | Rb2                             | end.fifty
        7k/8/8/8/8/8/R7/K7 w             | Rb2 Kg8 Ra2 Kh8 Rb2 Kg8 Ra2 Kh8 | end.repetition
        """)
    void eachEndSaysWhy(String fen, String moves, String reason) {
        assertThat(from(fen).play(moves.split(" ")).outcome().reason().key()).isEqualTo(reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        chess                          | begins with the board
        7k/8/8/8/8/8/8/K7              | side to move
        7k/8/8/8/8/8/K7 w              | 7 ranks
        7k/8/8/8/8/8/8/K7 w HAha       | castling rights
        7k/8/8/8/8/8/8/K7 w - e4       | en passant
        7k/8/8/8/8/8/8/K7 w - - x 1    | counts of moves
        7k/8/8/8/8/8/8/K7 w - - 0 1 e4 | six fields
        rnbqkbnr/pppppppp/pppppppp/8/8/PPPPPPPP/PPPPPPPP/RNBQKBNR w | too many pieces
        7k/8/8/8/8/8/8/K6 w            | Rank 1
        8/8/8/8/8/8/8/K7 w             | one king
        7k/8/8/8/8/8/8/K6R w           | in check
        7k/8/8/8/8/8/8/K7 w K          | castle
        7k/8/8/8/8/8/8/K7 w - e6       | passed
        P6k/8/8/8/8/8/8/K7 w           | pawn
        """)
    void anImpossiblePositionIsRefused(String fen, String cause) {
        assertThatThrownBy(() -> from(fen).match()).hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        6qk/8/8/8/8/8/8/K7 w     | false
        6qk/8/8/8/8/8/8/KN6 w    | false
        6rk/8/8/8/8/8/8/KN6 w    | true
        6rk/8/8/8/8/8/8/KB6 w    | false
        6nk/8/8/8/8/8/8/KB6 w    | true
        5b1k/8/8/8/8/8/8/KB6 w   | true
        6qk/8/8/8/8/8/8/KNN5 w   | true
        6qk/8/8/8/8/8/1P6/K7 w   | true
        """)
    void whiteCanWinOnlyWithMenThatCouldMate(String fen, boolean canWin) {
        assertThat(from(fen).match().rivalsCannotWin(Seat.of(1))).isNotEqualTo(canWin);
    }

    @Test
    void aMatchThatWasSavedWithTooManyMenStillOpens() {
        Map<String, String> crowded = Map.of("fen", "4k3/8/8/8/8/PPPPPPPP/PPPPPPPP/4K3 w");
        MatchRecord saved = new MatchRecord(
                "chess", 1, List.of("Ann", "Bob"), Map.of(), crowded, List.of(), List.of(), List.of(), List.of());

        assertThat(Match.replay(new Chess(), saved, Chance.seeded(1)).play(Seat.FIRST, "a4"))
                .isEmpty();
    }

    private static Scenario from(String fen) {
        return scenario(new Chess()).players("Ann", "Bob").option("fen", fen);
    }

    private static long perft(Position position, int depth) {
        List<Ply> moves = Rules.moves(position);
        return depth == 1
                ? moves.size()
                : moves.stream()
                        .mapToLong(ply -> perft(position.after(ply), depth - 1))
                        .sum();
    }
}
