package org.parlour.examples.swing;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.Container;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;
import org.parlour.api.scene.Colour;
import org.parlour.engine.Chance;
import org.parlour.games.snakes.Snakes;
import org.parlour.table.LocalTable;
import org.parlour.table.TableSetup;

/** Needs no display. */
class TablePanelTest {
    private final TablePanel panel = new TablePanel();

    @Test
    void theButtonRollsForWhoeverIsNext() throws Exception {
        LocalTable table = sit("1", Locale.ENGLISH, "3");

        click(table, "Roll Dice");

        assertThat(panel.log.getText()).isEqualTo("Ann rolls 3. Ann moves from 1 to 4");
        assertThat(panel.status.getText()).endsWith("Bob to play");
    }

    @Test
    void aWinIsAnnouncedInThePlayersLanguage() throws Exception {
        LocalTable table = sit("97", Locale.CHINESE, "3");

        click(
                table,
                table.snapshot().words().say(table.snapshot().moves().get(0).label()));

        assertThat(panel.status.getText()).endsWith("Ann 获胜！");
    }

    @Test
    void aTypedMoveThatIsRefusedSaysWhy() throws Exception {
        LocalTable table = sit("1", Locale.ENGLISH);

        SwingUtilities.invokeAndWait(() -> {
            panel.typed.setText("fly");
            panel.typed.postActionEvent();
        });
        settle(table);

        assertThat(panel.refusal.getText()).contains("fly");
    }

    @Test
    void eachTokenIsPaintedOnItsSquare() throws Exception {
        sit("10,91", Locale.ENGLISH);
        BufferedImage image = new BufferedImage(500, 500, BufferedImage.TYPE_INT_RGB);

        SwingUtilities.invokeAndWait(() -> {
            Component board = ((Container) panel.scene.getComponent(0)).getComponent(0);
            board.setSize(500, 500);
            board.paint(image.getGraphics());
        });

        int ann = Palette.of(Colour.RED).getRGB();
        int bob = Palette.of(Colour.BLUE).getRGB();
        assertThat(image.getRGB(450, 450, 50, 50, null, 0, 50))
                .as("bottom right")
                .contains(ann)
                .doesNotContain(bob);
        assertThat(image.getRGB(450, 0, 50, 50, null, 0, 50))
                .as("top right")
                .contains(bob)
                .doesNotContain(ann);
    }

    private LocalTable sit(String start, Locale language, String... dice) throws Exception {
        TableSetup setup = new TableSetup()
                .person("Ann")
                .person("Bob")
                .option("start", start)
                .language(language);
        LocalTable table = LocalTable.of(new Snakes(), setup)
                .dice(Chance.scripted(List.of(dice), Chance.seeded(1)))
                .open();
        new Controller(table, panel).listen();
        settle(table);
        return table;
    }

    private void click(LocalTable table, String label) throws Exception {
        SwingUtilities.invokeAndWait(() -> Stream.of(panel.buttons.getComponents())
                .map(JButton.class::cast)
                .filter(button -> button.getText().equals(label))
                .findFirst()
                .orElseThrow()
                .doClick(0));
        settle(table);
    }

    /** The table and Swing each do their work in order, so one more task for each is done last. */
    private static void settle(LocalTable table) throws Exception {
        table.picture("").join();
        SwingUtilities.invokeAndWait(() -> {});
    }
}
