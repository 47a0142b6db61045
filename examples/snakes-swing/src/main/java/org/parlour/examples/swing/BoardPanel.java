package org.parlour.examples.swing;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.Timer;
import org.parlour.api.Cell;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.games.snakes.Jump;
import org.parlour.games.snakes.SnakesView;

/** Paints a view, and walks the latest token along its path. A square is {@link #SQUARE} units wide at any size. */
final class BoardPanel extends JComponent {
    private static final int SQUARE = 64;
    private static final int FRAME_MILLIS = 16;
    private static final double SQUARES_A_SECOND = 7;

    private final Timer animation = new Timer(FRAME_MILLIS, tick -> advance());
    private final List<String> players;
    private SnakesView view;
    private List<Integer> path = List.of();
    private double hops;
    private long lastFrame;

    BoardPanel(List<String> players, SnakesView view) {
        this.players = players;
        this.view = view;
        setPreferredSize(new Dimension(view.columns() * SQUARE, view.rows() * SQUARE));
    }

    void show(SnakesView next) {
        view = next;
        path = next.lastTurn().map(SnakesView.Turn::path).orElse(List.of());
        hops = 0;
        lastFrame = System.nanoTime();
        animation.restart();
    }

    private void advance() {
        long now = System.nanoTime();
        double seconds = (now - lastFrame) / 1e9;
        lastFrame = now;
        if (isWalking()) {
            int hop = (int) hops;
            double squares = centre(path.get(hop)).distance(centre(path.get(hop + 1))) / SQUARE;
            hops += SQUARES_A_SECOND * seconds / squares;
        } else {
            animation.stop();
        }
        repaint();
    }

    private boolean isWalking() {
        return hops < path.size() - 1;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D pen = Palette.smooth(graphics);
        Dimension full = getPreferredSize();
        double scale = Math.min(getWidth() / full.getWidth(), getHeight() / full.getHeight());
        pen.translate((getWidth() - scale * full.width) / 2, (getHeight() - scale * full.height) / 2);
        pen.scale(scale, scale);
        IntStream.rangeClosed(view.firstSquare(), view.lastSquare()).forEach(square -> paintSquare(pen, square));
        for (Jump jump : view.jumps()) {
            JumpPainter.paint(pen, jump, centre(jump.from()), centre(jump.to()));
        }
        IntStream.rangeClosed(1, view.lastSquare()).forEach(square -> paintNumber(pen, square));
        Seats.all(view.tokens().size()).forEach(seat -> paintToken(pen, seat));
        pen.dispose();
    }

    private void paintSquare(Graphics2D pen, int square) {
        Point2D centre = centre(square);
        pen.setColor(shade(square));
        pen.fill(new RoundRectangle2D.Double(centre.getX() - 31, centre.getY() - 31, 62, 62, 12, 12));
    }

    private Color shade(int square) {
        if (square == view.lastSquare()) {
            return Palette.GOLD;
        }
        return square % 2 == 0 ? Palette.SAND : Palette.CREAM;
    }

    private void paintNumber(Graphics2D pen, int square) {
        Point2D centre = centre(square);
        Shape number = lettering(pen, Integer.toString(square), 12, centre.getX() - 17, centre.getY() - 20);
        pen.setColor(shade(square));
        pen.setStroke(new BasicStroke(3.5f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        pen.draw(number); // A halo, to be read on top of a snake.
        pen.setColor(Palette.INK);
        pen.fill(number);
    }

    private void paintToken(Graphics2D pen, Seat seat) {
        // Each seat has its own side of a square, so that tokens which share one all show.
        double angle = 2 * Math.PI * seat.index() / view.tokens().size();
        Point2D place = place(seat);
        double x = place.getX() - 14 * Math.cos(angle);
        double y = place.getY() + 4 - 12 * Math.sin(angle);
        Palette.dot(pen, Palette.INK, x, y + 1, 16);
        Palette.dot(pen, Color.WHITE, x, y, 14.5);
        Palette.dot(pen, Palette.of(seat), x, y, 12);
        pen.setColor(Color.WHITE);
        pen.fill(lettering(pen, Character.toString(players.get(seat.index()).codePointAt(0)), 15, x, y));
    }

    private static Shape lettering(Graphics2D pen, String text, int size, double centreX, double centreY) {
        TextLayout layout =
                new TextLayout(text, new Font(Font.SANS_SERIF, Font.BOLD, size), pen.getFontRenderContext());
        Rectangle2D bounds = layout.getBounds();
        return layout.getOutline(
                AffineTransform.getTranslateInstance(centreX - bounds.getCenterX(), centreY - bounds.getCenterY()));
    }

    /** Where the seat's token is at this moment. */
    private Point2D place(Seat seat) {
        if (!isWalking() || view.lastTurn().orElseThrow().seat() != seat) {
            return centre(view.square(seat));
        }
        Point2D from = centre(path.get((int) hops));
        Point2D to = centre(path.get((int) hops + 1));
        double part = hops % 1;
        return new Point2D.Double(
                from.getX() + part * (to.getX() - from.getX()), from.getY() + part * (to.getY() - from.getY()));
    }

    private Point2D centre(int square) {
        Cell cell = view.cell(square);
        return new Point2D.Double((cell.column() + 0.5) * SQUARE, (view.rows() - cell.row() - 0.5) * SQUARE);
    }
}
