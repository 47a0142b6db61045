package org.parlour.terminal.draw;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;
import org.parlour.api.Text;
import org.parlour.api.scene.Card;
import org.parlour.api.scene.Element.Emphasis;
import org.parlour.api.scene.Hand;

/** Draws a row of cards. What they do is in the {@link Legend}. */
final class HandPainter {
    private static final int LOSS_OF_TILE_ART = 20;

    private HandPainter() {}

    static List<Rendering> renderings(Hand hand, ElementFormatter formatter, int columns) {
        AttributedString title = formatter.say(hand.title(), Styles.STRONG);
        List<AttributedString> boxed = new ArrayList<>(List.of(title));
        boxed.addAll(
                Box.row(hand.cards().stream().map(card -> box(card, formatter)).toList(), columns));

        List<AttributedString> chips = new ArrayList<>(List.of(title));
        hand.cards().forEach(card -> chips.add(chip(card, formatter)));
        List<AttributedString> withoutCosts = new ArrayList<>(List.of(title));
        hand.cards().forEach(card -> withoutCosts.add(chip(card.cost(Text.NONE), formatter)));
        int flattened =
                hand.cards().stream().anyMatch(card -> formatter.art(card).isPresent()) ? LOSS_OF_TILE_ART : 0;
        return List.of(
                new Rendering(boxed, 0),
                new Rendering(Lines.flow(chips, " ", columns), 3 + flattened),
                new Rendering(Lines.flow(chips, " ", columns / 2), 4 + flattened),
                new Rendering(Lines.flow(withoutCosts, " ", columns), 30 + flattened));
    }

    /** A card within a line. Its brackets tell its emphasis where styles cannot. */
    static AttributedString chip(Card card, ElementFormatter formatter) {
        String brackets = switch (card.emphasis()) {
            case PLAIN -> "[]";
            case MARKED -> "«»";
            case DIMMED -> "()";
        };
        return Lines.concat(
                Lines.of(brackets.substring(0, 1), Styles.FAINT),
                Lines.spaced(formatter.caption(card), figures(card, formatter)),
                Lines.of(brackets.substring(1), Styles.FAINT));
    }

    /** The size of a pile or a heap, and a card's cost. */
    private static AttributedString figures(Card card, ElementFormatter formatter) {
        if (card.pileSize().isPresent()) {
            return Lines.of("▒" + card.pileSize().getAsInt());
        }
        return Lines.spaced(
                Lines.of(card.count().isPresent() ? "×" + card.count().getAsInt() : ""),
                formatter.say(card.cost(), Styles.FAINT));
    }

    private static Box box(Card card, ElementFormatter formatter) {
        Stream<AttributedString> symbol = formatter
                .art(card)
                .map(art -> art.wideRows().stream().map(row -> Lines.of(row, Styles.of(card))))
                .orElse(Stream.of(formatter.symbol(card, Styles.of(card))));
        List<AttributedString> face = Stream.concat(
                        symbol, Stream.of(formatter.say(card.label(), Styles.of(card)), figures(card, formatter)))
                .filter(line -> !line.isEmpty())
                .toList();
        return new Box(face, Styles.of(card), card.emphasis() == Emphasis.MARKED);
    }
}
