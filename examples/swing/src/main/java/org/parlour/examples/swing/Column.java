package org.parlour.examples.swing;

import java.awt.Dimension;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.awt.Rectangle;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.Scrollable;

/** Components one below another, as wide as their scroll pane. */
final class Column extends JPanel implements Scrollable {
    private static final int SCROLL_STEP = 24;

    Column() {
        super(new GridBagLayout());
        setBackground(Palette.BAIZE);
    }

    void fill(List<? extends JComponent> rows) {
        removeAll();
        GridBagConstraints place = new GridBagConstraints();
        place.gridx = 0;
        place.weightx = 1;
        place.fill = GridBagConstraints.HORIZONTAL;
        place.insets = new Insets(0, 0, 6, 0);
        rows.forEach(row -> add(row, place));
        revalidate();
        repaint();
    }

    JScrollPane scrolling() {
        JScrollPane pane = new JScrollPane(this);
        pane.setBorder(null);
        pane.getViewport().setBackground(Palette.BAIZE);
        return pane;
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return true;
    }

    @Override
    public boolean getScrollableTracksViewportHeight() {
        return false;
    }

    @Override
    public Dimension getPreferredScrollableViewportSize() {
        return getPreferredSize();
    }

    @Override
    public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
        return SCROLL_STEP;
    }

    @Override
    public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
        return visible.height;
    }
}
