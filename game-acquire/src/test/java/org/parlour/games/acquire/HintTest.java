package org.parlour.games.acquire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.games.acquire.Chain.TOWER;
import static org.parlour.games.acquire.Position.position;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.parlour.api.Dice;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.scene.Note;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.testkit.Scenario;

/** What the scene tells the seat that is asked, and nobody else. */
class HintTest {
    private static final String NO_REASON = "|You have \\$[^.]*";

    @Test
    void aQuestionWithOneAnswerSaysWhyAndOnlyToItsSeat() {
        Set<String> explained = new HashSet<>();
        for (long seed = 0; seed < 10; seed++) {
            Dice dice = Chance.seeded(seed);
            Match match = RandomGamesTest.start(seed);
            while (!match.phase().isOver()) {
                Seat asked = match.phase().acting().first();
                String hint = hint(match, Seats.of(asked), Locale.ENGLISH);
                long answers = match.moves(asked).stream()
                        .filter(move -> move != Action.Word.END)
                        .count();
                if (answers > 1) {
                    assertThat(hint).matches(NO_REASON);
                } else if (!match.words().say(match.phase().prompt()).contains("has bought three shares")) {
                    assertThat(hint).doesNotMatch(NO_REASON);
                    explained.add(match.phase().name());
                }
                assertThat(hint(match, Seats.NONE, Locale.ENGLISH)).isEmpty();
                for (Seat other : match.seats().without(asked)) {
                    assertThat(hint(match, Seats.of(other), Locale.ENGLISH)).isEmpty();
                }
                RandomGamesTest.playAtRandom(match, dice, false);
            }
        }

        assertThat(explained).containsExactlyInAnyOrder("place", "found", "buy");
    }

    @Test
    void aBuyerIsToldWhatIsLacking() {
        assertThat(hints(position("").play("place 12I")))
                .containsExactly("No chain is on the board. You have $6,000", "棋盘上还没有连锁。你有 $6,000");
        assertThat(hints(position("TT").shares(TOWER, 0, 25).play("place 12I")))
                .containsExactly("Every chain on the board is sold out. You have $6,000", "棋盘上各连锁的股票都已售罄。你有 $6,000");
        assertThat(hints(position("TT.AA")
                        .shares(Chain.AMERICAN, 0, 25)
                        .money(300)
                        .play("place 12I")))
                .containsExactly("The cheapest share on sale costs $400. You have $300", "在售的股票最便宜也要 $400。你有 $300");
        assertThat(hints(position("TT").money(400).play("place 12I"))).containsExactly("You have $400", "你有 $400");
    }

    @Test
    void theOnlyTileAndTheLastChainAreExplained() {
        var game = position("WW.SS.FF.II.\n\nAA.CC.#").rack("Ann", "8C").start();

        assertThat(hints(game)).containsExactly("You have no other tile that can be placed", "你没有别的地块可以放置");
        assertThat(hints(game.play("place 8C")))
                .containsExactly("Every other chain is on the board. You have $6,000", "其余连锁都已在棋盘上。你有 $6,000");
    }

    /** What Ann is told, in English and in Chinese. */
    private static List<String> hints(Scenario game) {
        Seats ann = Seats.of(Seat.FIRST);
        return List.of(hint(game.match(), ann, Locale.ENGLISH), hint(game.match(), ann, Locale.CHINESE));
    }

    private static String hint(Match match, Seats viewer, Locale language) {
        return ((AcquireView) match.view(viewer))
                .scene().parts().stream()
                        .filter(part -> part instanceof Note note && note.isHint())
                        .map(part -> match.words().in(language).say(((Note) part).text()))
                        .collect(Collectors.joining("\n"));
    }
}
