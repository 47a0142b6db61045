package org.parlour.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.parlour.engine.bots.TreeGame.ask;
import static org.parlour.engine.bots.TreeGame.drawn;
import static org.parlour.engine.bots.TreeGame.forEver;
import static org.parlour.engine.bots.TreeGame.move;
import static org.parlour.engine.bots.TreeGame.open;
import static org.parlour.engine.bots.TreeGame.roll;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.parlour.api.Seat;
import org.parlour.engine.bots.TreeGame;
import org.parlour.engine.bots.TreeGame.Branch;
import org.parlour.engine.input.Limit;
import org.parlour.engine.input.WebWording;

/** Each limit allows all that it names, and no more. */
class LimitsTest {
    @Test
    void aMatchHasUpTo100000Steps() {
        Match match = match(forEver());

        IntStream.range(0, 100_000).forEach(step -> match.play(Seat.FIRST, "again"));

        assertThat(refusal(match, "again"))
                .isEqualTo("The match has too many steps. The limit is 100,000 (parlour.limit.steps).");
        assertThat(match.steps().size()).isEqualTo(100_000);
    }

    @Test
    void aStepDrawsUpTo10000Outcomes() {
        assertThat(match(ask(0, rolls(10_000))).play(Seat.FIRST, "roll")).isEmpty();
        assertThatThrownBy(() -> match(ask(0, rolls(10_001))).play(Seat.FIRST, "roll"))
                .hasMessageContaining("parlour.limit.chance");
    }

    @Test
    void aRefusalListsUpToTwelveMoves() {
        assertThat(refusal(match(numbers(12)), "0")).endsWith("You can play: 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12");
        assertThat(refusal(match(numbers(13)), "0")).endsWith("10, 11, 12, …");
    }

    private static Branch rolls(int count) {
        return roll("roll", dice -> {
            IntStream.range(0, count).forEach(each -> dice.roll(6));
            return drawn();
        });
    }

    private static TreeGame.Position numbers(int count) {
        return ask(
                0,
                IntStream.rangeClosed(1, count)
                        .mapToObj(number -> move("" + number, drawn()))
                        .toArray(Branch[]::new));
    }

    private static Match match(TreeGame.Position start) {
        return Match.of(open(1, start)).players("Ann").dice(Chance.seeded(1)).start();
    }

    private static String refusal(Match match, String move) {
        return match.words().say(match.play(Seat.FIRST, move).orElseThrow().reason());
    }

    @ParameterizedTest
    @EnumSource
    void aLimitsPropertyIsNamedToAllButAServersPlayers(Limit limit) {
        String most = String.format(Locale.ROOT, "%,d", limit.most());
        for (Locale language : List.of(Locale.ENGLISH, Locale.CHINESE)) {
            assertThat(limit.notice().in(language)).contains(most, Limit.PREFIX + limit.key());
        }
        assertThat(limit.notice().in(WebWording.of(Locale.ENGLISH))).isEqualTo("The limit is " + most + ".");
        assertThat(limit.notice().in(WebWording.of(Locale.CHINESE))).isEqualTo("上限为 " + most + "。");
    }
}
