package org.parlour.examples.swing;

import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.util.Locale;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.SwingConstants;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.engine.Match;
import org.parlour.engine.text.Folder;
import org.parlour.engine.text.Words;
import org.parlour.games.snakes.SnakesView;

/** Joins the match to the screen. It is the only class that touches the match; the others draw its view. */
final class GamePanel extends JPanel {
    final JButton button = new JButton();
    final JLabel status = new JLabel("", SwingConstants.CENTER);
    final JTextArea log = new JTextArea();

    private final Match match;
    private final Words words;
    private final BoardPanel board;

    GamePanel(Match match, Locale language) {
        super(new BorderLayout(20, 0));
        this.match = match;
        this.words = match.words()
                .with(Folder.of(GamePanel.class, "parlour.snakes-swing"))
                .in(language);
        this.board = new BoardPanel(match.players(), view());
        match.listen(Seats.NONE, event -> log.append(words.say(event.text()) + "\n\n"));
        button.addActionListener(click -> press());
        arrange();
        refresh();
    }

    private void press() {
        view().turn().ifPresentOrElse(seat -> match.play(seat, "roll"), this::startAgain);
        refresh();
    }

    private void startAgain() {
        match.rewindTo(0);
        log.setText("");
    }

    private SnakesView view() {
        return (SnakesView) match.view(Seats.NONE);
    }

    private void refresh() {
        SnakesView view = view();
        board.show(view);
        status.setIcon(new DieIcon(view.lastTurn().map(SnakesView.Turn::die).orElse(0)));
        status.setText(words.say(view.winner()
                .map(seat -> Text.of("log.wins", seat))
                .orElse(match.phase().prompt())));
        Text action = view.turn().map(seat -> match.moves(seat).get(0).label()).orElse(Text.of("new-game"));
        button.setText(words.say(action));
        button.setBackground(Palette.of(view.turn().or(view::winner).orElseThrow()));
        log.setCaretPosition(log.getDocument().getLength());
    }

    private void arrange() {
        status.putClientProperty("html.disable", true); // A name such as <html>Ann stays text.
        status.setFont(new Font(Font.SANS_SERIF, Font.BOLD, 22));
        status.setForeground(Palette.CREAM);
        status.setHorizontalTextPosition(SwingConstants.CENTER);
        status.setVerticalTextPosition(SwingConstants.BOTTOM);
        status.setIconTextGap(12);

        log.setEditable(false);
        log.setFocusable(false);
        log.setLineWrap(true);
        log.setWrapStyleWord(true);
        log.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 13));
        log.setBackground(Palette.BAIZE.darker());
        log.setForeground(Palette.CREAM);
        log.setBorder(BorderFactory.createEmptyBorder(12, 12, 12, 12));
        JScrollPane history = new JScrollPane(log);
        history.setBorder(null);
        history.getVerticalScrollBar().setPreferredSize(new Dimension()); // The wheel still scrolls it.

        button.setFont(status.getFont());
        button.setForeground(Color.WHITE);
        button.setFocusPainted(false);
        button.setBorder(BorderFactory.createEmptyBorder(14, 0, 14, 0));

        JPanel side = new JPanel(new BorderLayout(0, 16));
        side.setOpaque(false);
        side.setPreferredSize(new Dimension(260, 0));
        side.add(status, BorderLayout.NORTH);
        side.add(history);
        side.add(button, BorderLayout.SOUTH);

        setBackground(Palette.BAIZE);
        setBorder(BorderFactory.createEmptyBorder(20, 20, 20, 20));
        add(board);
        add(side, BorderLayout.EAST);
    }
}
