package org.parlour.examples.swing;

import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.List;
import javax.swing.Icon;

/** A die that shows a face from 1 to 6. */
record DieIcon(int face) implements Icon {
    private static final int SIZE = 80;

    /** For each face, its three rows of three places. */
    private static final List<String> PIPS =
            List.of("....o....", "..o...o..", "..o.o.o..", "o.o...o.o", "o.o.o.o.o", "o.oo.oo.o");

    @Override
    public void paintIcon(Component owner, Graphics graphics, int x, int y) {
        Graphics2D pen = Palette.smooth(graphics);
        pen.setColor(Color.WHITE);
        pen.fillRoundRect(x, y, SIZE, SIZE, 28, 28);
        for (int place = 0; place < 9; place++) {
            int column = place % 3;
            int row = place / 3;
            if (PIPS.get(face - 1).charAt(place) == 'o') {
                Palette.dot(pen, Palette.INK, x + 20 + 20 * column, y + 20 + 20 * row, 7.5);
            }
        }
        pen.dispose();
    }

    @Override
    public int getIconWidth() {
        return SIZE;
    }

    @Override
    public int getIconHeight() {
        return SIZE;
    }
}
