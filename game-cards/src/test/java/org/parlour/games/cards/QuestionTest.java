package org.parlour.games.cards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.games.cards.Hero.CAO_CAO;
import static org.parlour.games.cards.Hero.LU_MENG;
import static org.parlour.games.cards.Hero.SUN_QUAN;
import static org.parlour.games.cards.Hero.ZHANG_FEI;
import static org.parlour.games.cards.Rig.turnOf;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.parlour.engine.Match;

/** What a front end is told of each decision: its prompt, and the labels of its moves. */
class QuestionTest {
    /** Sun Quan exchanges a card, and brings Cao Cao down to -1. Cao Cao is saved, and Sun Quan holds too much. */
    private static final List<String> MOVES = List.of(
            "exchange escape-2D",
            "done",
            "play wine-3S",
            "play attack-7S cao-cao",
            "pass",
            "pass",
            "play peach-3H",
            "play wine-9S",
            "pass",
            "done");

    private static Match after(int moves) {
        return turnOf(SUN_QUAN)
                .dead(ZHANG_FEI)
                .health(SUN_QUAN, 1)
                .health(CAO_CAO, 1)
                .hand(SUN_QUAN, "escape-2D escape-2H wine-3S attack-7S")
                .hand(LU_MENG, "peach-3H")
                .hand(CAO_CAO, "wine-9S")
                .dice("escape-2H")
                .play(MOVES.subList(0, moves).toArray(String[]::new))
                .game
                .match();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
             0 | Sun Quan (Dee) may play cards, or finish
             1 | Sun Quan (Dee) may exchange more cards, then draws as many
             4 | Sun Quan attacks Cao Cao (Cy), who may play an Escape, or pass and lose 2 health
             6 | Cao Cao is dying and needs 2 Peaches. Will Lu Meng (Eve) help?
             7 | Cao Cao (Cy) is dying and needs 1 Peach or Wine
             8 | Cao Cao (Cy) may take the Attack ♠7 that hurt him, or pass and let it be discarded
            10 | Sun Quan (Dee) must discard 1 more card, to hold no more than his health
            """)
    void eachPromptSaysWhatIsAtStake(int moves, String prompt) {
        Match match = after(moves);

        assertThat(match.words().say(match.phase().prompt())).isEqualTo(prompt);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
             1 | Exchange Attack ♠7, Exchange Escape ♥2, Exchange Wine ♠3, Done
             3 | Play Attack ♠7 on Liu Bei, Play Attack ♠7 on Cao Cao, Play Attack ♠7 on Lu Meng, Done
             6 | Play Peach ♥3, Pass
             8 | Take Attack ♠7, Pass
            10 | Discard Escape ♥2
            """)
    void eachMovesLabelSaysWhatItDoes(int moves, String labels) {
        Match match = after(moves);

        assertThat(match.moves(match.phase().acting().first()))
                .map(move -> match.words().say(move.label()))
                .containsExactly(labels.split(", ", -1));
    }
}
