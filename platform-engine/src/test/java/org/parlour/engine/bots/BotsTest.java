package org.parlour.engine.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.parlour.engine.bots.TreeGame.drawn;
import static org.parlour.engine.bots.TreeGame.open;

import org.junit.jupiter.api.Test;
import org.parlour.api.Bot;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Player;

class BotsTest {
    private static final Game SOLO = open(1, drawn());
    private static final Game DUEL = open(2, drawn());

    private final Bots bots = Bots.builtIn().with(new Hermit("hermit"));

    /** A bot for games of one, which fails to start. */
    private record Hermit(String id) implements Bot {
        @Override
        public boolean plays(Info game) {
            return game.maxPlayers() == 1;
        }

        @Override
        public Player create(String settings) {
            throw new IllegalStateException("asleep <" + settings + ">");
        }
    }

    @Test
    void aBotIsOfferedOnlyForTheGamesThatItPlays() {
        assertThat(bots.ids(SOLO)).containsExactly("random", "mcts", "easy", "normal", "hard", "hermit");
        assertThatThrownBy(() -> bots.player(DUEL, "hermit"))
                .hasMessage("No bot called \"hermit\" plays tree. Choose from: random, mcts, easy, normal, hard");
    }

    @Test
    void settingsArriveAsTheyWereTyped() {
        assertThatThrownBy(() -> bots.player(SOLO, " HERMIT ： C:/My  Nets/x² "))
                .hasMessageContaining("<C:/My  Nets/x²>");
        assertThat(bots.player(DUEL, "ＭＣＴＳ：　２０")).isEqualTo(bots.player(DUEL, "mcts:20"));
    }

    @Test
    void noBotMayTakeTheIdOfABuiltInOne() {
        assertThat(Bots.builtIn().ids(TreeGame.secret(2, dice -> drawn())))
                .hasSize(6)
                .allSatisfy(id -> assertThatThrownBy(() -> bots.with(new Hermit(id)))
                        .hasMessage("A built-in bot has the id " + id));
    }

    @Test
    void aBotThatCannotStartIsRefusedWithTheCause() {
        assertThatThrownBy(() -> bots.player(SOLO, "hermit"))
                .hasMessageContainingAll("The bot hermit cannot be started", "asleep");
    }
}
