package org.parlour.examples.swing;

import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import org.parlour.api.Seat;

/** The colours, and the pen that every picture is drawn with. */
final class Palette {
    static final Color BAIZE = new Color(0x24594A);
    static final Color CREAM = new Color(0xFFF6E0);
    static final Color SAND = new Color(0xF6E0B0);
    static final Color GOLD = new Color(0xFFCF40);
    static final Color INK = new Color(0x3D2C29);
    private static final int[] SEATS = {0xD23C36, 0x2F6FD0, 0xA86A00, 0x2B8444, 0x8250C8, 0xC4501B, 0x0F7F86, 0xC23B84};

    private Palette() {}

    static Color of(Seat seat) {
        return new Color(SEATS[seat.index()]);
    }

    /** A new pen with smooth edges. The caller disposes of it. */
    static Graphics2D smooth(Graphics graphics) {
        Graphics2D pen = (Graphics2D) graphics.create();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        return pen;
    }

    static void dot(Graphics2D pen, Color colour, double x, double y, double radius) {
        pen.setColor(colour);
        pen.fill(new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius));
    }
}
