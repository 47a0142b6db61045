package org.parlour.launcher.draw;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.api.scene.Element;
import org.parlour.api.scene.Token;
import org.parlour.engine.text.Words;

/** Formats what all parts of a scene have in common: words, elements and the players' marks. */
record ElementFormatter(Words words, List<String> players, Seats acting) {
    /** Sets a pawn apart from a square's own letters where there is no colour. */
    private static final String PAWN = "@";

    AttributedString say(Text text, AttributedStyle style) {
        return Lines.of(words.say(text), style);
    }

    /** The element's symbol and label, in its colour. */
    AttributedString caption(Element<?> element) {
        AttributedStyle style = Styles.of(element);
        return Lines.spaced(say(element.symbol(), style), say(element.label(), style));
    }

    /** A token as it stands on a board. It is in reverse video, which shows without colour too. */
    AttributedString token(Token token) {
        AttributedString sign = sign(token);
        return token.shape() == Token.Shape.PAWN ? Lines.concat(Lines.of(PAWN, badge(token)), sign) : sign;
    }

    /** What tells a token from the others: its own symbol or label, or else its owner's mark. */
    AttributedString sign(Token token) {
        String own = words.say(token.symbol().equals(Text.NONE) ? token.label() : token.symbol());
        return Lines.of(own.isEmpty() ? token.owner().map(this::mark).orElse("") : own, badge(token));
    }

    static AttributedStyle badge(Token token) {
        return Styles.emphasised(Styles.of(token).inverse().bold(), token);
    }

    /** The players' initials if they are all different letters, and otherwise the alphabet. */
    private String mark(Seat seat) {
        List<Integer> initials = players.stream()
                .map(name -> name.toUpperCase(Locale.ROOT).codePointAt(0))
                .toList();
        boolean telling =
                initials.stream().distinct().filter(Character::isLetter).count() == players.size();
        int letter = IntStream.concat(IntStream.rangeClosed('A', 'Z'), IntStream.rangeClosed('a', 'z'))
                .toArray()[seat.index()];
        return Character.toString(telling && seat.index() < initials.size() ? initials.get(seat.index()) : letter);
    }
}
