package org.parlour.terminal.draw;

import org.jline.utils.AttributedStyle;
import org.parlour.api.scene.Colour;
import org.parlour.api.scene.Element;

/** The styles. Colours are middle shades of the 256, which read on dark and light backgrounds alike. */
public final class Styles {
    public static final AttributedStyle PLAIN = AttributedStyle.DEFAULT;
    public static final AttributedStyle STRONG = PLAIN.bold();
    public static final AttributedStyle FAINT = PLAIN.faint();
    public static final AttributedStyle TYPED = PLAIN.foreground(shade(Colour.TEAL));
    public static final AttributedStyle ALERT = STRONG.foreground(shade(Colour.ORANGE));
    public static final AttributedStyle CHEER = STRONG.foreground(shade(Colour.GREEN));

    private static final int BLACK = 16;

    private Styles() {}

    static AttributedStyle of(Colour colour) {
        return PLAIN.foreground(shade(colour));
    }

    /** The element's colour and emphasis. */
    static AttributedStyle of(Element<?> element) {
        return emphasised(element.colour().map(Styles::of).orElse(PLAIN), element);
    }

    /** The style, on a field of the colour. */
    static AttributedStyle on(Colour colour, AttributedStyle style) {
        return style.faintOff().foreground(BLACK).background(tint(colour));
    }

    static AttributedStyle emphasised(AttributedStyle style, Element<?> element) {
        return switch (element.emphasis()) {
            case PLAIN -> style;
            case MARKED -> style.faintOff().bold();
            case DIMMED -> style.boldOff().faint();
        };
    }

    private static int shade(Colour colour) {
        return switch (colour) {
            case RED -> 203;
            case BLUE -> 33;
            case YELLOW -> 178;
            case GREEN -> 34;
            case PURPLE -> 135;
            case ORANGE -> 208;
            case TEAL -> 37;
            case PINK -> 205;
            case BROWN -> 137;
            case GREY -> 245;
        };
    }

    /** Paler than the shade, so that a token shows on a square of its own colour. */
    private static int tint(Colour colour) {
        return switch (colour) {
            case RED -> 210;
            case BLUE -> 111;
            case YELLOW -> 221;
            case GREEN -> 114;
            case PURPLE -> 141;
            case ORANGE -> 215;
            case TEAL -> 80;
            case PINK -> 218;
            case BROWN -> 180;
            case GREY -> 250;
        };
    }
}
