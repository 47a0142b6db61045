package org.parlour.examples.swing;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Locale;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.games.snakes.Snakes;
import org.parlour.games.snakes.SnakesView;

/** Needs no display. Each test runs on Swing's own thread, as the program does. */
class GamePanelTest {
    private static Match match(String start, String... dice) {
        return Match.of(new Snakes())
                .players("Ann", "Bob")
                .option("start", start)
                .dice(Chance.scripted(List.of(dice), Chance.seeded(1)))
                .start();
    }

    @Test
    void theButtonRollsForWhoeverIsNext() throws Exception {
        SwingUtilities.invokeAndWait(() -> {
            GamePanel panel = new GamePanel(match("1", "3"), Locale.ENGLISH);
            assertThat(panel.button.getText()).isEqualTo("Roll Dice");
            panel.button.doClick(0);
            assertThat(panel.log.getText()).isEqualToIgnoringNewLines("Ann rolls 3. Ann moves from 1 to 4");
            assertThat(panel.status.getText()).isEqualTo("Bob to play");
            assertThat(panel.status.getIcon()).isEqualTo(new DieIcon(3));
        });
    }

    @Test
    void aWinIsAnnouncedAndANewGameOfferedInThePlayersLanguage() throws Exception {
        SwingUtilities.invokeAndWait(() -> {
            GamePanel panel = new GamePanel(match("97", "3", "2"), Locale.CHINESE);
            panel.button.doClick(0);
            assertThat(panel.status.getText()).isEqualTo("Ann 获胜！");
            assertThat(panel.button.getText()).isEqualTo("再来一局");
            panel.button.doClick(0);
            panel.button.doClick(0);
            assertThat(panel.log.getText()).isEqualToIgnoringNewLines("Ann 掷出 2。Ann 从 97 走到 99");
        });
    }

    @Test
    void eachTokenIsPaintedOnItsSquare() throws Exception {
        SwingUtilities.invokeAndWait(() -> {
            Match match = match("10,91");
            BoardPanel board = new BoardPanel(match.players(), (SnakesView) match.view(Seats.NONE));
            BufferedImage image = new BufferedImage(500, 500, BufferedImage.TYPE_INT_RGB);
            board.setSize(500, 500);
            board.paint(image.getGraphics());
            int ann = Palette.of(Seat.of(0)).getRGB();
            int bob = Palette.of(Seat.of(1)).getRGB();
            assertThat(image.getRGB(450, 450, 50, 50, null, 0, 50))
                    .as("bottom right")
                    .contains(ann)
                    .doesNotContain(bob);
            assertThat(image.getRGB(450, 0, 50, 50, null, 0, 50))
                    .as("top right")
                    .contains(bob)
                    .doesNotContain(ann);
        });
    }
}
