package org.parlour.launcher.draw;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;
import org.parlour.api.scene.Card;
import org.parlour.api.scene.Element.Emphasis;
import org.parlour.api.scene.Hand;

/** Draws a row of cards. What they do is in the {@link Legend}. */
final class HandPainter {
    private HandPainter() {}

    static List<Sketch> sketches(Hand hand, Pen pen, int columns) {
        AttributedString title = pen.say(hand.title(), Ink.STRONG);
        List<AttributedString> boxed = new ArrayList<>(List.of(title));
        boxed.addAll(Box.row(hand.cards().stream().map(card -> box(card, pen)).toList(), columns));

        List<AttributedString> chips = new ArrayList<>(List.of(title));
        hand.cards().forEach(card -> chips.add(chip(card, pen)));
        return List.of(
                new Sketch(boxed, 0),
                new Sketch(Lines.flow(chips, " ", columns), 3),
                new Sketch(Lines.flow(chips, " ", columns / 2), 4));
    }

    /** A card within a line. Its brackets tell its emphasis where styles cannot. */
    static AttributedString chip(Card card, Pen pen) {
        String brackets = switch (card.emphasis()) {
            case PLAIN -> "[]";
            case MARKED -> "«»";
            case DIMMED -> "()";
        };
        return Lines.concat(
                Lines.of(brackets.substring(0, 1), Ink.FAINT),
                pen.caption(card),
                Lines.of(brackets.substring(1), Ink.FAINT));
    }

    private static Box box(Card card, Pen pen) {
        List<AttributedString> face = Stream.of(card.symbol(), card.label())
                .map(text -> pen.say(text, Ink.of(card)))
                .filter(line -> !line.isEmpty())
                .toList();
        return new Box(face, Ink.of(card), card.emphasis() == Emphasis.MARKED);
    }
}
