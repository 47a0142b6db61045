package org.parlour.examples.swing;

import java.awt.Color;
import java.awt.Font;
import java.awt.LayoutManager;
import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextArea;

/** Swing's components in the table's colours. None takes its text for HTML, so a name such as {@code <html>Ann} stays text. */
final class Widgets {
    private Widgets() {}

    static JButton button(String label, Runnable click) {
        JButton button = new JButton();
        button.putClientProperty("html.disable", true);
        button.setText(label);
        button.setBackground(Palette.GOLD);
        button.setForeground(Palette.INK);
        button.setBorder(BorderFactory.createEmptyBorder(6, 10, 6, 10));
        button.addActionListener(event -> click.run());
        return button;
    }

    /** Words that wrap. */
    static JTextArea text(String words, int style, int size, Color colour) {
        JTextArea text = new JTextArea(words);
        text.setEditable(false);
        text.setFocusable(false);
        text.setOpaque(false);
        text.setLineWrap(true);
        text.setWrapStyleWord(true);
        text.setFont(new Font(Font.SANS_SERIF, style, size));
        text.setForeground(colour);
        return text;
    }

    static JPanel panel(LayoutManager layout, List<? extends JComponent> children) {
        JPanel panel = new JPanel(layout);
        panel.setOpaque(false);
        children.forEach(panel::add);
        return panel;
    }
}
