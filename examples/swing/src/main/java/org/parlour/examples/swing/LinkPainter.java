package org.parlour.examples.swing;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.parlour.api.scene.Link;

/** Paints ladders, serpents and arrows. Each is drawn along the x axis, with the pen turned to face its far end. */
final class LinkPainter {
    private static final List<Color> SKINS =
            List.of(new Color(0x4FAE6A), new Color(0xEF8A7C), new Color(0x4BB5C9), new Color(0xB08BE0));

    private LinkPainter() {}

    static void paint(Graphics2D board, Link link, Point2D from, Point2D to) {
        Graphics2D pen = Palette.smooth(board);
        pen.translate(from.getX(), from.getY());
        pen.rotate(Math.atan2(to.getY() - from.getY(), to.getX() - from.getX()));
        double length = from.distance(to);
        switch (link.style()) {
            case LADDER -> ladder(pen, length);
            case SERPENT ->
                serpent(pen, length, SKINS.get(Math.floorMod(link.to().column(), SKINS.size())));
            case ARROW -> arrow(pen, length);
        }
        pen.dispose();
    }

    private static void arrow(Graphics2D pen, double length) {
        for (int side : new int[] {-1, 0, 1}) {
            stroke(pen, new Line2D.Double(side == 0 ? 0 : length - 12, 7 * side, length, 0), Palette.WOOD, 3);
        }
    }

    private static void ladder(Graphics2D pen, double length) {
        Path2D ladder = new Path2D.Double();
        ladder.append(new Line2D.Double(0, -9, length, -9), false);
        ladder.append(new Line2D.Double(0, 9, length, 9), false);
        for (int rung = 10; rung < length - 4; rung += 17) {
            ladder.append(new Line2D.Double(rung, -9, rung, 9), false);
        }
        stroke(pen, ladder, Palette.INK, 6);
        stroke(pen, ladder, Palette.WOOD, 3.5f);
    }

    private static void serpent(Graphics2D pen, double length, Color skin) {
        double bends = Math.max(2, Math.round(length / 55));
        DoubleUnaryOperator sway = along -> 12 * Math.sin(Math.PI * bends * along / length);
        DoubleUnaryOperator girth = along -> 1 + 7.5 * Math.sqrt(Math.min(1, 2 * (1 - along / length)));
        Path2D body = new Path2D.Double();
        body.moveTo(0, 0);
        // Down one flank to the tail, and back up the other.
        for (double round = 0; round <= 2 * length; round += 3) {
            double along = length - Math.abs(length - round);
            body.lineTo(along, sway.applyAsDouble(along) + Math.signum(length - round) * girth.applyAsDouble(along));
        }
        outlined(pen, body, skin);
        for (int along = 22; along < length - 8; along += 14) {
            Palette.dot(pen, Palette.CREAM, along, sway.applyAsDouble(along), girth.applyAsDouble(along) / 3);
        }
        head(pen, skin);
    }

    private static void head(Graphics2D pen, Color skin) {
        for (int side : new int[] {-1, 1}) {
            stroke(pen, new Line2D.Double(-14, 0, -22, 2.5 * side), Color.RED.darker(), 1.6f);
        }
        outlined(pen, new Ellipse2D.Double(-15, -11, 28, 22), skin);
        for (int side : new int[] {-1, 1}) {
            Palette.dot(pen, Color.WHITE, -2, 5 * side, 4.2);
            Palette.dot(pen, Palette.INK, -3, 5 * side, 2.2);
        }
    }

    private static void outlined(Graphics2D pen, Shape shape, Color colour) {
        stroke(pen, shape, Palette.INK, 2.6f);
        pen.setColor(colour);
        pen.fill(shape);
    }

    private static void stroke(Graphics2D pen, Shape shape, Color colour, float width) {
        pen.setColor(colour);
        pen.setStroke(new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        pen.draw(shape);
    }
}
