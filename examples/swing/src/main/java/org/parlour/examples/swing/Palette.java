package org.parlour.examples.swing;

import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import org.parlour.api.scene.Colour;
import org.parlour.api.scene.Element;

/** The colours, and the pen that every picture is drawn with. */
final class Palette {
    static final Color BAIZE = new Color(0x24594A);
    static final Color CREAM = new Color(0xFFF6E0);
    static final Color SAND = new Color(0xF6E0B0);
    static final Color GOLD = new Color(0xFFCF40);
    static final Color INK = new Color(0x3D2C29);
    static final Color WOOD = new Color(0xD9A05B);

    private Palette() {}

    static Color of(Colour colour) {
        int rgb = switch (colour) {
            case RED -> 0xD23C36;
            case BLUE -> 0x2F6FD0;
            case YELLOW -> 0xC99700;
            case GREEN -> 0x2B8444;
            case PURPLE -> 0x8250C8;
            case ORANGE -> 0xD8661B;
            case TEAL -> 0x0F7F86;
            case PINK -> 0xC23B84;
            case BROWN -> 0x7A5230;
            default -> 0x707070;
        };
        return new Color(rgb);
    }

    /** What an element is written on. */
    static Color ground(Element<?> element) {
        Color own = element.colour()
                .map(colour -> pale(of(colour)))
                .orElse(element.emphasis() == Element.Emphasis.MARKED ? SAND : CREAM);
        return element.emphasis() == Element.Emphasis.DIMMED ? own.darker() : own;
    }

    static Color pale(Color colour) {
        return new Color((colour.getRed() + 255) / 2, (colour.getGreen() + 255) / 2, (colour.getBlue() + 255) / 2);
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
