package org.parlour.examples.swing;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComponent;
import org.parlour.api.Move;
import org.parlour.api.Text;
import org.parlour.api.scene.Colour;
import org.parlour.api.scene.Element;
import org.parlour.api.scene.GameMap.Place;
import org.parlour.api.scene.Link;
import org.parlour.api.scene.Shape;
import org.parlour.api.scene.Token;

/** Paints a grid or a map as large as it fits, and takes clicks on its places. */
final class BoardPanel extends JComponent {
    /** The width that a square is drawn at, before the whole board is scaled. */
    private static final int SQUARE = 64;

    private final List<Place> places;
    private final List<Link> links;
    private final boolean chequered;
    private final ScenePainter scene;
    private final Rectangle2D bounds;

    BoardPanel(List<Place> unsorted, List<Link> links, boolean chequered, ScenePainter scene) {
        this.places = unsorted.stream()
                .sorted(Comparator.comparing(place -> place.shape().kind()))
                .toList();
        this.links = links;
        this.chequered = chequered;
        this.scene = scene;
        this.bounds = places.stream()
                .map(place -> outline(place.shape()).getBounds2D())
                .reduce(Rectangle2D::createUnion)
                .orElse(new Rectangle2D.Double(0, 0, 1, 1));
        setPreferredSize(new Dimension(200, 200));
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent click) {
                places.stream()
                        .filter(place -> !moves(place).isEmpty()
                                && fit().createTransformedShape(outline(place.shape()))
                                        .contains(click.getPoint()))
                        .reduce((below, above) -> above)
                        .ifPresent(place -> scene.choose(moves(place), click));
            }
        });
    }

    private static List<Move> moves(Place place) {
        return Stream.concat(
                        place.spot().moves().stream(),
                        place.spot().tokens().stream().flatMap(token -> token.moves().stream()))
                .distinct()
                .toList();
    }

    private AffineTransform fit() {
        double scale = Math.min(getWidth() / bounds.getWidth(), getHeight() / bounds.getHeight());
        AffineTransform fit = AffineTransform.getTranslateInstance(getWidth() / 2.0, getHeight() / 2.0);
        fit.scale(scale, scale);
        fit.translate(-bounds.getCenterX(), -bounds.getCenterY());
        return fit;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D pen = Palette.smooth(graphics);
        pen.transform(fit());
        places.forEach(place -> paintGround(pen, place));
        links.forEach(link -> LinkPainter.paint(pen, link, centre(Shape.of(link.from())), centre(Shape.of(link.to()))));
        places.forEach(place -> paintContents(pen, place));
        pen.dispose();
    }

    private void paintGround(Graphics2D pen, Place place) {
        Shape.Point centre = place.shape().centre();
        boolean dark = chequered && Math.floorMod(Math.round(centre.x() + centre.y()), 2) == 1;
        Optional<Color> owned = place.shape().kind() == Shape.Kind.ROUTE
                ? place.spot().tokens().stream().findFirst().map(BoardPanel::colour)
                : Optional.empty();
        pen.setColor(
                owned.orElse(dark && place.spot().colour().isEmpty() ? Palette.WOOD : Palette.ground(place.spot())));
        pen.fill(outline(place.shape()));
        pen.setColor(Palette.BAIZE);
        pen.setStroke(new BasicStroke((float) place.shape().size() * 2));
        pen.draw(outline(place.shape()));
    }

    private void paintContents(Graphics2D pen, Place place) {
        Point2D centre = centre(place.shape());
        double size = place.shape().size() * SQUARE;
        if (!moves(place).isEmpty()) {
            pen.setColor(Palette.GOLD.darker());
            pen.setStroke(new BasicStroke((float) size / 16));
            pen.draw(outline(place.shape()));
        }
        String caption = scene.caption(place.spot());
        boolean isTileArt = caption.contains("\n");
        Graphics2D turned = Palette.smooth(pen);
        turned.rotate(isTileArt ? Math.toRadians(place.spot().rotation()) : 0, centre.getX(), centre.getY());
        // Words move up to leave room for tokens.
        double raised = isTileArt || place.spot().tokens().isEmpty() ? 0 : size * 0.33;
        write(
                turned,
                caption,
                new Point2D.Double(centre.getX(), centre.getY() - raised),
                size * 0.8,
                size * (isTileArt ? 0.3 : 0.2),
                Palette.INK);
        turned.dispose();
        List<Token> tokens = place.shape().kind() == Shape.Kind.ROUTE
                ? List.of()
                : place.spot().tokens();
        for (int index = 0; index < tokens.size(); index++) {
            // Tokens that share a place stand in a ring, so that all show.
            double angle = 2 * Math.PI * index / tokens.size();
            double ring = tokens.size() == 1 ? 0 : 0.2;
            Token token = tokens.get(index);
            Shape.Point part =
                    token.at().orElse(new Shape.Point(0.5 - ring * Math.cos(angle), 0.5 - ring * Math.sin(angle)));
            Point2D at = new Point2D.Double(
                    centre.getX() + (part.x() - 0.5) * size, centre.getY() + (part.y() - 0.5) * size);
            paintToken(pen, token, at, size * (tokens.size() == 1 && caption.isEmpty() ? 0.36 : 0.2));
        }
    }

    private void paintToken(Graphics2D pen, Token token, Point2D at, double radius) {
        Palette.dot(pen, Color.WHITE, at.getX(), at.getY(), radius * 1.1);
        Palette.dot(
                pen,
                token.emphasis() == Element.Emphasis.DIMMED ? Palette.pale(colour(token)) : colour(token),
                at.getX(),
                at.getY(),
                radius);
        String initial = token.owner()
                .map(seat -> Character.toString(scene.name(seat).codePointAt(0)))
                .orElse("");
        String sign = scene.words().say(token.symbol().equals(Text.NONE) ? token.label() : token.symbol());
        write(pen, sign.isEmpty() ? initial : sign, at, radius * 1.6, radius, Color.WHITE);
    }

    private static Color colour(Token token) {
        return Palette.of(token.colour().or(() -> token.owner().map(Colour::of)).orElse(Colour.GREY));
    }

    /** Centres the lines of a text, and shrinks one that would be too wide. */
    private static void write(Graphics2D pen, String text, Point2D centre, double widest, double height, Color colour) {
        List<String> lines = text.lines().filter(line -> !line.isEmpty()).toList();
        pen.setColor(colour);
        for (int index = 0; index < lines.size(); index++) {
            TextLayout line = new TextLayout(
                    lines.get(index), new Font(Font.SANS_SERIF, Font.BOLD, SQUARE), pen.getFontRenderContext());
            Rectangle2D box = line.getBounds();
            double scale = Math.min(height * 1.2 / SQUARE, widest / box.getWidth());
            AffineTransform place = AffineTransform.getTranslateInstance(
                    centre.getX(), centre.getY() + height * (index - (lines.size() - 1) / 2.0));
            place.scale(scale, scale);
            place.translate(-box.getCenterX(), -box.getCenterY());
            pen.fill(line.getOutline(place));
        }
    }

    private static java.awt.Shape outline(Shape shape) {
        Path2D path = new Path2D.Double();
        path.moveTo(shape.points().get(0).x() * SQUARE, shape.points().get(0).y() * SQUARE);
        shape.points().forEach(point -> path.lineTo(point.x() * SQUARE, point.y() * SQUARE));
        if (shape.kind() != Shape.Kind.AREA) {
            return new Area(
                    new BasicStroke((float) shape.size() * SQUARE, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND)
                            .createStrokedShape(path));
        }
        path.closePath();
        return path;
    }

    private static Point2D centre(Shape shape) {
        return new Point2D.Double(shape.centre().x() * SQUARE, shape.centre().y() * SQUARE);
    }
}
