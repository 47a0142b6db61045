package org.parlour.api.scene;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Move;
import org.parlour.api.Text;

/**
 * Something that is drawn and may be clicked: a {@link Spot}, a {@link Token}, a {@link Card} or a {@link Panel}.
 *
 * <p>An element carries the moves that it is given by {@link #choosing(Collection)}. Clicking it narrows the choice to
 * those, and the player goes on to another element that has some of them: a card, then its target. A panel whose moves
 * are all on cards too is offered only after a card. A spot whose moves are all on tokens is offered only after a
 * token, which can be dragged there. Moves that no element tells apart become buttons.
 *
 * <p>When the viewer must decide, every move in the scene must be legal. At other times they are ignored.
 *
 * @param <E> the kind of element
 */
public abstract class Element<E extends Element<E>> {
    /** How much an element stands out. */
    public enum Emphasis {
        PLAIN,
        /** Of special interest, such as the last tile placed. */
        MARKED,
        /** Out of play, such as a dead player. */
        DIMMED
    }

    final Look look;

    Element(Look look) {
        this.look = look;
    }

    abstract E with(Look look);

    /** All that this kind of element has besides its look. */
    abstract List<Object> content();

    /** Writes a number or a few words on it. */
    public final E label(Text label) {
        return with(look.label(label));
    }

    /** What is written on it, or {@link Text#NONE}. */
    public final Text label() {
        return look.label();
    }

    /** Gives it a sign of a few characters, which is drawn large. It also stands in for the picture in a terminal. */
    public final E symbol(Text symbol) {
        return with(look.symbol(symbol));
    }

    /** Its sign, or {@link Text#NONE}. */
    public final Text symbol() {
        return look.symbol();
    }

    /** Says what it is or does, for tooltips, screen readers and the legend of symbols. */
    public final E about(Text about) {
        return with(look.about(about));
    }

    /** What it is or does, or {@link Text#NONE}. */
    public final Text about() {
        return look.about();
    }

    /**
     * Shows an SVG, PNG, JPEG or WebP file from the game's folder, such as {@code bridge.svg}. A spot's picture fills its
     * square or hex from edge to edge, unless the spot has a label or is on a track.
     */
    public final E picture(String file) {
        return with(look.picture(file));
    }

    /** The name of its picture. */
    public final Optional<String> picture() {
        return look.picture();
    }

    /** Turns its picture clockwise from the way that it was drawn. Its words and its tokens stay as they are. */
    public final E rotated(int degrees) {
        return with(look.rotation(Math.floorMod(degrees, 360)));
    }

    /** How far its picture is turned clockwise, from 0 to 359 degrees. */
    public final int rotation() {
        return look.rotation();
    }

    /** Colours it. Not everyone sees colour, so say the same with a symbol or a label. */
    public final E colour(Colour colour) {
        return with(look.colour(colour));
    }

    /** Its colour. */
    public final Optional<Colour> colour() {
        return look.colour();
    }

    /** Makes it stand out or fade. */
    public final E emphasis(Emphasis emphasis) {
        return with(look.emphasis(emphasis));
    }

    /** How much it stands out. */
    public final Emphasis emphasis() {
        return look.emphasis();
    }

    /** Lets the player click it to make the move, or to pick it as an item of a compound move. */
    public final E choosing(Move move) {
        return choosing(List.of(move));
    }

    /** Lets the player click it to make one of the moves. */
    public final E choosing(Collection<? extends Move> moves) {
        List<Move> all = new ArrayList<>(look.moves());
        all.addAll(moves);
        return with(look.moves(all));
    }

    /** The moves that the player can make by clicking it. */
    public final List<Move> moves() {
        return look.moves();
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Element<?> that
                && look.equals(that.look)
                && content().equals(that.content());
    }

    @Override
    public final int hashCode() {
        return 31 * look.hashCode() + content().hashCode();
    }

    @Override
    public final String toString() {
        return getClass().getSimpleName() + content() + look;
    }
}
