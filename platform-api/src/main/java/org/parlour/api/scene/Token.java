package org.parlour.api.scene;

import java.util.List;
import java.util.Optional;
import org.parlour.api.Cell;
import org.parlour.api.Seat;
import org.parlour.api.scene.Shape.Point;

/** A piece on a {@link Spot}. One with an owner and no symbol bears its owner's mark, so that it differs by more than colour. */
public final class Token extends Element<Token> {
    /** How a token without a picture is drawn. */
    public enum Shape {
        /** Stands on a spot, beside any others. */
        PAWN,
        /** Covers most of a spot. */
        DISC,
        /** Fills a spot. */
        BLOCK
    }

    private final Shape shape;
    private final Optional<Seat> owner;
    private final Optional<String> id;
    private final List<Cell> via;
    private final Optional<Point> at;

    private Token(
            Look look, Shape shape, Optional<Seat> owner, Optional<String> id, List<Cell> via, Optional<Point> at) {
        super(look);
        this.shape = shape;
        this.owner = owner;
        this.id = id;
        this.via = via;
        this.at = at;
    }

    /** A seat's one pawn, in its colour. A seat with several gives each an {@link #id(String)}. */
    public static Token pawn(Seat owner) {
        return owned(Shape.PAWN, owner).id("pawn-" + owner.index());
    }

    /** One of a seat's discs, in its colour. */
    public static Token disc(Seat owner) {
        return owned(Shape.DISC, owner);
    }

    /** A block that belongs to nobody. */
    public static Token block(Colour colour) {
        return new Token(
                Look.BLANK.colour(colour),
                Shape.BLOCK,
                Optional.empty(),
                Optional.empty(),
                List.of(),
                Optional.empty());
    }

    private static Token owned(Shape shape, Seat owner) {
        return new Token(
                Look.BLANK.colour(Colour.of(owner)),
                shape,
                Optional.of(owner),
                Optional.empty(),
                List.of(),
                Optional.empty());
    }

    /**
     * Gives it an id that is unique on its board, so that it is seen to travel, also to another board. A token that
     * never moves needs none.
     */
    public Token id(String id) {
        return new Token(look, shape, owner, Optional.of(id), via, at);
    }

    /** What identifies it from step to step, if it moves. */
    public Optional<String> id() {
        return id;
    }

    /**
     * Sets the cells that it passed on its latest way here, in order. It hops from each to the next, or follows a
     * {@link Link} that joins them. A new token enters at the first.
     */
    public Token via(List<Cell> cells) {
        return new Token(look, shape, owner, id, List.copyOf(cells), at);
    }

    /** The cells that it passed on its latest way here. */
    public List<Cell> via() {
        return via;
    }

    /**
     * Stands it on one point of its spot, such as a road on a tile.
     *
     * @param x from 0 at the spot's left to 1 at its right
     * @param y from 0 at the spot's top to 1 at its bottom
     */
    public Token at(double x, double y) {
        if (!(x >= 0 && x <= 1 && y >= 0 && y <= 1)) {
            throw new IllegalArgumentException("A token stands from 0 to 1 across its spot, not at " + x + ", " + y);
        }
        return new Token(look, shape, owner, id, via, Optional.of(new Point(x, y)));
    }

    /** The point of its spot that it stands on, if it was given one. */
    public Optional<Point> at() {
        return at;
    }

    /** How it is drawn. */
    public Shape shape() {
        return shape;
    }

    /** Whose it is. */
    public Optional<Seat> owner() {
        return owner;
    }

    @Override
    Token with(Look look) {
        return new Token(look, shape, owner, id, via, at);
    }

    @Override
    List<Object> content() {
        return List.of(shape, owner, id, via, at);
    }
}
