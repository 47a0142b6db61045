package org.parlour.examples.swing;

import java.util.Locale;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;
import org.parlour.engine.Match;
import org.parlour.engine.text.InputException;
import org.parlour.games.snakes.Snakes;

/** Opens a window for the players named on the command line, or else for Ann and Bob. */
public final class Main {
    private Main() {}

    /** Starts the program. */
    public static void main(String[] args) {
        String[] players = args.length > 0 ? args : new String[] {"Ann", "Bob"};
        try {
            Match match = Match.of(new Snakes()).players(players).start();
            SwingUtilities.invokeLater(() -> open(match));
        } catch (InputException e) {
            System.err.println(e.in(Locale.getDefault()));
            System.exit(1);
        }
    }

    private static void open(Match match) {
        JFrame frame = new JFrame(match.words().in(Locale.getDefault()).nameOf(match.game()));
        GamePanel game = new GamePanel(match, Locale.getDefault());
        frame.setContentPane(game);
        frame.getRootPane().setDefaultButton(game.button);
        frame.setDefaultCloseOperation(WindowConstants.EXIT_ON_CLOSE);
        frame.pack();
        frame.setLocationRelativeTo(null);
        frame.setVisible(true);
    }
}
